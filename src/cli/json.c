#include "cli/json.h"

#include <stdio.h>
#include <string.h>

#include "core/text/text.h"

cJSON *json_add_object(cJSON *array)
{
    cJSON *object = array ? cJSON_CreateObject() : NULL;
    cJSON_AddItemToArray(array, object);
    return object;
}

void json_add_if(cJSON *object, const char *key, bool known, int number)
{
    if (known)
        cJSON_AddNumberToObject(object, key, number);
    else
        cJSON_AddNullToObject(object, key);
}

void json_add_parts(cJSON *object, const char *key, const char *text, char separator)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    while (list && text && *text) {
        char part[256];
        int length = (int)strcspn(text, (char[]){separator, '\0'});
        text_format(part, sizeof part, "%.*s", length, text);
        cJSON_AddItemToArray(list, cJSON_CreateString(part + strspn(part, " ")));
        text += length + (text[length] != '\0');
    }
}

bool json_print(const cJSON *root, Error *error)
{
    char *text = cJSON_Print(root);
    if (!text)
        return error_no_memory(error);
    puts(text);
    cJSON_free(text);
    return true;
}

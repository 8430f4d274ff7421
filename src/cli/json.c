#include "cli/json.h"

#include <stdio.h>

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

bool json_print(const cJSON *root, Error *error)
{
    char *text = cJSON_Print(root);
    if (!text)
        return error_no_memory(error);
    puts(text);
    cJSON_free(text);
    return true;
}

// What the commands that print JSON share. A NULL parent is let be, so only printing is checked.
#pragma once
#include <cJSON.h>

#include "core/error.h"

cJSON *json_add_object(cJSON *array);

// The number, or null.
void json_add_if(cJSON *object, const char *key, bool known, int number);

// An array of the parts of the text that end at `separator`, without any space before them.
void json_add_parts(cJSON *object, const char *key, const char *text, char separator);

bool json_print(const cJSON *root, Error *error);

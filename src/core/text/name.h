// A short name that is safe to show: of a level, a picture or a tune.
#pragma once
#include "core/base.h"

enum { NAME_SIZE = 96 };

typedef struct {
    char text[NAME_SIZE];
} Name;

// Each gives printable UTF-8, whatever bytes it is given.
Name name_of(const char *text);

// The file's name without its folder or extension.
Name name_of_file(const char *path);

// "first-aid" as "First aid".
Name name_for_reading(const char *name);

// "first-aid" as "first aid".
Name name_in_sentence(const char *name);

// The keys that have an effect only on some definitions of their type, as "spread" has none on a
// blade. content/draft.h applies these, in order: one may clear what a later one asks about.
#pragma once
#include "content/content.h"

typedef struct {
    const char *keys[8];
    bool (*is_met)(const void *definition);
    const char *advice;
} Need;

// Each list ends in a row with no keys. NULL for a type that has none.
extern const Need *const key_needs[DEF_TYPE_COUNT];

// What the rules take for granted of content, beyond the range of each value: that every actor has
// the sequences that it will be put in, that nothing goes round in a circle, and that no value is
// given to no effect. Whatever passes is safe to play.
#pragma once
#include "content/content.h"

enum { MOST_FORMS = 8 }; // that one enemy passes through by `becomes`, its own included

typedef struct {
    DefType type;
    int kind;
    const char *key;    // the one to change
    DefType other_type; // of a definition that the fault may lie with instead
    int other_kind;     // or NO_KIND
} Unsoundness;

bool content_is_sound(const Content *content, Unsoundness *found, Error *error);

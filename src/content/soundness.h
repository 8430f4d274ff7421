// What the rules take for granted of content, beyond the range of each value: that every actor has
// the sequences that it will be put in, that whatever it throws or drops can be, and
// that nothing goes round in a circle. Whatever passes is safe to play.
#pragma once
#include "content/content.h"

enum {
    MOST_FORMS = 8,       // that one enemy passes through by `becomes`, its own included
    MOST_LOOKS_LIKE = 32, // that a picture or a sound is looked for among
};

typedef struct {
    DefType type;
    int kind;
    const char *key;    // the one to change
    DefType other_type; // of a definition that the fault may lie with instead
    int other_kind;     // or NO_KIND
} Unsoundness;

// How many steps of `looks_like` lead on from it, counted no further than one past the limit.
int looks_depth(const Content *content, const Definition *definition);

bool content_is_sound(const Content *content, Unsoundness *found, Error *error);

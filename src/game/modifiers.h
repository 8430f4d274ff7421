// Modifiers, such as fast enemies or one life. Each is a few lines of assets/modifiers.txt, which
// retune a level's content or rearrange it just before its world is made. No rule knows of them.
//
// A game holds the lines themselves, and its saves and replays store them beside its levels, which
// stay as their mapper made them. So a stored game plays the same whatever becomes of the list.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

enum { MOST_MODIFIERS = 16, MODIFIERS_TEXT_SIZE = 2048 };

// Zeroed, it is none.
typedef struct {
    Name names; // "fast-enemies, shuffle"
    char text[MODIFIERS_TEXT_SIZE];
} Modifiers;

// One of this release's.
typedef struct {
    const char *name, *label, *about;
    const char *other_name; // or NULL
} ModifierDef;

// A bit for each of those.
typedef unsigned ModifierSet;

int modifier_count(void);
const ModifierDef *modifier_def(int number);

// Adds those that are named, with commas or spaces between. An error lists all that there are.
bool modifier_set_add(ModifierSet *set, const char *names, Error *error);

Modifiers modifiers_of(ModifierSet set);

// From a stored `text`.
bool modifiers_read(Modifiers *out, Bytes text, Error *error);

// Whether this release means the same by their names.
bool modifiers_are_current(const Modifiers *modifiers);

// What they add to a course's identity; 0 for none.
uint64_t modifiers_hash(const Modifiers *modifiers);

// The level as it is to be played. It shares all but its content and its things with the original,
// so it is for modified_level_free, which is safe after a failure too.
bool level_modify(Level *out, const Level *level, const Modifiers *modifiers, int difficulty,
                  int seed, Error *error);
void modified_level_free(Level *level);

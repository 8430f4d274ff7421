// The keys of each type of definition. One row drives reading, writing, copying and comparing, so
// a new value is a member of its struct and a row in keys.c. Stored games hold these names and
// their meanings, so neither may change. docs/definitions.md describes each.
#pragma once
#include "content/content.h"

typedef enum {
    VALUE_FLAG,      // bool: yes
    VALUE_NUMBER,    // int: 100
    VALUE_LENGTH,    // int: 0.44 tiles
    VALUE_SPEED,     // int: 1.64 tiles a second
    VALUE_TIME,      // int: 12 tics, or 4.5 seconds
    VALUE_ANGLE,     // int: 8 degrees
    VALUE_HEALTH,    // int for each difficulty: 45 55 55 65
    VALUE_ROLL,      // Roll: 6 to 13
    VALUE_TIME_ROLL, // Roll: 1 to 64 tics
    VALUE_DAMAGE,    // Damage: formula x2
    VALUE_CHOICE,    // an enum: one of `words`
    VALUE_KIND,      // int: the name of a definition of the type `of`
    VALUE_ROUNDS,    // Rounds: 8 shells
    VALUE_KIT,       // Kit: a list of weapons and rounds
    VALUE_SEQUENCE,  // Phases: 1 for 20, 2 for 20 shoot
    VALUE_ASSET,     // char[]: the name of a picture or a sound
    VALUE_TEXT,      // char[]
    VALUE_NAMES,     // char[]: a list
    VALUE_LETTER,    // int
    VALUE_COLOUR,    // uint32_t: #FFC030
    VALUE_GLOW,      // Glow: a colour, or 1.25 0.82 0.28
    VALUE_RECOLOUR,  // Recolour: blue red
    VALUE_TYPE_COUNT
} ValueType;

typedef struct {
    const char *name;
    size_t offset, size;
    ValueType type;
    int low, high; // of any number in it, as it is held
    DefType of;
    const char *const *words; // `high` is the last
    Sequence sequence;
    bool is_look; // no rule reads it, so it is no part of a course
    bool is_own;  // `like` does not copy it
} Key;

typedef struct {
    size_t size;
    const void *blank; // the values that nothing has set
    const Key *keys;
    int key_count;
    int first_kind;
    int most; // 0 for no limit of its own
} TypeSpec;

extern const TypeSpec type_specs[DEF_TYPE_COUNT];

// NULL if the type has no such key.
const Key *key_find(DefType type, const char *name);

static inline const void *key_value(const Key *key, const void *definition)
{
    return (const uint8_t *)definition + key->offset;
}

// Its value may go on in the next line.
bool key_takes_list(const Key *key);

// Whether "none" is a value that it can have.
bool key_may_be_none(const Key *key, DefType type);

bool key_differs(const Key *key, const void *definition, const void *other);

// What every definition has, and the kinds of value that several share.
//
// A definition is one paragraph of text, such as "[enemy guard]", as a struct with no pointers. Its
// number in its table is its *kind*: that is what levels, worlds and other definitions hold.
// Lengths are in units, speeds in units a tic, and times in tics.
#pragma once
#include "core/fixed.h"

enum { TICS_PER_SECOND = 70, DIFFICULTY_COUNT = 4 };

// The first word of a paragraph's heading.
typedef enum {
    DEF_ENEMY,
    DEF_MISSILE, // shares the enemies' table, as both are actors
    DEF_PROJECTILE,
    DEF_ITEM,
    DEF_WEAPON,
    DEF_AMMUNITION,
    DEF_LOCK,
    DEF_PLAYER,
    DEF_TYPE_COUNT
} DefType;

enum { NO_KIND = -1, DEFINITION_NAME_SIZE = 40, DEFINITION_TEXT_SIZE = 96, MOST_RECOLOURS = 4 };

typedef struct {
    uint32_t from[MOST_RECOLOURS], to[MOST_RECOLOURS]; // 0xRRGGBB
    int count;
} Recolour;

// The first member of every definition.
typedef struct {
    char name[DEFINITION_NAME_SIZE]; // empty for a number that nothing has
    DefType type;
    int looks_like;    // the kind whose pictures and sounds stand in for any that it lacks
    bool built_in_art; // the game or its classic data has some under its name, which come first
    Recolour recolour;
    char other_names[DEFINITION_TEXT_SIZE]; // that maps may use, with a space between each two
    int letter;                             // that stands for it in a text map's grid; 0 for none
} Definition;

// A number by chance, from `low` to `high`. If they are equal, no random number is drawn.
typedef struct {
    int low, high;
} Roll;

// What a draw from 0 to 255 gives.
int roll_result(Roll roll, int draw);

// Of a blow: so many percent of what the 1992 formula gives or, if that is 0, the roll.
typedef struct {
    Roll roll;
    int percent;
} Damage;

// `by_formula` is what the formula made of the same draw.
static inline int damage_result(Damage damage, int by_formula, int draw)
{
    return damage.percent ? by_formula * damage.percent / 100 : roll_result(damage.roll, draw);
}

typedef struct {
    int count;
    int ammunition; // its kind
} Rounds;

// In hundredths of the brightness at which art is drawn.
typedef struct {
    int red, green, blue;
} Glow;

typedef enum { MATERIAL_STONE, MATERIAL_WOOD, MATERIAL_STEEL, MATERIAL_COUNT } Material;
extern const char *const material_names[MATERIAL_COUNT];

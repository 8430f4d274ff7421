// What flies by ballistics. The 1992 bosses' missiles are actors, and become projectiles only when
// a stab sends them back.
#pragma once
#include "content/definition.h"

// A height is in units too: the ceiling is at TILE_UNITS, and the eye at half that.
typedef struct {
    Definition head;
    int speed;     // one with none stands where it is put
    int loft;      // its speed upward; one that has any falls and bounces
    int radius;    // of its hitbox
    int mass;      // the tics that the wind takes to carry it along at two thirds of its speed
    int life_tics; // then it goes off, or is gone
    bool homes;
    Roll damage;       // to whoever it strikes
    int blast;         // damage at the centre of its blast
    bool shatters;     // at its first touch; an enemy lobs it to land on its target
    bool unstoppable;  // by a shot or a stab
    int burns;         // whoever stands in it, every BURN_TICS
    int leaves, trail; // a fire: where it ends, and on each tile that it crosses

    // Looks and sounds.
    char picture[DEFINITION_TEXT_SIZE]; // if it is not "effects/NAME"
    char sound[DEFINITION_TEXT_SIZE];   // as an enemy fires it, if that is not its name
    bool glows, smokes;
    int size; // of its picture; 0 goes by its radius
} ProjectileDef;

static inline bool projectile_can_be_met(const ProjectileDef *def)
{
    return !def->unstoppable && !def->burns;
}

enum {
    BURN_RADIUS = TILE_UNITS * 4 / 5,
    BURN_TICS = 18,
    BLAST_RADIUS = 5 * HALF_TILE,
    BLAST_CRACKS_WITHIN = 3 * HALF_TILE, // of the middle of a wall's face
};

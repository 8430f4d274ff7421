// What flies by ballistics. The 1992 bosses' missiles are actors, with rows in enemy_defs.c, and
// become projectiles only when a knife sends them back.
// Stored files hold these numbers, so new kinds go at the end.
#pragma once
#include "core/fixed.h"

typedef enum {
    PROJECTILE_GRENADE,
    PROJECTILE_ROCKET,
    PROJECTILE_DART,
    PROJECTILE_NEEDLE,
    PROJECTILE_FIREBALL,
    PROJECTILE_KEG, // between being struck and going off
    PROJECTILE_KIND_COUNT
} ProjectileKind;

// So many, plus a random draw divided by `per`. With no `per`, nothing is drawn.
typedef struct {
    int base, per;
} Roll;

// A height is in units too: the ceiling is at TILE_UNITS, and the eye at half that.
typedef struct {
    int32_t speed;  // units a tic
    int32_t loft;   // the same, upward; one that has any falls and bounces
    int32_t radius; // of its hitbox
    int mass;       // the tics that the wind takes to carry it along at two thirds of its speed
    int life_tics;  // then it goes off, or is gone
    bool homes;
    Roll damage; // to whoever it strikes
    int blast;   // damage at the centre of its blast
} ProjectileDef;

extern const ProjectileDef projectile_defs[PROJECTILE_KIND_COUNT];

enum {
    BLAST_RADIUS = 5 * HALF_TILE,
    BLAST_CRACKS_WITHIN = 3 * HALF_TILE, // of the middle of a wall's face
};

// What a weapon is good for, worked out from its definition: how hard and how often it strikes, and
// how many of its shots land at each distance.
#pragma once
#include "sim/world.h"

enum { RATED_TILES = 20, SAFE_FROM_BLAST = BLAST_RADIUS + TILE_UNITS };

// Distances are in tiles.
typedef struct {
    int merit[RATED_TILES + 1]; // by distance; an ordinary gun has 30 at four tiles
    int nearest, farthest;      // outside these it is of no use
    int stance;                 // the distance to keep
} WeaponRating;

WeaponRating weapon_rate(const Content *content, const WeaponDef *def);

static inline bool weapon_is_explosive(const Content *content, const WeaponDef *def)
{
    return weapon_is_launcher(def) && projectile_def(content, def->projectile)->blast;
}

// Its shot arrives at once, and sets off any keg that it meets.
static inline bool weapon_is_hitscan(const WeaponDef *def)
{
    return def->firing != FIRING_STAB && !weapon_is_launcher(def);
}

// Whether to keep its trigger down. Held bullets spread, and each launch needs its own aim.
static inline bool weapon_is_for_holding(const WeaponDef *def)
{
    return def->automatic && !weapon_is_launcher(def) &&
           !(def->firing == FIRING_BULLET && def->spread);
}

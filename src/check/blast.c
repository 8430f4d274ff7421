#include "check/blast.h"

bool blast_is_possible(const Terrain *terrain, const Walk *walk, int tile)
{
    return terrain->ground[tile].keg ||
           (walk->keys & KEY_LAUNCHER && !terrain->launchers_are_empty);
}

static bool lets_blast_by(const Terrain *terrain, const Walk *walk, int tile)
{
    return terrain->ground[tile].is_floor && !(walk->spots[tile].flags & SPOT_WALL);
}

// A wall at a corner shows the keg a face only if there is an open tile between the two.
static bool breaks(const Terrain *terrain, const Walk *walk, int keg, Direction toward)
{
    int wall = terrain_toward(terrain, keg, toward);
    Point step = direction_steps[toward];
    return terrain->ground[keg].keg && terrain->ground[wall].cracked &&
           walk->spots[wall].flags & SPOT_INTACT &&
           (toward % 2 == 0 || lets_blast_by(terrain, walk, keg + step.x) ||
            lets_blast_by(terrain, walk, wall - step.x));
}

bool blast_is_safe(const Terrain *terrain, const Walk *walk, int tile)
{
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++)
        if (breaks(terrain, walk, tile, toward) &&
            walk->spots[terrain_toward(terrain, tile, toward)].claims > 0)
            return false;
    return walk->spots[tile].claims == 0;
}

static void clear(Walk *walk, int tile)
{
    walk->spots[tile].flags &= (uint8_t)~SPOT_INTACT;
    walk_remember(walk, tile, WALK_BLOWN_UP);
}

void blast_set_off(const Terrain *terrain, Walk *walk, int tile)
{
    clear(walk, tile);
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++)
        if (breaks(terrain, walk, tile, toward))
            clear(walk, terrain_toward(terrain, tile, toward));
}

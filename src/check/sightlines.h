// Where a shot might get to from the tiles that a walk has been on. It errs only on the side of
// "might", so it tells a sure walk where not to look, and a generous one what cannot be hit.
#pragma once
#include "check/walk.h"

// The bits of Walker.sightlines.
enum {
    SIGHT_BULLET = 0x1F, // a bit for lines into each quadrant, and one for those that pierce
    SIGHT_FLIGHT = 0x20, // a projectile, which may bounce or drift
};

void sightlines_survey(Walker *walker, const Walk *walk);

// Whether the tile stops every line across it, whatever the player has done in the meantime.
bool sightlines_are_stopped(const Terrain *terrain, const Walk *walk, int index, const Tile *tile);
bool sightlines_end_at(const Terrain *terrain, const Walk *walk, Point at);

// Whether a line might join some point of one tile to some point of another, close by.
bool sightlines_might_join(const Terrain *terrain, const Walk *walk, Point from, Point to);

// Whether the line between the middles of two tiles meets no wall, other than in those two.
bool sightlines_join_middles(const Terrain *terrain, const Walk *walk, Point from, Point to);

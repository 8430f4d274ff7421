// Takes a walk as far as it can go with no choice to make, and lists the choices.
#pragma once
#include "check/walk.h"

// Goes everywhere in reach, and makes the moves that spoil nothing; the rest are left in the
// walker's pushes and moves. A hasty walk goes on to make any that leave it its present reach, so
// it takes one pass but may spoil a better run.
void walk_settle(Walker *walker, Walk *walk, bool hasty);

// Whether destroying the explosive or cracked wall could open anything.
bool target_matters(const Terrain *terrain, const Walk *walk, int tile);

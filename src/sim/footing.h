// Where a player can be put, as for practice or a picture.
#pragma once
#include "sim/world.h"

// Fails, saying what is there, outside the map and in a tile that holds anything solid.
bool footing_check(const World *world, Point position, Error *error);

// The nearest position in the same tile at which the player's body is clear of the tiles around.
// One who overlaps a wall cannot move at all.
Point footing_clear_of_walls(const World *world, Point position);

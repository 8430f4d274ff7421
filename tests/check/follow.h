// Plays a route that the checker found, in the real simulation.
#pragma once
#include "check/route.h"
#include "sim/world.h"

// Returns whether the level was finished, with the player alive.
bool follow_route(World *world, const Route *route);

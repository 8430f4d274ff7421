// Random play in the real simulation, which keeps each new state of affairs and plays on from any
// of them. It knows nothing of the checker.
#pragma once
#include "core/random.h"
#include "sim/world.h"

// Returns whether the level was finished within so many actions.
bool explore_finishes(const World *start, Random *random, int actions);

// A quick bound on what a walk could still come to, by which the search leaves most ways untried.
#pragma once
#include "check/walk.h"

typedef struct {
    int most[GOAL_COUNT];
    uint8_t endings;
} Hope;

// As if pushed walls vanished, nothing ran dry, and any boss could be shot from anywhere. The tiles
// that it could get to are left visited.
Hope walk_best_hope(Walker *walker, const Walk *walk);

// The same from the start, with a launcher, and as if no door stopped a wall. False if memory ran
// out.
bool hope_through_doors(Hope *out, const Terrain *terrain);

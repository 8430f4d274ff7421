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

// Its parts: whether a step onto the tile might be made, and what that would add. The second
// returns the keys there.
bool hope_might_enter(const Terrain *terrain, const Walk *walk, int tile, int side, uint16_t keys);
uint16_t hope_count_tile(const Terrain *terrain, const Walk *walk, int tile, Hope *hope);

// The same from the start, with a launcher, and as if no door stopped a wall. False if memory ran
// out.
bool hope_through_doors(Hope *out, const Terrain *terrain);

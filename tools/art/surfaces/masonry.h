// Covers a whole texture with blocks in mortar: walls, paving, tiles and boards alike.
#pragma once
#include "relief.h"

enum { MASONRY_MAX_RAMPS = 6 };

typedef struct {
    // The blocks are the rectangles of one letter in a plan that wraps; without a plan, rubble or
    // even courses, each `stagger` of a block along from the last.
    const char *plan;
    bool rubble;
    int across, down;
    float stagger;
    Point shift; // of the whole pattern

    const Ramp *ramps[MASONRY_MAX_RAMPS]; // one for each block, by chance
    bool alternate;                       // or the first two, like a chessboard
    const Ramp *mortar;
    float mortar_tone;

    float joint, corner, bevel, rise;
    float warp;  // how far the joints wander
    float chips; // how far into a block its edges may be broken
    float tilt;  // the steepest that a block may lean
    float tone, tone_spread;
    Finish *finish;
    int seed;
} Masonry;

// The faces of the blocks end up about level with height 0.
void masonry_lay(Relief *relief, const Masonry *masonry);

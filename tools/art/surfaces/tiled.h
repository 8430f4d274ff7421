// Noise that repeats every TILE pixels both ways, so that whatever is made from it wraps.
// `across` and `down` are the number of features in one tile.
#pragma once
#include "plane.h"

enum { TILE = 128 };

// From 0 to 1; always the same for the same two numbers.
float tiled_chance(int id, int seed);

// Smooth, and mostly between -0.6 and 0.6.
float tiled_noise(Point at, int across, int down, int seed);

// The same with three finer layers added.
float tiled_rough(Point at, int across, int down, int seed);

// The point pushed about by up to `reach` pixels.
Point tiled_warp(Point at, int features, float reach, int seed);

// Noise that repeats every `period` pixels down the wall, moved up by `phase` of that.
float tiled_rising(Point at, float phase, float period, int across, int down);

// From 1 on a net of fine cracks to 0 beside them.
float tiled_hairline(Point at, int cells, int seed);

// One piece of a surface that is broken into pieces.
typedef struct {
    int id;
    Point offset; // of the point asked about, from the middle of the piece
    float inset;  // its distance from the nearest edge
} Piece;

// Irregular cells. Their corners are rounded off by about `corner` pixels.
Piece tiled_cell(Point at, int across, int down, float corner, int seed);

// The height of a flat face for each cell, leaning its own way, as things break that have no grain.
float piece_facet(Piece facet, float lean);

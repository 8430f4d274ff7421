// A Tiled map's layers onto a level's tiles, from the bottom up: each cell and object, and then the
// objects' names.
#pragma once
#include "formats/tiled/canvas.h"

enum { REMEMBERED_TILES = 8192 };

typedef struct {
    uint32_t number; // 0 for none
    int layer;
    TileRef tile;
    Meaning meaning;
} Remembered;

// What an object has put in the level.
typedef struct {
    int first_thing, thing_count;
    bool stands, builds, is_unknown;
} Painted;

// Starts zeroed, but for its reading.
typedef struct {
    TiledReading reading;
    Painted *painted; // by object
    Canvas canvas;
    Point origin; // the cell that becomes tile 0,0
    Remembered remembered[REMEMBERED_TILES];
    int kinds; // of tile in the layer so far
    int64_t covered_tiles;
    TextPlace fault;
} MapJob;

// Creates the reading's builder, at the map's size, and sets the origin.
bool layers_create_builder(MapJob *job);

// Once the canvas and `painted` are allocated. On failure `fault` is the place.
bool layers_paint(MapJob *job);

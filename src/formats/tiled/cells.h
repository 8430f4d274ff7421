// The cells of a Tiled layer or chunk, in any encoding and compression.
#pragma once
#include "core/error.h"

// The bits above a cell's tile number. The swap of x and y comes first.
#define CELL_MIRRORS_X 0x80000000U
#define CELL_MIRRORS_Y 0x40000000U
#define CELL_SWAPS_AXES 0x20000000U
#define CELL_TILE_NUMBER 0x0FFFFFFFU

// The data must hold exactly `count` cells. An empty encoding or compression is none.
bool tiled_cells_decode(uint32_t *out, int count, const char *data, const char *encoding,
                        const char *compression, Error *error);

// Finds the wall that each column shows, and marks the tiles that can be seen.
#pragma once
#include "render/frame.h"

enum { CAST_MAX_GRATES = 1 << 16 };

typedef struct {
    int grates[CAST_MAX_GRATES]; // indices of tiles
    int grate_count;
    TileRange range;
} Sighting;

void cast_columns(Frame *frame, Sighting *out);

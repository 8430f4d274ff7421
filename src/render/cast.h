// Finds the wall that each column shows, and marks the tiles that can be seen.
#pragma once
#include "render/frame.h"

enum { CAST_MAX_GRATES = 1024 };

typedef struct {
    int grates[CAST_MAX_GRATES]; // indices of tiles
    int grate_count;
    int low_x, low_y, high_x, high_y; // around every tile that was marked
} Sighting;

void cast_columns(Frame *frame, Sighting *out);

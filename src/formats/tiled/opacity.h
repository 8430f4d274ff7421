// Whether a tile's picture hides what lies under it. Tiled's files do not say, so the picture is
// read, but only of a tile that is painted over another.
#pragma once
#include "level/level.h"

// Starts zeroed. It keeps the last picture, as the next tile is usually from the same one.
typedef struct {
    Path file;
    uint8_t *rgba; // NULL if the file is no picture
    int width, height;
    int64_t pixels_read;
} OpacityProbe;

// A picture that cannot be read is opaque, and is warned of when it is drawn.
bool cutout_is_opaque(const Cutout *cutout, OpacityProbe *probe);
void opacity_probe_free(OpacityProbe *probe);

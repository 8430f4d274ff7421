// A texture cut from a Tiled mapper's own picture, and pictures brought to another size.
#pragma once
#include "assets/image.h"
#include "level/level.h"

// Stretched to a square whose side is a power of two. Errors name the picture's file.
// `sheet` keeps the last picture decoded, as the next cut-out is usually from the same one.
typedef struct {
    Path file;
    Image picture;
} CutoutSheet;
bool cutout_load(Image *out, const Cutout *cutout, CutoutSheet *sheet, int most_side, Error *error);

// Fills `target` with the picture, averaging where it shrinks.
void image_resample(Image target, Image picture);

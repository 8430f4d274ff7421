// A texture cut from a Tiled mapper's own picture.
#pragma once
#include "assets/picture_file.h"
#include "level/level.h"

// Stretched to a square whose side is a power of two. Errors name the picture's file.
// `sheet` keeps the last picture decoded, as the next cut-out is usually from the same one.
typedef struct {
    Path file;
    Image picture;
} CutoutSheet;
bool cutout_load(Image *out, const Cutout *cutout, CutoutSheet *sheet, int most_side, Error *error);

// What that would give, by the file's header alone. The key covers only the file.
bool cutout_measure(PictureInfo *out, const Cutout *cutout, int most_side, Error *error);

// A texture put together from its cut-outs as Tiled shows them: flipped, tinted, laid over one
// another, and frame by frame.
#pragma once
#include "assets/assets.h"
#include "assets/cutout.h"

// Gives a strip with one square for each frame. The textures that cut-outs name are asked of
// `assets`, which must not answer with another collage. On failure there is nothing to free.
bool collage_load(Image *out, const Cutout *cutouts, int count, Assets *assets, CutoutSheet *sheet,
                  int most_side, Error *error);

// One of the level's collages as a strip to be saved under its name, which is shown at ten frames a
// second. A warning names what of an animation is lost. False if it has no picture.
bool collage_for_saving(Image *out, const Level *level, TextureId texture, Assets *assets);

// Decoding one needed picture and laying it out for the renderer. For art.c.
#pragma once
#include "view/art_plan.h"

// These give a new Shared, whose value is of the need's form; or NULL on failure.
Shared *sprite_art_make(const ArtNeed *need, const ArtPlan *plan, Assets *assets, Error *error);
Shared *surface_art_make(const ArtNeed *need, const ArtPlan *plan, Assets *assets, Error *error);

// Frees the image. False if memory runs out; the strip is safe to free even then.
bool strip_create(Strip *out, Image image);
void strip_free(void *strip);

// Brings a picture that was just read to its planned size. With no pixels it becomes a chequer,
// and a warning asks for the name.
bool art_fit_picture(Image *picture, const char *name, int most_side, Assets *assets, Error *error);

// Makes every frame like the first, with what glows in it dark, or if it is `flame`, gone.
void art_put_out(Image strip, bool flame);

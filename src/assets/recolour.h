// `recolour: blue red`: what is of about the first colour takes the second, and keeps its shading.
//
// A colour is matched by its hue, however light or dark. White, grey and black have none, and are
// matched by their lightness. Skin is left alone, unless its own colour is the one asked for.
#pragma once
#include "assets/image.h"
#include "content/definition.h"

// Each pixel is changed by the pair that fits it best, so two colours can be swapped.
void recolour_image(Image image, const Recolour *recolour);
uint32_t recolour_pixel(uint32_t pixel, const Recolour *recolour);

// Stands for a picture's key once it is recoloured; the same key if nothing changes.
uint64_t recolour_key(uint64_t key, const Recolour *recolour);

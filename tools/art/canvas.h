// RGBA pictures being drawn. An animation is a strip: one row of square frames.
#pragma once
#include "core/error.h"

enum { ALPHA_CLEAR = 0, ALPHA_GLOW = 254, ALPHA_OPAQUE = 255 };

typedef struct {
    uint8_t r, g, b, a;
} Rgba;

// The opaque colour 0xRRGGBB.
Rgba colour_of(uint32_t rgb);

// Goes from one colour to the other as `amount` goes from 0 to 1, keeping the first one's alpha.
Rgba colour_mix(Rgba from, Rgba to, float amount);

typedef struct {
    int width, height;
    Rgba *pixels; // row by row from the top
} Canvas;

// Zeroed memory, to be given to free. The program ends if there is none: it has nothing to save.
void *art_allocate(size_t count, size_t size);

// New canvases are transparent.
Canvas canvas_new(int width, int height);
Canvas canvas_new_strip(int side, int frames);
void canvas_free(Canvas *canvas);

// Outside the canvas, reading gives a transparent pixel and writing does nothing.
Rgba canvas_get(const Canvas *canvas, int x, int y);
void canvas_put(Canvas *canvas, int x, int y, Rgba colour);

// Copies all but the transparent pixels of `picture`, with its top left corner at x, y.
void canvas_paste(Canvas *canvas, const Canvas *picture, int x, int y);
void canvas_paste_frame(Canvas *strip, const Canvas *picture, int frame);

typedef struct {
    int left, top, right, bottom; // right and bottom are just outside
} CanvasExtent;

// The box round all that is not transparent.
CanvasExtent canvas_extent(const Canvas *canvas);

// Writes a PNG. The folder must exist.
bool canvas_save(const Canvas *canvas, const char *path, Error *error);

#include "canvas.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

Rgba colour_of(uint32_t rgb)
{
    return (Rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, ALPHA_OPAQUE};
}

static uint8_t mix_channel(int from, int to, float amount)
{
    return (uint8_t)clamp_int((int)((float)from + (float)(to - from) * amount + 0.5F), 0, 255);
}

Rgba colour_mix(Rgba from, Rgba to, float amount)
{
    return (Rgba){mix_channel(from.r, to.r, amount), mix_channel(from.g, to.g, amount),
                  mix_channel(from.b, to.b, amount), from.a};
}

void *art_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        fputs("ironkeep-art: there is not enough memory\n", stderr);
        exit(1);
    }
    return memory;
}

Canvas canvas_new(int width, int height)
{
    return (Canvas){width, height, art_allocate((size_t)width * (size_t)height, sizeof(Rgba))};
}

Canvas canvas_new_strip(int side, int frames)
{
    return canvas_new(side * frames, side);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

static bool holds(const Canvas *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

Rgba canvas_get(const Canvas *canvas, int x, int y)
{
    return holds(canvas, x, y) ? canvas->pixels[y * canvas->width + x] : (Rgba){0};
}

void canvas_put(Canvas *canvas, int x, int y, Rgba colour)
{
    if (holds(canvas, x, y))
        canvas->pixels[y * canvas->width + x] = colour;
}

void canvas_paste(Canvas *canvas, const Canvas *picture, int x, int y)
{
    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < picture->width; column++) {
            Rgba colour = canvas_get(picture, column, row);
            if (colour.a != ALPHA_CLEAR)
                canvas_put(canvas, x + column, y + row, colour);
        }
    }
}

void canvas_paste_frame(Canvas *strip, const Canvas *picture, int frame)
{
    canvas_paste(strip, picture, frame * strip->height, 0);
}

CanvasExtent canvas_extent(const Canvas *canvas)
{
    CanvasExtent extent = {canvas->width, canvas->height, 0, 0};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_get(canvas, x, y).a != ALPHA_CLEAR)
                extent =
                    (CanvasExtent){min_int(extent.left, x), min_int(extent.top, y),
                                   max_int(extent.right, x + 1), max_int(extent.bottom, y + 1)};
    return extent;
}

bool canvas_save(const Canvas *canvas, const char *path, Error *error)
{
    // With so few colours, unfiltered rows repeat more, and so pack smaller, than filtered ones.
    stbi_write_force_png_filter = 0;
    stbi_write_png_compression_level = 32;
    if (!stbi_write_png(path, canvas->width, canvas->height, 4, canvas->pixels, 0))
        return error_set(error, "%s: the picture could not be written", path);
    return true;
}

#include "story/finish.h"

#include "story/tint.h"
#include "surfaces/plane.h"

#include <stdlib.h>

enum { NIGHT = 0x0A0814 };
static const float bloom_spread = 0.11F, bloom_strength = 0.75F;

// Smears a row or a column one way and then the other.
static void blur_line(Vec *line, int count, int stride)
{
    for (int i = 1; i < count; i++)
        line[i * stride] = vec_mix(line[(i - 1) * stride], line[i * stride], bloom_spread);
    for (int i = count - 2; i >= 0; i--)
        line[i * stride] = vec_mix(line[(i + 1) * stride], line[i * stride], bloom_spread);
}

void finish_picture(Canvas *canvas)
{
    int width = canvas->width, height = canvas->height;
    Vec *bloom = art_allocate((size_t)width * height, sizeof *bloom);
    for (int i = 0; i < width * height; i++)
        if (canvas->pixels[i].a == ALPHA_GLOW)
            bloom[i] = vec_scale(tint_of(canvas->pixels[i]), bloom_strength);
    for (int y = 0; y < height; y++)
        blur_line(&bloom[y * width], width, 1);
    for (int x = 0; x < width; x++)
        blur_line(&bloom[x], height, width);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Rgba colour = canvas_get(canvas, x, y);
            if (colour.a != ALPHA_GLOW)
                colour = tint_brightened(colour, bloom[y * width + x]);
            colour.a = ALPHA_OPAQUE;
            float out = point_length((Point){(float)x / width - 0.5F, 0.8F * y / height - 0.24F});
            canvas_put(canvas, x, y,
                       colour_mix(colour, colour_of(NIGHT), 0.6F * eased(0.32F, 0.75F, out)));
        }
    }
    free(bloom);
}

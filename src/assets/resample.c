// Pictures brought to another size.
#include <stb_image_resize.h>

#include "assets/image.h"

enum { CHANNELS = 4, ALPHA_AT = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 3 : 0 };

static uint32_t nearest_pixel(Image picture, Image target, int x, int y)
{
    const uint32_t *row = image_row(picture, (2 * y + 1) * picture.height / (2 * target.height));
    return row[(2 * x + 1) * picture.width / (2 * target.width)];
}

// An alpha that means glowing is no amount, so a mean of alphas must neither make nor lose it.
static uint32_t glowing_as(uint32_t mean, uint32_t nearest)
{
    if (nearest >> 24 == ALPHA_GLOWS && mean >> 31)
        return (uint32_t)ALPHA_GLOWS << 24 | (mean & 0xFFFFFF);
    return mean >> 24 == ALPHA_GLOWS ? mean | 0xFF000000U : mean;
}

bool image_resample(Image target, Image picture)
{
    // What only grows keeps its pixels sharp.
    bool shrinks = target.width < picture.width || target.height < picture.height;
    if (shrinks && !stbir_resize_uint8_generic(
                       (const uint8_t *)picture.pixels, picture.width, picture.height,
                       picture.pitch * CHANNELS, (uint8_t *)target.pixels, target.width,
                       target.height, target.pitch * CHANNELS, CHANNELS, ALPHA_AT, 0,
                       STBIR_EDGE_CLAMP, STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, NULL))
        return false;
    for (int y = 0; y < target.height; y++) {
        uint32_t *row = image_row(target, y);
        for (int x = 0; x < target.width; x++) {
            uint32_t nearest = nearest_pixel(picture, target, x, y);
            row[x] = shrinks ? glowing_as(row[x], nearest) : nearest;
        }
    }
    return true;
}

Image image_shrunk(Image image, int most_side)
{
    int frames = image_frame_count(image);
    int width = image.width / frames;
    int height = image.height;
    for (; max_int(width, height) > most_side; height = (height + 1) / 2)
        width = (width + 1) / 2;
    // One frame must not come to look like several.
    width -= frames == 1 && width > height && width % height == 0;
    return (Image){.width = frames * width, .height = height};
}

bool image_shrink(Image *image, int most_side, Error *error)
{
    Image small = image_shrunk(*image, most_side);
    if (small.width == image->width && small.height == image->height)
        return true;
    int frames = image_frame_count(*image);
    int width = small.width / frames;
    bool done = image_create(&small, small.width, small.height, error);
    for (int i = 0; done && i < frames; i++)
        done = image_resample(image_window(small, i * width, 0, width, small.height),
                              image_frame(*image, i)) ||
               error_no_memory(error);
    image_free(image);
    if (!done)
        image_free(&small);
    *image = small;
    return done;
}

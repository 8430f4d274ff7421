// Pictures brought to another size.
#include "assets/image.h"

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

// How much of pixel `from`, of `count`, lies in pixel `to`, of `new_count`. All of `to` is `count`.
static uint64_t overlap(int from, int count, int to, int new_count)
{
    return (uint64_t)(min_int((from + 1) * new_count, (to + 1) * count) -
                      max_int(from * new_count, to * count));
}

// The mean of what a pixel of the target covers. A hole lends it next to no colour.
static uint32_t mean_pixel(Image picture, Image target, int x, int y)
{
    uint64_t red = 0, green = 0, blue = 0, alpha = 0, strengths = 0;
    int left = x * picture.width / target.width;
    int right = ((x + 1) * picture.width - 1) / target.width;
    int bottom = ((y + 1) * picture.height - 1) / target.height;
    for (int row = y * picture.height / target.height; row <= bottom; row++) {
        uint64_t height = overlap(row, picture.height, y, target.height);
        for (int column = left; column <= right; column++) {
            uint32_t pixel = image_row(picture, row)[column];
            uint64_t area = height * overlap(column, picture.width, x, target.width);
            uint64_t strength = area * ((pixel >> 24 << 16) + 1);
            red += strength * (pixel >> 16 & 0xFF);
            green += strength * (pixel >> 8 & 0xFF);
            blue += strength * (pixel & 0xFF);
            alpha += area * (pixel >> 24);
            strengths += strength;
        }
    }
    uint64_t whole = (uint64_t)picture.width * (uint64_t)picture.height;
    uint64_t half = strengths / 2;
    assert(strengths > 0);
    return (uint32_t)((alpha + whole / 2) / whole << 24 | (red + half) / strengths << 16 |
                      (green + half) / strengths << 8 | (blue + half) / strengths);
}

void image_resample(Image target, Image picture)
{
    // What only grows keeps its pixels sharp.
    bool shrinks = target.width < picture.width || target.height < picture.height;
    for (int y = 0; y < target.height; y++) {
        uint32_t *row = image_row(target, y);
        for (int x = 0; x < target.width; x++) {
            uint32_t nearest = nearest_pixel(picture, target, x, y);
            row[x] = shrinks ? glowing_as(mean_pixel(picture, target, x, y), nearest) : nearest;
        }
    }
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
        image_resample(image_window(small, i * width, 0, width, small.height),
                       image_frame(*image, i));
    image_free(image);
    if (!done)
        image_free(&small);
    *image = small;
    return done;
}

#include "relief.h"

#include "tints.h"

#include <stdlib.h>

// The light stands 36 degrees above the surface, more above than to the left.
static const Point towards_light = {-0.6F, -0.8F};
static const float light_sine = 0.588F, light_cosine = 0.809F;
static const float ambient = 0.14F, diffuse = 0.612F;

typedef struct {
    const Ramp *ramp;
    int step;
} Pixel;

Relief relief_new(int width, int height, bool wraps)
{
    Relief relief = {
        .columns = width * SPOTS_PER_PIXEL, .rows = height * SPOTS_PER_PIXEL, .wraps = wraps};
    relief.spots = art_allocate((size_t)relief_count(&relief), sizeof(Spot));
    return relief;
}

Spot *relief_spot(const Relief *relief, int column, int row)
{
    int columns = relief->columns, rows = relief->rows;
    if (column < 0 || column >= columns)
        column = relief->wraps ? wrap_int(column, columns) : clamp_int(column, 0, columns - 1);
    if (row < 0 || row >= rows)
        row = relief->wraps ? wrap_int(row, rows) : clamp_int(row, 0, rows - 1);
    return &relief->spots[row * columns + column];
}

void relief_finish(Relief *relief, Finish *finish)
{
    for (int i = 0; i < relief_count(relief); i++)
        finish(&relief->spots[i], relief_point_of(relief, i));
}

void relief_animate(Relief *relief, const Ramp *only, Motion *motion)
{
    for (int i = 0; i < relief_count(relief); i++)
        if (!only || relief->spots[i].ramp == only)
            motion(&relief->spots[i], relief_point_of(relief, i), relief->phase);
}

void relief_swap(Relief *relief, const Ramp *from, const Ramp *to)
{
    for (int i = 0; i < relief_count(relief); i++)
        if (relief->spots[i].ramp == from)
            relief->spots[i].ramp = to;
}

static float height_at(const Relief *relief, int column, int row)
{
    return relief_spot(relief, column, row)->height;
}

// From 0 in the light to 1 in full shadow.
static float shadow_at(const Relief *relief, int column, int row)
{
    float here = height_at(relief, column, row), deepest = 0;
    for (int reach = 2; reach < 40; reach += 1 + reach / 8) {
        float ray = here + reach * light_sine / light_cosine / SPOTS_PER_PIXEL;
        float there = height_at(relief, column + (int)(towards_light.x * reach),
                                row + (int)(towards_light.y * reach));
        if (there - ray > deepest)
            deepest = there - ray;
    }
    return within_unit(deepest / 0.6F);
}

// From 0 in the open to 1 at the bottom of a crack.
static float cavity_at(const Relief *relief, int column, int row)
{
    static const int around[][2] = {{3, 1},  {-1, 3},  {-3, -1}, {1, -3}, {4, 4},  {-4, 4},
                                    {4, -4}, {-4, -4}, {8, 0},   {0, 8},  {-8, 0}, {0, -8}};
    float here = height_at(relief, column, row), sum = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        float above = height_at(relief, column + around[i][0], row + around[i][1]) - here;
        sum += within_unit((above - 0.4F) / 2.5F);
    }
    return sum / COUNT_OF(around);
}

static float brightness_at(const Relief *relief, int column, int row)
{
    const Spot *spot = relief_spot(relief, column, row);
    if (spot->ramp->glows)
        return 0.5F + spot->tone;
    Point fall = {height_at(relief, column - 1, row) - height_at(relief, column + 1, row),
                  height_at(relief, column, row - 1) - height_at(relief, column, row + 1)};
    float run = 2.0F / SPOTS_PER_PIXEL;
    float length = sqrtf(point_dot(fall, fall) + run * run);
    float facing = point_dot(fall, towards_light) / length, outward = run / length;
    float lit = 1 - 0.7F * shadow_at(relief, column, row);
    float light = within_unit(facing * light_cosine + outward * light_sine);
    light +=
        0.55F * within_unit(light - light_sine - 0.08F); // edges that face the light catch more
    // The highlight is where the surface faces half way between the light and the eye.
    float highlight = powf(within_unit(facing * 0.55F + outward * 0.835F), 20);
    float brightness = ambient + diffuse * light * lit + spot->tone;
    brightness += tint_gloss(spot->ramp) * (highlight * lit + 0.25F * facing);
    return brightness * (1 - 0.7F * cavity_at(relief, column, row));
}

// The commonest material wins, and only its brightness is averaged.
static Pixel reduce(const Relief *relief, int x, int y)
{
    enum { SIDE = SPOTS_PER_PIXEL, SPOTS = SIDE * SIDE };
    const Ramp *ramps[SPOTS], *winner = NULL;
    for (int i = 0; i < SPOTS; i++)
        ramps[i] = relief_spot(relief, x * SIDE + i % SIDE, y * SIDE + i / SIDE)->ramp;
    int most = 0;
    for (int i = 0; i < SPOTS; i++) {
        int votes = 0;
        for (int j = 0; j < SPOTS; j++)
            votes += ramps[j] == ramps[i];
        if (votes > most) {
            most = votes;
            winner = ramps[i];
        }
    }
    float sum = 0;
    for (int i = 0; winner && i < SPOTS; i++)
        if (ramps[i] == winner)
            sum += brightness_at(relief, x * SIDE + i % SIDE, y * SIDE + i / SIDE);
    return (Pixel){winner, ramp_step(sum / most)};
}

static Pixel pixel_at(const Relief *relief, const Pixel *pixels, int x, int y)
{
    int width = relief->columns / SPOTS_PER_PIXEL, height = relief->rows / SPOTS_PER_PIXEL;
    if (!relief->wraps && (x < 0 || y < 0 || x >= width || y >= height))
        return (Pixel){0};
    return pixels[wrap_int(y, height) * width + wrap_int(x, width)];
}

// A lone pixel one step from all its neighbours is noise, and joins them.
static Rgba tidied(Pixel pixel, const Pixel neighbours[4])
{
    int step = neighbours[0].step;
    bool lone = abs(step - pixel.step) == 1 && pixel.step < RAMP_STEPS - 1;
    for (int i = 0; i < 4; i++)
        lone = lone && neighbours[i].ramp == pixel.ramp && neighbours[i].step == step;
    return ramp_colour(pixel.ramp, lone ? step : pixel.step);
}

static Rgba outline(const Pixel neighbours[4])
{
    for (int i = 0; i < 4; i++)
        if (neighbours[i].ramp)
            return ramp_colour(neighbours[i].ramp, 0);
    return (Rgba){0};
}

Canvas relief_develop(Relief *relief)
{
    Canvas canvas = canvas_new(relief->columns / SPOTS_PER_PIXEL, relief->rows / SPOTS_PER_PIXEL);
    int count = canvas.width * canvas.height;
    Pixel *pixels = art_allocate((size_t)count, sizeof(Pixel));
    for (int i = 0; i < count; i++)
        pixels[i] = reduce(relief, i % canvas.width, i / canvas.width);
    for (int i = 0; i < count; i++) {
        int x = i % canvas.width, y = i / canvas.width;
        const Pixel neighbours[4] = {
            pixel_at(relief, pixels, x - 1, y), pixel_at(relief, pixels, x + 1, y),
            pixel_at(relief, pixels, x, y - 1), pixel_at(relief, pixels, x, y + 1)};
        if (pixels[i].ramp)
            canvas.pixels[i] = tidied(pixels[i], neighbours);
        else if (!relief->wraps)
            canvas.pixels[i] = outline(neighbours);
    }
    free(pixels);
    free(relief->spots);
    *relief = (Relief){0};
    return canvas;
}

#include "assets/recolour.h"

#include <math.h>

#include "assets/picture_file.h"

#define GREY_BELOW 0.16F // the purity of a named colour that counts as having no hue
#define WHITE_TONE 0.84F
#define BLACK_TONE 0.15F

enum { REMEMBERED = 1024 };

typedef struct {
    float hue;        // in degrees
    float purity;     // the share of its brightest channel that its dimmest lacks
    float brightness; // its brightest channel
    float lightness;  // midway between the two
    float saturation; // 1 if it is as pure as it can be at that lightness
} Shade;

static Shade shade_of(uint32_t colour)
{
    float red = (float)(colour >> 16 & 0xFF) / 255;
    float green = (float)(colour >> 8 & 0xFF) / 255;
    float blue = (float)(colour & 0xFF) / 255;
    float most = fmaxf(red, fmaxf(green, blue));
    float range = most - fminf(red, fminf(green, blue));
    Shade shade = {.brightness = most, .lightness = most - range / 2};
    if (range == 0)
        return shade;
    float sixths = most == red     ? (green - blue) / range
                   : most == green ? (blue - red) / range + 2
                                   : (red - green) / range + 4;
    shade.hue = 60 * (sixths < 0 ? sixths + 6 : sixths);
    shade.purity = range / most;
    shade.saturation = range / (1 - fabsf(2 * shade.lightness - 1));
    return shade;
}

static float channel_of(Shade shade, float twelfths)
{
    float place = fmodf(twelfths + shade.hue / 30, 12);
    float reach = shade.saturation * fminf(shade.lightness, 1 - shade.lightness);
    return shade.lightness - reach * fmaxf(fminf(fminf(place - 3, 9 - place), 1), -1);
}

// 0 at `none` and beyond, rising to 1 at `full` and beyond.
static float rise(float value, float none, float full)
{
    return fminf(fmaxf((value - none) / (full - none), 0), 1);
}

static bool is_grey(Shade shade)
{
    return shade.purity < GREY_BELOW || shade.brightness < BLACK_TONE;
}

// Its shadows lean to red, which tells them from brown cloth.
static bool is_skin(Shade shade)
{
    return shade.hue > 9 && shade.hue < 29 && shade.purity > GREY_BELOW &&
           shade.purity < (shade.hue < 20 ? 0.66F : 0.6F) && shade.brightness > 0.55F;
}

// People tell warm hues apart far more finely than greens. On this scale, each hue that has a name
// is about 1 from the next.
static const struct {
    float degrees, place;
} hue_scale[] = {{0, 0},      {26, 1},     {46, 1.9F},  {80, 2.9F},  {150, 3.6F},
                 {188, 4.3F}, {222, 4.9F}, {272, 5.9F}, {318, 6.7F}, {360, 7.6F}};

static float hue_place(float degrees)
{
    int i = 1;
    while (i < COUNT_OF(hue_scale) - 1 && degrees > hue_scale[i].degrees)
        i++;
    float part = rise(degrees, hue_scale[i - 1].degrees, hue_scale[i].degrees);
    return hue_scale[i - 1].place + part * (hue_scale[i].place - hue_scale[i - 1].place);
}

static float hue_distance(float a, float b)
{
    float apart = fabsf(hue_place(a) - hue_place(b));
    return fminf(apart, hue_place(360) - apart);
}

// From 0 to 1. Painted steel and stone have a tinge, the more so in shadow, and still count as
// grey.
static float likeness(Shade pixel, Shade from)
{
    float tinge = 0.36F - 0.16F * pixel.brightness + 0.25F * rise(pixel.brightness, 0.25F, 0.05F);
    float coloured = rise(pixel.purity, tinge, tinge + 0.08F);
    if (is_grey(from))
        return (1 - coloured) * rise(fabsf(pixel.lightness - from.lightness), 0.42F, 0.32F);
    return coloured * rise(hue_distance(pixel.hue, from.hue), 0.95F, 0.7F);
}

// The lightness of the middle shade of something that is said to be of that colour.
static float tone_of(Shade colour)
{
    float tone = is_grey(colour)
                     ? colour.lightness
                     : colour.brightness / 2 + fmaxf(colour.lightness - 0.72F, 0) * 1.5F;
    return fminf(fmaxf(tone, BLACK_TONE), WHITE_TONE);
}

static Shade repaint(Shade pixel, Shade from, Shade to)
{
    float before = tone_of(from);
    float after = tone_of(to);
    Shade shade = to;
    if (after > before) {
        shade.lightness = powf(pixel.lightness, logf(after) / logf(before));
    } else {
        float highlight = rise(pixel.lightness, before, 1);
        shade.lightness = pixel.lightness * after / before;
        shade.lightness += highlight * (1 - shade.lightness) / 4;
    }
    shade.saturation = is_grey(to) ? to.purity
                       : is_grey(from)
                           ? 0.75F * to.saturation
                           : sqrtf(fminf(pixel.saturation / from.saturation, 1)) * to.saturation;
    if (to.hue > 35 && to.hue < 70) // or yellow's shadows would be olive
        shade.hue -= 16 * rise(shade.lightness, 0.55F, 0.1F);
    return shade;
}

uint32_t recolour_pixel(uint32_t pixel, const Recolour *recolour)
{
    static const float twelfths[] = {4, 8, 0}; // blue, green and red
    Shade shade = shade_of(pixel);
    bool is_flesh = is_skin(shade) && pixel >> 24 != ALPHA_GLOWS;
    float weight = 0;
    float best = 0;
    Shade painted = shade;
    for (int i = 0; i < recolour->count; i++) {
        Shade from = shade_of(recolour->from[i]);
        float like = is_flesh && !is_skin(from) ? 0 : likeness(shade, from);
        float apart = is_grey(from) ? fabsf(shade.lightness - from.lightness)
                                    : hue_distance(shade.hue, from.hue);
        if (like / (1 + apart) <= best)
            continue;
        best = like / (1 + apart);
        weight = like;
        painted = repaint(shade, from, shade_of(recolour->to[i]));
    }
    uint32_t result = pixel & 0xFF000000U;
    for (int i = 0; i < COUNT_OF(twelfths); i++) {
        float old = (float)(pixel >> 8 * i & 0xFF);
        float fresh = 255 * channel_of(painted, twelfths[i]);
        result |= (uint32_t)clamp_int((int)lroundf(old + weight * (fresh - old)), 0, 255) << 8 * i;
    }
    return result;
}

// Most pictures have few colours, so each is worked out about once.
void recolour_image(Image image, const Recolour *recolour)
{
    if (recolour->count == 0)
        return;
    struct {
        uint32_t before, after;
    } known[REMEMBERED] = {{0}};
    for (int y = 0; y < image.height; y++) {
        for (uint32_t *pixel = image_row(image, y), *end = pixel + image.width; pixel < end;
             pixel++) {
            uint32_t place = (*pixel * 2654435761U >> 16) % REMEMBERED;
            if (known[place].before != *pixel) {
                known[place].before = *pixel;
                known[place].after = recolour_pixel(*pixel, recolour);
            }
            *pixel = known[place].after;
        }
    }
}

uint64_t recolour_key(uint64_t key, const Recolour *recolour)
{
    for (int i = 0; i < recolour->count; i++)
        key = key_with(key, (uint64_t)recolour->from[i] << 32 | recolour->to[i]);
    return key;
}

// The same mountains under each weather. They stand tall, as walls hide the lowest part of a sky.
#include "landscape.h"
#include "textures.h"
#include "tiled.h"

enum { SKY_HEIGHT = 256, FIR_COUNT = 420 };

// The game spreads a sky over half a turn, and up to a slope of 0.52.
static const float shown_pixel_width = (FULL_TURN / 2 / PANORAMA_WIDTH) / (0.52F / SKY_HEIGHT);

static const struct {
    const char *name;
    const Weather *weather;
} skies[] = {
    {"skies/dusk", &weather_dusk},
    {"skies/night", &weather_night},
    {"skies/day", &weather_day},
};

// clang-format off
static const Range ranges[] = {
    {{{20, 100}, {130, 84}, {235, 78}, {345, 80}, {470, 96}, {560, 88}, {690, 98}, {800, 86}, {915, 94}},
     .slope = 0.6F, .roughness = 26, .foot = SKY_HEIGHT - 16, .snow_line = 55, .haze = 0.45F,
     .mist = 0.5F, .seed = 100},
    {{{600, 122}, {90, 108}, {180, 76}, {420, 100}, {520, 78}, {670, 84}, {770, 70}, {860, 112},
      {975, 72}, {300, 48}},
     .slope = 0.85F, .roughness = 36, .foot = SKY_HEIGHT - 16, .snow_line = 62, .haze = 0.08F,
     .mist = 0.55F, .seed = 200},
    {{{250, 44}, {30, 38}, {140, 28}, {370, 30}, {500, 40}, {630, 26}, {740, 42}, {900, 32}},
     .slope = 0.35F, .roughness = 14, .foot = SKY_HEIGHT - 8, .snow_line = 70, .haze = 0.14F,
     .mist = 0.2F, .tone = -0.12F, .seed = 300},
};
// clang-format on

static Canvas draw_sky(const Weather *weather)
{
    Canvas canvas = canvas_new(PANORAMA_WIDTH, SKY_HEIGHT);
    landscape_sky(&canvas, weather, SKY_HEIGHT - 44, shown_pixel_width);
    for (int i = 0; i < COUNT_OF(ranges); i++)
        landscape_range(&canvas, weather, &ranges[i]);
    for (int i = 0; i < FIR_COUNT; i++) {
        Point foot = {PANORAMA_WIDTH * tiled_chance(i, 1), SKY_HEIGHT + 1};
        float grove = tiled_noise((Point){foot.x * TILE / PANORAMA_WIDTH, 0}, 9, 1, 2);
        landscape_fir(&canvas, weather, foot, 11 + 12 * tiled_chance(i, 3) + 14 * grove, 0.06F);
    }
    return canvas;
}

bool skies_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(skies); i++)
        if (order_wants(order, skies[i].name) &&
            !order_deliver(order, skies[i].name, draw_sky(skies[i].weather), error))
            return false;
    return true;
}

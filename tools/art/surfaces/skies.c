// Each sky is a weather, and the scenery that is painted over it from the back to the front.
#include "scenery.h"
#include "textures.h"

// The game spreads a sky over half a turn, and up to a slope of 0.52.
static const float shown_pixel_width = (FULL_TURN / 2 / PANORAMA_WIDTH) / (0.52F / SKY_HEIGHT);

typedef struct {
    const char *name;
    const Weather *weather;
    Scenery *scenery[6];
} Sky;

static const Sky skies[] = {
    {"skies/dusk", &weather_dusk, {scenery_mountains, scenery_firs}},
    {"skies/night", &weather_night, {scenery_mountains, scenery_firs}},
    {"skies/day", &weather_day, {scenery_mountains, scenery_firs}},
    {"skies/valley",
     &weather_valley,
     {scenery_far_snows, scenery_high_hills, scenery_waterfalls, scenery_low_hills, scenery_firs}},
    {"skies/storm",
     &weather_storm,
     {scenery_high_hills, scenery_dam, scenery_low_hills, scenery_firs, scenery_rain}},
    {"skies/smoke", &weather_smoke, {scenery_high_hills, scenery_works}},
    {"skies/blizzard", &weather_blizzard, {scenery_mountains, scenery_driven_snow}},
    {"skies/aurora", &weather_aurora, {scenery_aurora, scenery_mountains}},
    {"skies/summit", &weather_summit, {scenery_cloud_sea}},
};

static Canvas draw_sky(const Sky *sky)
{
    Canvas canvas = canvas_new(PANORAMA_WIDTH, SKY_HEIGHT);
    landscape_sky(&canvas, sky->weather, SKY_HEIGHT - 44, shown_pixel_width);
    for (int i = 0; i < COUNT_OF(sky->scenery) && sky->scenery[i]; i++)
        sky->scenery[i](&canvas, sky->weather);
    return canvas;
}

bool skies_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(skies); i++)
        if (order_wants(order, skies[i].name) &&
            !order_deliver(order, skies[i].name, draw_sky(&skies[i]), error))
            return false;
    return true;
}

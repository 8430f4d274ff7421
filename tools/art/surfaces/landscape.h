// Sky, clouds and mountain ranges, for the skies and the title. All repeat every PANORAMA_WIDTH.
#pragma once
#include "../ramp.h"
#include "plane.h"

enum { PANORAMA_WIDTH = 1024, WEATHER_SKY_KEYS = 6, RANGE_MAX_PEAKS = 12 };

typedef struct {
    uint32_t sky[WEATHER_SKY_KEYS]; // from the top down to the horizon
    Ramp cloud, rock, snow;
    uint32_t haze;
    float cover;        // added to the density of the clouds
    int cloud_flatness; // how many times wider than tall they are
    float light_below;  // 1 lights the clouds from beneath, -1 from above
    float stars;        // the share of pixels at the top that hold one
    Point orb;          // the sun or the moon, if it has a radius
    float orb_radius, craters;
    uint32_t orb_colour;
} Weather;

extern const Weather weather_dusk, weather_night, weather_day, weather_valley, weather_storm;
extern const Weather weather_smoke, weather_blizzard, weather_aurora, weather_summit;

typedef struct {
    float x, height;
} Peak;

typedef struct {
    Peak peaks[RANGE_MAX_PEAKS];
    float slope, roughness; // height lost per pixel; the height of the ridges
    float foot;             // the row that heights are measured up from
    float snow_line;
    float haze; // 0 is near and clear, 1 is lost in the distance
    float mist; // how much more haze lies at its foot
    float tone;
    int seed;
} Range;

// Panorama pixels as the tiled noise measures them.
Point panorama_point(float x, float y);

// Blends in bands, whose edges are broken up by a chequer, as the rest of the art has few colours.
float landscape_banded(float value, int bands, int x, int y);

// Fills the canvas; the horizon is at the given row. `pixel_width` is how many times wider than
// tall a pixel will be shown, so that the sun or moon comes out round.
void landscape_sky(Canvas *canvas, const Weather *weather, int horizon, float pixel_width);
void landscape_range(Canvas *canvas, const Weather *weather, const Range *range);

// A fir in silhouette, with a little light on its left.
void landscape_fir(Canvas *canvas, const Weather *weather, Point foot, float height, float haze);

// What is painted over a clear sky, in the colours of its weather.
#pragma once
#include "landscape.h"

enum { SKY_HEIGHT = 256 };

typedef void Scenery(Canvas *canvas, const Weather *weather);

// uplands.c
Scenery scenery_mountains, scenery_firs, scenery_high_hills, scenery_low_hills, scenery_far_snows;
Scenery scenery_waterfalls, scenery_cloud_sea;

// skylines.c
Scenery scenery_dam, scenery_works;

// veils.c
Scenery scenery_rain, scenery_driven_snow, scenery_aurora;

// Blends one pixel towards 0xRRGGBB, in bands. `x` wraps round the panorama.
void scenery_tint(Canvas *canvas, int x, int y, uint32_t colour, float amount);

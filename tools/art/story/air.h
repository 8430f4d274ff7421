// What hangs in an illustration's air: light, smoke, fire and falling water. Each is painted flat,
// over whatever is further away than it is.
#pragma once
#include "canvas.h"
#include "sculpt/vec.h"
#include "surfaces/plane.h"

typedef struct Air Air;

// `local` is measured from the air's place in units of its size, with y upward.
typedef Rgba AirKind(const Air *air, Rgba under, Point local, Point pixel);

struct Air {
    AirKind *kind;
    Vec place;
    Point size;
    uint32_t colour;
    float amount;
    float lean; // how many times its width it drifts to the right as it rises
};

// These are centred on their place.
AirKind air_glow, air_rays, air_glint, air_motes, air_mist;

// These rise from it.
AirKind air_smoke, air_flames, air_torrent;

Rgba air_over(const Air *air, Rgba under, int x, int y);

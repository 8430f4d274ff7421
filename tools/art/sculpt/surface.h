// What a part is made of: a ramp of colours, and how it takes the light.
#pragma once
#include "ramp.h"
#include "sculpt/vec.h"

// Zero is the ordinary case for every field but the ramp. A ramp that glows ignores the lights:
// it is brightest where it faces the viewer, casts no shadow and has no outline.
typedef struct Surface {
    const Ramp *ramp;
    float gloss;      // strength of the highlight
    float sharpness;  // the highlight's exponent
    float mirror;     // share taken from a false reflection: bright sky, dark horizon
    float tone;       // added to the brightness
    float prominence; // extra votes when surfaces share a pixel, which keeps small details alive
    float grain;      // strength of a mottling of the brightness: fur, rust or wood
    Vec grain_size;   // of its blotches, along the axes of the space that the part was begun in
    bool unshadowed;
    float facets; // if not 0, curves are lit as flat faces: few at 1, many at 3

    const struct Surface *cracks; // what shows through a net of cracks, if it has one
    float crack_spacing, crack_width;
} Surface;

// Finishes, as in: const Surface red_cloth = {&ramp_red, FINISH_CLOTH, .tone = 0.1F};
#define FINISH_CLOTH .gloss = 0.05F, .sharpness = 6
#define FINISH_LEATHER .gloss = 0.2F, .sharpness = 12
#define FINISH_ENAMEL .gloss = 0.45F, .sharpness = 24, .mirror = 0.2F
#define FINISH_METAL .gloss = 0.6F, .sharpness = 20, .mirror = 0.4F

extern const Ramp ramp_blood, ramp_steel;

extern const Surface surface_coat, surface_mask, surface_armour, surface_steel, surface_brass;
extern const Surface surface_leather, surface_boots, surface_wood;
extern const Surface surface_fire, surface_blood, surface_black;

// What the first mask's forms share: a long ivory face from which all the iron ones were copied,
// with black horns, a crown of ice and the aurora behind its eyes.
#pragma once
#include "bosses/debris.h"
#include "bosses/stances.h"

extern const Ramp ramp_aurora, ramp_high_aurora;
extern const Surface ancient_ivory, ancient_crazed_ivory, ancient_split_ivory, ancient_ice,
    ancient_gold;
extern const Surface ancient_glass, ancient_split_glass, ancient_light;

typedef struct {
    const Surface *surface;
    const Surface *light; // behind its eyes and mouth; NULL for none
    float stare;          // added to the height of its eyes: -1 shuts them
    float gape;           // of its mouth, up to 1
} AncientFace;

// One part, so that it can be trimmed into pieces. It is 44 wide and 64 high about the origin.
void sculpt_ancient_face(Model *m, AncientFace face);

void sculpt_horns(Model *m, const Surface *surface);

// A blade of ice or glass.
void sculpt_crystal(Model *m, const Surface *surface, Vec from, Vec to, float radius);

// Blades round the upper part of the face, reaching this far from its middle.
void sculpt_ice_crown(Model *m, const Surface *surface, float reach);

// The point that far from the origin in the front plane, at an angle clockwise from straight up.
Vec clockwise(float degrees, float reach, float z);

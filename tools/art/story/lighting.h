// Coloured light. Its strength picks a step of the material's ramp, as in the sprites, and its hue
// then tints that step.
#pragma once
#include "sculpt/light.h"
#include "story/stage.h"

// As it looks through the haze.
Rgba lighting_colour(const Stage *stage, const Surface *surface, Skin skin, Vec point);

// Materials. The art is never lit in colour: a sample has a material and one brightness, and the
// material's ramp turns that into one of eight colours. Shadows lean blue and lights lean yellow.
#pragma once
#include "canvas.h"

enum { RAMP_KEYS = 4, RAMP_STEPS = 8 };

typedef struct {
    uint32_t keys[RAMP_KEYS]; // 0xRRGGBB, darkest first, evenly spaced
    bool glows;
} Ramp;

// The step for a brightness from 0 to 1. Both functions clamp what they are given.
int ramp_step(float brightness);
Rgba ramp_colour(const Ramp *ramp, int step);

extern const Ramp ramp_coat, ramp_mask, ramp_armour, ramp_brass, ramp_leather, ramp_boots;
extern const Ramp ramp_skin, ramp_fire, ramp_stone, ramp_brick, ramp_wood, ramp_door;

#include "sculpt/surface.h"

const Ramp ramp_blood = {.keys = {0x20020A, 0x70060E, 0xC01414, 0xFF6450}};
const Ramp ramp_steel = {.keys = {0x0C0C18, 0x3C4258, 0x8C96AC, 0xF4F8FF}};

const Surface surface_coat = {&ramp_coat, FINISH_CLOTH, .tone = 0.04F};
const Surface surface_mask = {&ramp_mask, FINISH_LEATHER, .tone = 0.16F, .unshadowed = true};
const Surface surface_armour = {&ramp_armour, FINISH_METAL};
const Surface surface_steel = {&ramp_steel, FINISH_METAL};
const Surface surface_brass = {&ramp_brass, FINISH_METAL, .tone = 0.06F, .prominence = 0.7F};
const Surface surface_leather = {&ramp_leather, FINISH_LEATHER};
const Surface surface_boots = {&ramp_boots, .gloss = 0.4F, .sharpness = 12, .tone = 0.08F};
const Surface surface_wood = {&ramp_wood, FINISH_LEATHER, .tone = 0.08F};
const Surface surface_fire = {.ramp = &ramp_fire};
const Surface surface_blood = {&ramp_blood, .gloss = 0.4F, .sharpness = 24};
const Surface surface_black = {&ramp_armour, .tone = -2, .prominence = 0.6F};

#include "ramp.h"

const Ramp ramp_coat = {.keys = {0x08081E, 0x18287C, 0x3066CC, 0x98CCF8}};
const Ramp ramp_mask = {.keys = {0x1C1C2C, 0x70748C, 0xD0D4DC, 0xFFFFFF}};
const Ramp ramp_armour = {.keys = {0x06060C, 0x161824, 0x3C4258, 0xC8D4E8}};
const Ramp ramp_brass = {.keys = {0x2C1408, 0x8A5210, 0xE4A828, 0xFFF6B0}};
const Ramp ramp_leather = {.keys = {0x1C0A0C, 0x5C2C14, 0xA8622A, 0xF0B868}};
const Ramp ramp_boots = {.keys = {0x07060B, 0x1C181E, 0x443A3E, 0xA89CA0}};
const Ramp ramp_skin = {.keys = {0x38141A, 0x9A4C38, 0xDC9468, 0xFFDCB4}};
const Ramp ramp_fire = {.keys = {0xA01800, 0xF86800, 0xFFD030, 0xFFFFFF}, .glows = true};
const Ramp ramp_stone = {.keys = {0x101018, 0x444856, 0x868A90, 0xD8D6CC}};
const Ramp ramp_brick = {.keys = {0x180A0E, 0x55201C, 0x96482E, 0xD89060}};
const Ramp ramp_wood = {.keys = {0x140A08, 0x482612, 0x845026, 0xCC9450}};
const Ramp ramp_door = {.keys = {0x0A1216, 0x284A4C, 0x5C948C, 0xD8F4E4}};

int ramp_step(float brightness)
{
    return clamp_int((int)(brightness * (RAMP_STEPS - 1) + 0.5F), 0, RAMP_STEPS - 1);
}

Rgba ramp_colour(const Ramp *ramp, int step)
{
    float along = (float)(clamp_int(step, 0, RAMP_STEPS - 1) * (RAMP_KEYS - 1)) / (RAMP_STEPS - 1);
    int key = min_int((int)along, RAMP_KEYS - 2);
    Rgba colour =
        colour_mix(colour_of(ramp->keys[key]), colour_of(ramp->keys[key + 1]), along - (float)key);
    colour.a = ramp->glows ? ALPHA_GLOW : ALPHA_OPAQUE;
    return colour;
}

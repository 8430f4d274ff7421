// The surfaces that more than one figure wears. Each figure's own colour is in its own file.
#pragma once
#include "sculpt/surface.h"

extern const Ramp ramp_scarlet, ramp_linen, ramp_venom;

extern const Surface dye_scarlet, dye_linen, dye_slate, dye_felt, dye_gunmetal, dye_iron, dye_bone,
    dye_gore, dye_smoke, dye_skin;

// Glowing.
extern const Surface glow_ember, glow_venom, glow_frost;

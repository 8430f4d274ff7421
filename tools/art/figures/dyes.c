#include "figures/dyes.h"

const Ramp ramp_scarlet = {.keys = {0x22040E, 0x86101E, 0xD82020, 0xFF7850}};
const Ramp ramp_linen = {.keys = {0x201A30, 0x7C7490, 0xDCD4C8, 0xFFFFF0}};
const Ramp ramp_venom = {.keys = {0x0C6010, 0x38C818, 0xB0FF38, 0xF8FFD8}, .glows = true};
static const Ramp ramp_slate = {.keys = {0x0A0A14, 0x2A2C3E, 0x585C72, 0xA8ACBC}};
static const Ramp ramp_bone = {.keys = {0x281818, 0x80643C, 0xE0CC98, 0xFFFCE4}};
static const Ramp ramp_ember = {.keys = {0xC00800, 0xFF2C08, 0xFF7818, 0xFFE880}, .glows = true};
static const Ramp ramp_frost = {.keys = {0x0850C8, 0x18A8FF, 0x80F0FF, 0xFFFFFF}, .glows = true};

const Surface dye_scarlet = {&ramp_scarlet, FINISH_CLOTH};
const Surface dye_linen = {&ramp_linen, FINISH_CLOTH, .tone = 0.08F};
const Surface dye_slate = {&ramp_slate, FINISH_CLOTH, .tone = 0.06F};
const Surface dye_felt = {&ramp_slate, FINISH_CLOTH, .tone = -0.16F};
const Surface dye_gunmetal = {&ramp_slate, FINISH_METAL, .tone = -0.02F};
const Surface dye_iron = {&ramp_steel, FINISH_METAL, .tone = -0.21F};
const Surface dye_bone = {&ramp_bone, FINISH_LEATHER, .tone = 0.14F};
const Surface dye_gore = {&ramp_blood, .gloss = 0.3F, .sharpness = 24, .tone = -0.13F};
const Surface dye_skin = {&ramp_skin, FINISH_LEATHER, .tone = 0.06F};
const Surface dye_smoke = {&ramp_slate, .tone = 0.1F, .unshadowed = true};

const Surface glow_ember = {&ramp_ember, .tone = -0.06F, .prominence = 1.5F};
const Surface glow_venom = {&ramp_venom, .tone = -0.15F, .prominence = 1};
const Surface glow_frost = {&ramp_frost, .tone = -0.15F, .prominence = 1.5F};

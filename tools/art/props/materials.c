#include "props/materials.h"

const Ramp ramp_cold_fire = {.keys = {0x1838B0, 0x3888F8, 0x98E0FF, 0xFFFFFF}, .glows = true};
const Ramp ramp_sorcery = {.keys = {0x8C10A0, 0xF040D0, 0xFFA8F0, 0xFFFFFF}, .glows = true};
const Ramp ramp_olive = {.keys = {0x0C140E, 0x2C4020, 0x5C7434, 0xB0C068}};

static const Ramp iron = {.keys = {0x08080C, 0x22242C, 0x50545F, 0xC8CCD4}};
static const Ramp blued = {.keys = {0x06060E, 0x242A40, 0x5C6884, 0xE8F0FF}};
static const Ramp silver = {.keys = {0x141C34, 0x6880A8, 0xC8DCF0, 0xFFFFFF}};
static const Ramp gold = {.keys = {0x3C1804, 0xB46C0C, 0xFCC828, 0xFFFCD0}};
static const Ramp copper = {.keys = {0x240A0A, 0x803018, 0xD87840, 0xFFE0B8}};
static const Ramp oak = {.keys = {0x1A0C08, 0x5C3216, 0xA06830, 0xE4B068}};
static const Ramp walnut = {.keys = {0x1A0808, 0x582010, 0xA44C1C, 0xF0A458}};
static const Ramp straw = {.keys = {0x24140A, 0x74501C, 0xC09844, 0xF8E498}};
static const Ramp marble = {.keys = {0x1C1A24, 0x666068, 0xB4ACA0, 0xF8F0DC}};
static const Ramp clay = {.keys = {0x240C0C, 0x7C341C, 0xC86C38, 0xF8B878}};
static const Ramp bone = {.keys = {0x241814, 0x847054, 0xD8C8A0, 0xFFFCE8}};
static const Ramp red = {.keys = {0x20040E, 0x740C1C, 0xC82428, 0xFF9070}};

static const Ramp green = {.keys = {0x04180E, 0x0C5C34, 0x28B058, 0xD0FFC0}};
static const Ramp blue = {.keys = {0x080C30, 0x1440A8, 0x3C98F0, 0xE0F8FF}};
static const Ramp water = {.keys = {0x0A1824, 0x1C4868, 0x488CB0, 0xD0F0F8}};
static const Ramp leaf = {.keys = {0x06160E, 0x1A4C20, 0x4C9030, 0xC0E068}};
static const Ramp roast = {.keys = {0x280A06, 0x88340C, 0xDC8428, 0xFFE098}};
static const Ramp flesh = {.keys = {0x28060E, 0x801828, 0xCC5858, 0xFFC0A8}};
static const Ramp snow = {.keys = {0x283860, 0x7890C0, 0xD0E0F4, 0xFFFFFF}};
static const Ramp ice = {.keys = {0x0C2050, 0x2868B0, 0x78C8EC, 0xF0FFFF}};
static const Ramp verdigris = {.keys = {0x081A1C, 0x1C5850, 0x48A488, 0xC0F0D0}};
static const Ramp limestone = {.keys = {0x241C1C, 0x74644C, 0xC0AC84, 0xF8ECC8}};
static const Ramp bark = {.keys = {0x100A0A, 0x38261A, 0x6C5034, 0xAC8C60}};
static const Ramp lamplight = {.keys = {0xC86410, 0xF8B038, 0xFFE898, 0xFFFFF4}, .glows = true};
static const Ramp life = {.keys = {0x700C68, 0xE02890, 0xFF88B8, 0xFFFFFF}, .glows = true};
static const Ramp venom = {.keys = {0x0C6018, 0x38C020, 0xA8F840, 0xF8FFD0}, .glows = true};

#define FINISH_GEM .gloss = 0.8F, .sharpness = 24, .tone = 0.14F, .prominence = 0.9F

const Surface prop_iron = {&iron, .gloss = 0.6F, .sharpness = 16, .mirror = 0.25F, .tone = 0.05F};
const Surface prop_gunmetal = {
    &blued,         .gloss = 0.75F, .sharpness = 14,         .mirror = 0.25F,
    .tone = -0.03F, .grain = 0.04F, .grain_size = {3, 3, 30}};
const Surface prop_silver = {&silver, FINISH_METAL, .tone = 0.04F};
const Surface prop_gold = {&gold, FINISH_METAL, .tone = 0.04F, .prominence = 0.4F};
const Surface prop_copper = {&copper, FINISH_METAL, .tone = 0.04F};

const Surface prop_staves = {&oak, FINISH_LEATHER, .grain = 0.12F, .grain_size = {1.5F, 14, 1.5F}};
const Surface prop_planks = {&oak, FINISH_LEATHER, .grain = 0.12F, .grain_size = {16, 1.5F, 2}};
const Surface prop_walnut = {&walnut, .gloss = 0.35F, .sharpness = 16, .grain = 0.13F,
                             .grain_size = {3, 2.5F, 45}};
const Surface prop_maple = {&oak,          .gloss = 0.35F, .sharpness = 16,
                            .tone = 0.12F, .grain = 0.11F, .grain_size = {3, 2.5F, 45}};
const Surface prop_wicker = {&straw, FINISH_LEATHER};
const Surface prop_straw = {&straw, .tone = 0.08F, .grain = 0.25F, .grain_size = {4, 1, 1}};

const Surface prop_marble = {&marble, FINISH_LEATHER, .tone = 0.05F, .grain = 0.07F,
                             .grain_size = {4, 6, 4}};
const Surface prop_rock = {&ramp_stone, .tone = 0.08F, .grain = 0.14F, .grain_size = {3, 3, 3}};
const Surface prop_clay = {&clay, FINISH_LEATHER, .tone = 0.04F};
const Surface prop_china = {&ramp_mask, FINISH_ENAMEL, .tone = 0.16F};
const Surface prop_bone = {&bone, FINISH_LEATHER, .tone = 0.16F, .unshadowed = true};
const Surface prop_wax = {&bone, .tone = 0.32F, .unshadowed = true};

const Surface prop_linen = {&ramp_mask, FINISH_CLOTH, .tone = 0.18F};
const Surface prop_velvet = {&red, FINISH_CLOTH, .tone = 0.05F};
const Surface prop_olive = {&ramp_olive, FINISH_CLOTH, .tone = 0.06F};
const Surface prop_green_paint = {&ramp_olive, FINISH_ENAMEL, .tone = 0.06F, .grain = 0.07F,
                                  .grain_size = {2, 9, 2}};
const Surface prop_red_paint = {&red, FINISH_ENAMEL, .tone = 0.08F};
const Surface prop_yellow_paint = {&gold, FINISH_ENAMEL, .tone = 0.1F};

const Surface prop_ruby = {&red, FINISH_GEM};
const Surface prop_emerald = {&green, FINISH_GEM};
const Surface prop_sapphire = {&blue, FINISH_GEM};
const Surface prop_water = {&water, .gloss = 0.5F, .sharpness = 20, .grain = 0.14F,
                            .grain_size = {9, 3, 3}};

const Surface prop_leaf = {&leaf, FINISH_LEATHER, .tone = 0.08F};
const Surface prop_dead_leaf = {&straw, FINISH_CLOTH, .tone = -0.03F};
const Surface prop_roast = {&roast, .gloss = 0.5F, .sharpness = 18, .grain = 0.08F,
                            .grain_size = {2, 2, 2}};
const Surface prop_flesh = {&flesh, .gloss = 0.5F, .sharpness = 20};

const Surface prop_lamp_glass = {&lamplight, .tone = 0.1F};
const Surface prop_cold_glass = {&ramp_cold_fire, .tone = -0.25F};
const Surface prop_life_glow = {&life, .tone = -0.2F};
const Surface prop_venom = {&venom, .tone = -0.1F};
const Surface prop_embers = {&ramp_fire, .tone = -0.3F, .grain = 0.4F, .grain_size = {2, 2, 2}};

const Surface prop_molten = {&ramp_fire, .tone = -0.22F, .grain = 0.25F, .grain_size = {4, 4, 4}};
const Surface prop_crust = {&iron,
                            FINISH_LEATHER,
                            .tone = -0.08F,
                            .cracks = &prop_molten,
                            .crack_spacing = 8,
                            .crack_width = 1.1F};
const Surface prop_broken_rock = {&ramp_stone, .tone = -0.05F, .facets = 1.5F};

const Surface prop_snow = {&snow, .tone = 0.24F, .grain = 0.05F, .grain_size = {3, 3, 3}};
const Surface prop_ice = {&ice,
                          .gloss = 0.4F,
                          .sharpness = 10,
                          .tone = 0.08F,
                          .grain = 0.1F,
                          .grain_size = {5, 22, 5},
                          .unshadowed = true};
const Surface prop_verdigris = {&verdigris, FINISH_ENAMEL, .tone = 0.03F, .grain = 0.13F,
                                .grain_size = {3, 14, 3}};
const Surface prop_limestone = {&limestone, .tone = 0.1F, .grain = 0.12F, .grain_size = {3, 3, 3}};
const Surface prop_bark = {&bark, .tone = 0.08F, .grain = 0.3F, .grain_size = {1.8F, 9, 1.8F}};
const Surface prop_burlap = {&limestone, .tone = 0.08F, .grain = 0.1F, .grain_size = {1, 1, 1}};

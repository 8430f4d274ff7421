// How blocks, plates and boards are laid in the valley and under the ice.
#include "finishes.h"
#include "layers.h"
#include "tints.h"

// clang-format off

static const char dressed[] = "aaaaaabbbbbccccc"
                              "dddeeeeefffffffd"
                              "ghhhhhhiiiiiiggg"
                              "jjjjkkkkkkllllll";

static const char setts[] = "aabccdde"
                            "fgbhhije"
                            "fgkklijm"
                            "nooplqqm"
                            "nrspttuv"
                            "wrsxxyuv"
                            "wzzAByGC"
                            "DDEABFFC";

static const Ramp ashlar_grey = {.keys = {0x362E28, 0x847864, 0xBEB294, 0xF0E8D0}};
static const Ramp patina_blue = {.keys = {0x0A181A, 0x28544E, 0x508E80, 0xACD8C8}};
static const Ramp paving_buff = {.keys = {0x2C2620, 0x6C6250, 0x988C74, 0xC8BC9C}};
static const Ramp paving_grey = {.keys = {0x2A2622, 0x666054, 0x908878, 0xC0B8A0}};
static const Ramp tar = {.keys = {0x080608, 0x261E1A, 0x4C3C2E, 0x98805C}};

const Masonry bond_ashlar = {
    .plan = dressed, .across = 16, .down = 4, .shift = {12, 0},
    .ramps = {&tint_ashlar, &tint_ashlar, &ashlar_grey},
    .mortar = &tint_ashlar, .mortar_tone = -0.16F,
    .joint = 1.2F, .corner = 1.8F, .bevel = 2.2F, .rise = 1.4F, .warp = 0.5F, .chips = 1.3F,
    .tilt = 0.012F, .tone = 0.16F, .tone_spread = 0.055F, .finish = finish_bedded, .seed = 5};

const Masonry bond_weatherboards = {
    .across = 1, .down = 8, .stagger = 0.375F, .shift = {8, 0},
    .ramps = {&tint_driftwood}, .mortar = &tint_driftwood, .mortar_tone = -0.3F,
    .joint = 1, .bevel = 1.2F, .rise = 0.8F, .warp = 0.5F, .chips = 0.8F,
    .tone = 0.06F, .tone_spread = 0.08F, .finish = finish_grain_across, .seed = 9};

const Masonry bond_strakes = {
    .across = 1, .down = 6, .stagger = 0.5F, .shift = {32, 0},
    .ramps = {&tar}, .mortar = &tar, .mortar_tone = -0.35F,
    .joint = 1.4F, .bevel = 3, .rise = 1.5F, .chips = 0.4F,
    .tone = 0.06F, .tone_spread = 0.05F, .finish = finish_grain_across, .seed = 2};

const Masonry bond_verdigris = {
    .across = 2, .down = 2, .stagger = 0.5F, .shift = {16, 0},
    .ramps = {&tint_patina, &patina_blue}, .mortar = &tint_copper, .mortar_tone = -0.2F,
    .joint = 1.2F, .corner = 1.5F, .bevel = 2, .rise = 1.4F,
    .tilt = 0.01F, .tone = 0.08F, .tone_spread = 0.04F, .finish = finish_patina, .seed = 4};

const Masonry bond_alabaster = {
    .across = 2, .down = 4, .stagger = 0.5F,
    .ramps = {&tint_alabaster}, .mortar = &tint_alabaster, .mortar_tone = -0.08F,
    .joint = 0.9F, .bevel = 1.5F, .rise = 0.7F,
    .tone = 0.19F, .tone_spread = 0.02F, .finish = finish_polished, .seed = 3};

const Masonry bond_brass = {
    .across = 2, .down = 2,
    .ramps = {&tint_old_brass}, .mortar = &tint_bronze, .mortar_tone = -0.25F,
    .joint = 1.2F, .corner = 1.5F, .bevel = 2, .rise = 1.3F,
    .tone = 0.07F, .tone_spread = 0.02F, .finish = finish_painted, .seed = 2};

const Masonry bond_paving = {
    .plan = setts, .across = 8, .down = 8, .shift = {5, 7},
    .ramps = {&paving_buff, &paving_grey}, .mortar = &tint_stone_old, .mortar_tone = -0.16F,
    .joint = 1.3F, .corner = 3, .bevel = 2.5F, .rise = 0.9F, .warp = 1, .chips = 1,
    .tilt = 0.012F, .tone = 0.09F, .tone_spread = 0.06F, .finish = finish_worn, .seed = 7};

const Masonry bond_deck = {
    .across = 1, .down = 8, .stagger = 0.375F, .shift = {8, 0},
    .ramps = {&tint_wood_pale}, .mortar = &tar, .mortar_tone = -0.2F,
    .joint = 1.6F, .bevel = 1, .rise = 0.4F,
    .tone = 0.14F, .tone_spread = 0.06F, .finish = finish_grain_across, .seed = 11};
// clang-format on

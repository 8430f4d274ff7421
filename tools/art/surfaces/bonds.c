// Every way in which the fortress's blocks, bricks, tiles and boards are laid.
#include "finishes.h"
#include "layers.h"
#include "tints.h"

// clang-format off

// No joint runs the whole way down any of these plans, which would show as a stripe.
static const char interlocking[] = "aabbbbeeee"
                                   "aaccdddfff"
                                   "aaccdddfff"
                                   "ggcchhhfff"
                                   "jiiihhhkkj"
                                   "jiiillmmmj"
                                   "oonnnnmmmo"
                                   "oonnnnmmmo"
                                   "ppnnnneeee"
                                   "ppbbbbeeee";

static const char coursed[] = "aaaaabbbbccccccc"
                              "ddeeeeeefffffddd"
                              "gggghhhhhhhiiiig"
                              "jkkkkkkllllllljj"
                              "mmmnnnnnnoooommm"
                              "pppppqqqqqqrrrrr";

static const char paving[] = "aabbdda"
                             "gfffddg"
                             "hfffihh"
                             "hfffihh"
                             "hjccchh"
                             "kjcccek"
                             "aacccea";

const Masonry bond_stone = {
    .plan = interlocking, .across = 10, .down = 10, .shift = {7, 0},
    .ramps = {&ramp_stone, &tint_stone_warm, &ramp_stone, &tint_stone_cool},
    .mortar = &ramp_stone, .mortar_tone = -0.24F,
    .joint = 1.5F, .corner = 3, .bevel = 3.2F, .rise = 2.4F, .warp = 1.7F, .chips = 1.2F,
    .tilt = 0.04F, .tone = 0.08F, .tone_spread = 0.06F, .finish = finish_hewn, .seed = 3};

const Masonry bond_stone_rough = {
    .rubble = true, .across = 4, .down = 6,
    .ramps = {&ramp_stone, &tint_stone_warm, &ramp_stone, &tint_stone_cool},
    .mortar = &tint_mortar, .mortar_tone = -0.17F,
    .joint = 1.4F, .corner = 4, .bevel = 5, .rise = 3.2F, .warp = 2, .chips = 1,
    .tilt = 0.05F, .tone = 0.06F, .tone_spread = 0.06F, .finish = finish_craggy, .seed = 8};

const Masonry bond_stone_old = {
    .plan = coursed, .across = 16, .down = 6,
    .ramps = {&tint_stone_old},
    .mortar = &tint_moss, .mortar_tone = -0.15F,
    .joint = 1.5F, .corner = 5, .bevel = 3.5F, .rise = 2.4F, .warp = 2.2F, .chips = 3,
    .tilt = 0.05F, .tone = 0.05F, .tone_spread = 0.06F, .finish = finish_hewn, .seed = 5};

const Masonry bond_brick = {
    .across = 5, .down = 12, .stagger = 0.5F, .shift = {6, 0},
    .ramps = {&ramp_brick, &ramp_brick, &ramp_brick, &tint_brick_dark, &tint_brick_pale},
    .mortar = &tint_mortar, .mortar_tone = -0.02F,
    .joint = 1.6F, .corner = 1.2F, .bevel = 1.4F, .rise = 1.2F, .warp = 0.6F, .chips = 0.9F,
    .tilt = 0.02F, .tone = 0.09F, .tone_spread = 0.07F, .finish = finish_fired, .seed = 2};

const Masonry bond_brick_motley = {
    .across = 5, .down = 12, .stagger = 0.5F, .shift = {6, 0},
    .ramps = {&ramp_brick, &tint_sandstone_red, &tint_brick_pale, &tint_brick_dark,
              &tint_stone_warm, &tint_cave},
    .mortar = &tint_mortar,
    .joint = 1.6F, .corner = 1.5F, .bevel = 1.4F, .rise = 1.3F, .warp = 0.9F, .chips = 1.2F,
    .tilt = 0.03F, .tone = 0.05F, .tone_spread = 0.06F, .finish = finish_fired, .seed = 6};

const Masonry bond_dungeon = {
    .plan = coursed, .across = 16, .down = 6, .shift = {4, 0},
    .ramps = {&tint_dungeon, &tint_dungeon, &tint_dungeon_grey},
    .mortar = &tint_dungeon, .mortar_tone = -0.15F,
    .joint = 1.5F, .corner = 3.5F, .bevel = 4, .rise = 3, .warp = 1.6F, .chips = 1.4F,
    .tilt = 0.04F, .tone = 0.11F, .tone_spread = 0.06F, .finish = finish_hewn, .seed = 4};

const Masonry bond_dungeon_rough = {
    .rubble = true, .across = 4, .down = 6,
    .ramps = {&tint_dungeon, &tint_dungeon, &tint_dungeon_grey},
    .mortar = &tint_dungeon, .mortar_tone = -0.15F,
    .joint = 1.3F, .corner = 5, .bevel = 5, .rise = 3.4F, .warp = 2.4F, .chips = 1.2F,
    .tilt = 0.05F, .tone = 0.08F, .tone_spread = 0.06F, .finish = finish_craggy, .seed = 12};

const Masonry bond_sandstone = {
    .across = 3, .down = 6, .stagger = 0.5F, .shift = {10, 0},
    .ramps = {&tint_sandstone},
    .mortar = &tint_sandstone, .mortar_tone = -0.2F,
    .joint = 1.2F, .corner = 1.5F, .bevel = 2, .rise = 1.5F, .warp = 0.5F, .chips = 1.3F,
    .tilt = 0.015F, .tone = 0.07F, .tone_spread = 0.08F, .finish = finish_bedded, .seed = 7};

const Masonry bond_sandstone_rough = {
    .plan = interlocking, .across = 10, .down = 10, .shift = {40, 48},
    .ramps = {&tint_sandstone, &tint_sandstone, &tint_sandstone_red},
    .mortar = &tint_sandstone, .mortar_tone = -0.18F,
    .joint = 1.4F, .corner = 4, .bevel = 4, .rise = 2.8F, .warp = 2.4F, .chips = 2,
    .tilt = 0.05F, .tone = 0.05F, .tone_spread = 0.05F, .finish = finish_craggy, .seed = 9};

const Masonry bond_crystal = {
    .rubble = true, .across = 5, .down = 4,
    .ramps = {&tint_crystal},
    .mortar = &tint_crystal, .mortar_tone = -0.2F,
    .joint = 0.4F, .bevel = 7, .rise = 4, .warp = 1.5F, .chips = 0.5F,
    .tilt = 0.14F, .tone = 0.1F, .tone_spread = 0.03F, .finish = finish_craggy, .seed = 14};

const Masonry bond_cave = {
    .rubble = true, .across = 3, .down = 6,
    .ramps = {&tint_cave},
    .mortar = &tint_cave, .mortar_tone = -0.1F,
    .corner = 2, .bevel = 6, .rise = 3.5F, .warp = 6, .chips = 0.6F,
    .tilt = 0.14F, .tone = 0.15F, .tone_spread = 0.03F, .finish = finish_craggy, .seed = 17};

const Masonry bond_fieldstone = {
    .rubble = true, .across = 5, .down = 6,
    .ramps = {&tint_stone_cool, &tint_stone_warm, &tint_cave, &tint_stone_old, &tint_sandstone},
    .mortar = &tint_mortar, .mortar_tone = 0.04F,
    .joint = 2.2F, .corner = 4, .bevel = 4, .rise = 2.6F, .warp = 1.5F, .chips = 1,
    .tilt = 0.06F, .tone = 0.02F, .tone_spread = 0.07F, .finish = finish_craggy, .seed = 23};

const Masonry bond_rock = {
    .rubble = true, .across = 4, .down = 4,
    .ramps = {&tint_stone_cool},
    .mortar = &tint_stone_cool, .mortar_tone = -0.16F,
    .corner = 3, .bevel = 7, .rise = 3.5F, .warp = 7, .chips = 0.6F,
    .tilt = 0.14F, .tone = 0.02F, .tone_spread = 0.03F, .finish = finish_craggy, .seed = 29};

const Masonry bond_brick_violet = {
    .across = 5, .down = 12, .stagger = 0.5F, .shift = {6, 0},
    .ramps = {&tint_purple, &tint_purple, &tint_crystal},
    .mortar = &tint_mortar, .mortar_tone = -0.12F,
    .joint = 1.6F, .corner = 1.2F, .bevel = 1.4F, .rise = 1.2F, .warp = 0.6F, .chips = 0.9F,
    .tilt = 0.02F, .tone = 0.06F, .tone_spread = 0.07F, .finish = finish_fired, .seed = 2};

const Masonry bond_tile = {
    .across = 8, .down = 8,
    .ramps = {&tint_glaze, &tint_glaze, &tint_glaze_green},
    .mortar = &tint_mortar, .mortar_tone = 0.1F,
    .joint = 1.2F, .corner = 1, .bevel = 2, .rise = 1.1F, .chips = 0.3F,
    .tilt = 0.04F, .tone = 0.14F, .tone_spread = 0.05F, .finish = finish_glazed, .seed = 1};

const Masonry bond_marble = {
    .across = 2, .down = 3, .stagger = 0.5F, .shift = {0, 12},
    .ramps = {&tint_marble}, .mortar = &tint_marble, .mortar_tone = -0.2F,
    .joint = 0.9F, .bevel = 1.5F, .rise = 0.9F,
    .tone = 0.14F, .tone_spread = 0.02F, .finish = finish_marble, .seed = 2};

const Masonry bond_marble_green = {
    .across = 2, .down = 3, .stagger = 0.5F, .shift = {0, 12},
    .ramps = {&tint_marble_green}, .mortar = &ramp_brass,
    .joint = 0.9F, .bevel = 1.5F, .rise = 0.6F,
    .tone = 0.1F, .tone_spread = 0.02F, .finish = finish_marble, .seed = 3};

const Masonry bond_concrete = {
    .across = 2, .down = 2,
    .ramps = {&tint_concrete}, .mortar = &tint_concrete, .mortar_tone = -0.15F,
    .joint = 1, .bevel = 1.5F, .rise = 1.2F, .chips = 1.2F,
    .tone = 0.105F, .tone_spread = 0.015F, .finish = finish_cast, .seed = 1};

const Masonry bond_plates = {
    .across = 2, .down = 2,
    .ramps = {&tint_steel}, .mortar = &tint_iron, .mortar_tone = -0.2F,
    .joint = 1, .corner = 1, .bevel = 1.5F, .rise = 1.2F,
    .tone = 0.09F, .tone_spread = 0.02F, .finish = finish_painted, .seed = 1};

const Masonry bond_boards = {
    .across = 8, .down = 1,
    .ramps = {&tint_wood_pale}, .mortar = &tint_wood_dark, .mortar_tone = -0.2F,
    .joint = 0.8F, .bevel = 1.3F, .rise = 0.9F,
    .tone = 0.08F, .tone_spread = 0.05F, .finish = finish_grain_down, .seed = 4};

const Masonry bond_flagstones = {
    .plan = paving, .across = 7, .down = 7, .shift = {9, 11},
    .ramps = {&tint_flag, &tint_flag_warm}, .mortar = &tint_flag, .mortar_tone = -0.22F,
    .joint = 1.5F, .corner = 3, .bevel = 3, .rise = 1.1F, .warp = 1.5F, .chips = 1.4F,
    .tilt = 0.015F, .tone = 0.12F, .tone_spread = 0.04F, .finish = finish_worn, .seed = 5};

const Masonry bond_cobbles = {
    .rubble = true, .across = 7, .down = 8,
    .ramps = {&tint_flag, &tint_flag_warm}, .mortar = &tint_dirt, .mortar_tone = -0.08F,
    .joint = 1.2F, .corner = 5, .bevel = 6, .rise = 2, .warp = 0.8F,
    .tone = 0.08F, .tone_spread = 0.07F, .finish = finish_worn, .seed = 3};

const Masonry bond_planks = {
    .across = 1, .down = 8, .stagger = 0.375F, .shift = {8, 0},
    .ramps = {&tint_wood_worn}, .mortar = &tint_wood_worn, .mortar_tone = -0.3F,
    .joint = 1, .bevel = 1.4F, .rise = 0.6F, .chips = 0.3F,
    .tone = 0.04F, .tone_spread = 0.08F, .finish = finish_grain_across, .seed = 6};

const Masonry bond_checker = {
    .across = 2, .down = 2,
    .ramps = {&tint_ivory, &tint_slate}, .alternate = true, .mortar = &tint_flag,
    .mortar_tone = -0.1F, .joint = 1, .bevel = 1.5F, .rise = 0.6F, .chips = 0.4F,
    .tone = 0.02F, .finish = finish_marble, .seed = 4};

const Masonry bond_slabs = {
    .across = 2, .down = 2,
    .ramps = {&tint_flag}, .mortar = &tint_flag, .mortar_tone = -0.15F,
    .joint = 1.6F, .bevel = 2, .rise = 1, .chips = 1.5F,
    .tone = 0.13F, .tone_spread = 0.03F, .finish = finish_cast, .seed = 2};

const Masonry bond_vault = {
    .across = 3, .down = 4, .stagger = 0.5F, .shift = {10, 0},
    .ramps = {&tint_flag}, .mortar = &tint_flag, .mortar_tone = -0.12F,
    .joint = 1.4F, .corner = 2, .bevel = 3, .rise = 1.1F, .warp = 1.2F, .chips = 1.2F,
    .tilt = 0.02F, .tone = -0.01F, .tone_spread = 0.04F, .finish = finish_worn, .seed = 8};

const Masonry bond_cave_roof = {
    .rubble = true, .across = 4, .down = 4,
    .ramps = {&tint_dirt}, .mortar = &tint_dirt, .mortar_tone = -0.05F,
    .corner = 2, .bevel = 9, .rise = 2.5F, .warp = 7,
    .tilt = 0.08F, .tone = -0.02F, .tone_spread = 0.02F, .finish = finish_craggy, .seed = 21};
// clang-format on

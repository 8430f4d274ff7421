// The materials of the fortress, beyond the ramps that it shares with the figures.
#pragma once
#include "../ramp.h"

// Masonry. Those for floors and ceilings span less, so that they stay behind the walls.
extern const Ramp tint_stone_warm, tint_stone_cool, tint_stone_old, tint_mortar, tint_brick_dark,
    tint_brick_pale, tint_dungeon, tint_dungeon_grey, tint_sandstone, tint_sandstone_red,
    tint_crystal, tint_cave, tint_glaze, tint_glaze_green, tint_marble, tint_marble_green,
    tint_marble_red, tint_concrete, tint_flag, tint_flag_warm, tint_plaster, tint_ivory, tint_slate,
    tint_dirt, tint_snow, tint_grass;

// Metal, wood and cloth.
extern const Ramp tint_steel, tint_iron, tint_silver, tint_bronze, tint_rust, tint_olive,
    tint_hazard, tint_wood_dark, tint_wood_pale, tint_wood_worn, tint_crimson, tint_sable,
    tint_purple, tint_carpet, tint_thread, tint_paper, tint_bone;

// What grows, drips and spatters.
extern const Ramp tint_moss, tint_slime, tint_blood, tint_water;

// The river valley.
extern const Ramp tint_ashlar, tint_limewash, tint_driftwood, tint_sapwood, tint_copper,
    tint_patina, tint_leaf, tint_river;

// The kingdom under the ice.
extern const Ramp tint_ice, tint_glacier, tint_frost, tint_glass, tint_alabaster, tint_lapis,
    tint_old_brass;

// Things that glow.
extern const Ramp tint_lamp_ice, tint_lamp_red, tint_lamp_green, tint_lamp_amber, tint_lamp_violet,
    tint_lamp_teal, tint_lamp_white, tint_embers;

// The strength of a material's highlight: 0 is matt.
float tint_gloss(const Ramp *ramp);

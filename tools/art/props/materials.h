// What props and weapons are made of, beyond the sculptor's own surfaces.
#pragma once
#include "sculpt/surface.h"

extern const Ramp ramp_cold_fire, ramp_sorcery, ramp_olive;

extern const Surface prop_iron, prop_gunmetal, prop_silver, prop_gold, prop_copper;
extern const Surface prop_staves, prop_planks, prop_walnut, prop_maple, prop_wicker, prop_straw;
extern const Surface prop_marble, prop_rock, prop_clay, prop_china, prop_bone, prop_wax;
extern const Surface prop_linen, prop_velvet, prop_olive, prop_green_paint, prop_red_paint;
extern const Surface prop_yellow_paint, prop_ruby, prop_emerald, prop_sapphire, prop_water;
extern const Surface prop_leaf, prop_dead_leaf, prop_roast, prop_flesh;
extern const Surface prop_lamp_glass, prop_cold_glass, prop_life_glow, prop_venom, prop_embers;
extern const Surface prop_molten, prop_crust, prop_broken_rock;
extern const Surface prop_snow, prop_ice, prop_verdigris, prop_limestone, prop_bark, prop_burlap;

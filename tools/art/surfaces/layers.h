// What textures are made of. A base covers the whole relief. An overlay is drawn on a base and
// keeps off its left and right edges, so that a wall with an overlay joins the plain one.
#pragma once
#include "masonry.h"

typedef void Layer(Relief *relief);

// For designs whose x runs from the middle of the wall, and whose y runs down from its top.
#define ON_WALL .origin = {64, 0}
// For designs drawn about the very middle of a texture.
#define ON_MIDDLE .origin = {64, 64}

// bonds.c
extern const Masonry bond_stone, bond_stone_rough, bond_stone_old, bond_brick, bond_brick_motley;
extern const Masonry bond_dungeon, bond_dungeon_rough, bond_sandstone, bond_sandstone_rough;
extern const Masonry bond_crystal, bond_cave, bond_tile, bond_marble, bond_marble_green;
extern const Masonry bond_fieldstone, bond_rock, bond_brick_violet;
extern const Masonry bond_concrete, bond_plates, bond_boards;
extern const Masonry bond_flagstones, bond_cobbles, bond_planks, bond_checker, bond_slabs;
extern const Masonry bond_vault, bond_cave_roof;

// walls.c
Layer wall_wood, wall_panel, wall_steel, wall_concrete, wall_marble, wall_tile, wall_crystals;

// doors.c
Layer door_plain, door_gold_lock, door_silver_lock, door_sealed, door_jamb;

// lift.c
Layer lift_door, lift_side, lift_switch_ready, lift_switch_thrown, lift_entrance;

// hangings.c
Layer hang_portrait, hang_faceless, hang_crest, hang_shield, hang_wreath, hang_skull, hang_map;

// banners.c
Layer hang_red_banner, hang_black_banner, hang_purple_banner, hang_works_banner, hang_court_banner;
Layer hang_frozen_banner;

// signs.c
Layer sign_keep_out, sign_obey, sign_danger, sign_target, sign_no_flame, sign_poster;

// openings.c
Layer open_cell, open_cell_with_bones, open_niche, open_vent, open_grate, open_bars;

// windows.c
Layer window_on_dusk, window_on_night, window_on_day, window_stained, window_on_aurora;

// stains.c
Layer stain_moss, stain_slime, stain_cracks, stain_drips, stain_splash, stain_gore;

// flowing.c
Layer flow_furnace, flow_hearth, flow_torch, flow_drain, flow_vents, flow_portal;

// floors.c
Layer floor_carpet, floor_blue_carpet, floor_tread, floor_dirt, floor_snow, floor_grass,
    floor_worn_concrete;
Layer ceiling_beams, ceiling_girders, ceiling_coffers, ceiling_plaster;

// works.c
extern const Masonry bond_copper;
Layer wall_copper, wall_black_glass, wall_ice, floor_ice, floor_channel, flow_molten;
Layer floor_rails, floor_rails_north, floor_rails_crossing;

// bonds_abroad.c
extern const Masonry bond_ashlar, bond_weatherboards, bond_strakes, bond_verdigris, bond_alabaster;
extern const Masonry bond_brass, bond_paving, bond_deck;

// plank_doors.c
Layer door_oak, door_mine, door_plank, door_sluice;

// metal_doors.c
Layer door_cell, door_ward, door_minster, door_copper, open_railing;

// court_doors.c
Layer door_ice, door_glass, door_bone, door_brass;

// crags.c
Layer wall_snowy_rock, wall_cliff, wall_snowbank, wall_hedge, wall_pit_props, stain_frost;

// roofs.c
Layer roof_slates, roof_tiles;

// grounds.c
Layer floor_gold, floor_straw, floor_sawdust, floor_tile, floor_valley, ceiling_rib_vault;

// waters.c
Layer flow_shallows, flow_depths, flow_waterfall, flow_spout, stain_tide;

// timber.c
Layer wall_weatherboards, wall_hull, wall_logs;

// town.c
Layer wall_daub, wall_half_timber, town_window, town_shop;

// verdigris.c
Layer wall_verdigris, works_pipes, works_gauges, works_moulds, floor_copper, ceiling_copper;

// glacier.c
Layer wall_glacier, glacier_figure, ceiling_ice, open_ice_bars, flow_cold_fire;

// palace.c
extern const Masonry bond_marble_black;
Layer wall_black_marble, wall_alabaster, floor_mosaic, floor_black_glass;

// ossuary.c
Layer wall_bones, open_shrine, floor_bones;

// orrery.c
Layer wall_brass, flow_gears, orrery_chart, floor_brass, ceiling_stars;

// stonework.c
Layer stone_slit, stone_lit_window, stone_corbels, stone_blind_arch, stone_mooring, stone_ruin;

// shelves.c
Layer shelve_books, shelve_kegs, shelve_tools;

// hints.c
Layer hint_scratches, hint_chalk, hint_seam, hint_rune;

// relics.c
Layer relic_runes, relic_mask, relic_mirror;

// exits.c
Layer exit_wheel_ready, exit_wheel_thrown, exit_rune_ready, exit_rune_thrown;

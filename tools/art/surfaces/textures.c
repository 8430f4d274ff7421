#include "textures.h"

#include "layers.h"
#include "tiled.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const Masonry *bond; // laid first, if there is one
    Layer *layers[3];
    int frames; // 0 is a still picture
} Texture;

static const Texture textures[] = {
    {"stone", .bond = &bond_stone},
    {"stone-banner", .bond = &bond_stone, .layers = {hang_red_banner}},
    {"stone-portrait", .bond = &bond_stone, .layers = {hang_portrait}},
    {"stone-niche", .bond = &bond_stone, .layers = {open_niche}},
    {"stone-sign", .bond = &bond_stone, .layers = {sign_keep_out}},
    {"stone-mossy", .bond = &bond_stone, .layers = {stain_moss}},
    {"stone-slimy", .bond = &bond_stone, .layers = {stain_slime}},
    {"stone-torch", .bond = &bond_stone, .layers = {flow_torch}, .frames = 8},
    {"stone-rough", .bond = &bond_stone_rough},
    {"stone-old", .bond = &bond_stone_old},
    {"stone-frozen", .bond = &bond_stone, .layers = {stain_frost}},
    {"stone-frozen-banner", .bond = &bond_stone, .layers = {stain_frost, hang_frozen_banner}},
    {"stone-slit", .bond = &bond_stone, .layers = {stone_slit}},
    {"stone-window-lit", .bond = &bond_stone, .layers = {stone_lit_window}},
    {"stone-battlement", .bond = &bond_stone, .layers = {stone_corbels}},
    {"stone-scratched", .bond = &bond_stone, .layers = {hint_scratches}},
    {"window", .bond = &bond_stone, .layers = {window_on_dusk}},
    {"window-night", .bond = &bond_stone, .layers = {window_on_night}},
    {"window-day", .bond = &bond_stone, .layers = {window_on_day}},
    {"stained-glass", .bond = &bond_stone, .layers = {window_stained}},

    {"brick", .bond = &bond_brick},
    {"brick-banner", .bond = &bond_brick, .layers = {hang_black_banner}},
    {"brick-wreath", .bond = &bond_brick, .layers = {hang_wreath}},
    {"brick-motley", .bond = &bond_brick_motley},
    {"brick-violet", .bond = &bond_brick_violet},
    {"furnace", .bond = &bond_brick, .layers = {flow_furnace}, .frames = 8},

    {"dungeon", .bond = &bond_dungeon},
    {"dungeon-cell", .bond = &bond_dungeon, .layers = {open_cell}},
    {"dungeon-cell-bones", .bond = &bond_dungeon, .layers = {open_cell_with_bones}},
    {"dungeon-sign", .bond = &bond_dungeon, .layers = {sign_obey}},
    {"dungeon-drain", .bond = &bond_dungeon, .layers = {flow_drain}, .frames = 8},
    {"dungeon-rough", .bond = &bond_dungeon_rough},

    {"wood", .layers = {wall_wood}},
    {"wood-crest", .layers = {wall_wood, hang_crest}},
    {"wood-portrait", .layers = {wall_wood, hang_portrait}},
    {"wood-shield", .layers = {wall_wood, hang_shield}},
    {"wood-books", .layers = {wall_wood, shelve_books}},
    {"wood-hearth", .layers = {wall_wood, flow_hearth}, .frames = 8},
    {"panel", .bond = &bond_boards, .layers = {wall_panel}},
    {"target-board", .bond = &bond_stone, .layers = {sign_target}},

    {"steel", .bond = &bond_plates, .layers = {wall_steel}},
    {"steel-sign", .bond = &bond_plates, .layers = {wall_steel, sign_danger}},
    {"concrete", .bond = &bond_concrete, .layers = {wall_concrete}},
    {"concrete-vent", .bond = &bond_concrete, .layers = {wall_concrete, open_vent}},
    {"concrete-cracked", .bond = &bond_concrete, .layers = {wall_concrete, stain_cracks}},
    {"concrete-map", .bond = &bond_concrete, .layers = {wall_concrete, hang_map}},
    {"concrete-portrait", .bond = &bond_concrete, .layers = {wall_concrete, hang_portrait}},

    {"tile", .bond = &bond_tile, .layers = {wall_tile}},
    {"tile-skull", .bond = &bond_tile, .layers = {wall_tile, hang_skull}},
    {"tile-crest", .bond = &bond_tile, .layers = {wall_tile, hang_crest}},
    {"marble", .bond = &bond_marble, .layers = {wall_marble}},
    {"marble-banner", .bond = &bond_marble, .layers = {wall_marble, hang_purple_banner}},
    {"marble-veined", .bond = &bond_marble_green, .layers = {wall_marble}},
    {"marble-black", .bond = &bond_marble_black, .layers = {wall_black_marble}},
    {"marble-black-banner", .bond = &bond_marble_black,
     .layers = {wall_black_marble, hang_red_banner}},
    {"sandstone", .bond = &bond_sandstone},
    {"sandstone-rough", .bond = &bond_sandstone_rough},

    {"fieldstone", .bond = &bond_fieldstone},
    {"fieldstone-banner", .bond = &bond_fieldstone, .layers = {hang_red_banner}},
    {"rock", .bond = &bond_rock},
    {"rock-snowy", .layers = {wall_snowy_rock}},
    {"rock-timbered", .bond = &bond_rock, .layers = {wall_pit_props}},
    {"crystal", .bond = &bond_crystal, .layers = {wall_crystals}},
    {"crystal-stained", .bond = &bond_crystal, .layers = {wall_crystals, stain_splash}},
    {"cave", .bond = &bond_cave},
    {"cave-stained", .bond = &bond_cave, .layers = {stain_drips}},
    {"cave-splashed", .bond = &bond_cave, .layers = {stain_splash}},
    {"cave-bloody", .bond = &bond_cave, .layers = {stain_gore}},

    {"copper", .bond = &bond_copper, .layers = {wall_copper}},
    {"black-glass", .layers = {wall_black_glass}},
    {"black-glass-rune", .layers = {wall_black_glass, relic_runes}},
    {"black-glass-mask", .layers = {wall_black_glass, relic_mask}},
    {"black-glass-mirror", .layers = {wall_black_glass, relic_mirror}},
    {"ice", .layers = {wall_ice}},
    {"roof-slate", .layers = {roof_slates}},
    {"roof-tile", .layers = {roof_tiles}},

    {"ashlar", .bond = &bond_ashlar},
    {"ashlar-arch", .bond = &bond_ashlar, .layers = {stone_blind_arch}},
    {"ashlar-wet", .bond = &bond_ashlar, .layers = {stain_tide}},
    {"ashlar-banner", .bond = &bond_ashlar, .layers = {hang_works_banner}},
    {"ashlar-ring", .bond = &bond_ashlar, .layers = {stone_mooring}},
    {"ashlar-chalk", .bond = &bond_ashlar, .layers = {hint_chalk}},
    {"ashlar-spout", .bond = &bond_ashlar, .layers = {flow_spout}, .frames = 12},
    {"plaster", .layers = {wall_half_timber}},
    {"plaster-window", .layers = {wall_daub, town_window}},
    {"plaster-shop", .layers = {wall_daub, town_shop}},
    {"plaster-poster", .layers = {wall_daub, sign_poster}},
    {"planks", .bond = &bond_weatherboards, .layers = {wall_weatherboards}},
    {"planks-tools", .bond = &bond_weatherboards, .layers = {wall_weatherboards, shelve_tools}},
    {"planks-chalk", .bond = &bond_weatherboards, .layers = {wall_weatherboards, hint_chalk}},
    {"powder-racks", .bond = &bond_weatherboards, .layers = {wall_weatherboards, shelve_kegs}},
    {"powder-sign", .bond = &bond_weatherboards, .layers = {wall_weatherboards, sign_no_flame}},
    {"wood-logs", .layers = {wall_logs}},
    {"wood-hull", .bond = &bond_strakes, .layers = {wall_hull}},
    {"verdigris", .bond = &bond_verdigris, .layers = {wall_verdigris}},
    {"verdigris-pipes", .bond = &bond_verdigris, .layers = {wall_verdigris, works_pipes}},
    {"verdigris-gauge", .bond = &bond_verdigris, .layers = {wall_verdigris, works_gauges}},
    {"verdigris-moulds", .bond = &bond_verdigris, .layers = {wall_verdigris, works_moulds}},
    {"cliff", .layers = {wall_cliff}},
    {"hedge", .layers = {wall_hedge}},
    {"waterfall", .layers = {flow_waterfall}, .frames = 12},

    {"glacier", .layers = {wall_glacier}},
    {"glacier-figure", .layers = {wall_glacier, glacier_figure}},
    {"glacier-crack", .layers = {wall_glacier, hint_seam}},
    {"snowbank", .layers = {wall_snowbank}},
    {"alabaster", .bond = &bond_alabaster, .layers = {wall_alabaster}},
    {"alabaster-banner", .bond = &bond_alabaster, .layers = {wall_alabaster, hang_court_banner}},
    {"alabaster-window", .bond = &bond_alabaster, .layers = {wall_alabaster, window_on_aurora}},
    {"alabaster-portrait", .bond = &bond_alabaster, .layers = {wall_alabaster, hang_faceless}},
    {"alabaster-ruined", .bond = &bond_alabaster, .layers = {wall_alabaster, stone_ruin}},
    {"alabaster-rune", .bond = &bond_alabaster, .layers = {wall_alabaster, hint_rune}},
    {"bone-wall", .layers = {wall_bones}},
    {"bone-niche", .layers = {wall_bones, open_shrine}},
    {"brass", .bond = &bond_brass, .layers = {wall_brass}},
    {"brass-gears", .layers = {flow_gears}, .frames = 12},
    {"brass-stars", .bond = &bond_brass, .layers = {wall_brass, orrery_chart}},

    {"door", .layers = {door_plain}},
    {"door-gold", .layers = {door_gold_lock}},
    {"door-silver", .layers = {door_silver_lock}},
    {"door-sealed", .layers = {door_sealed}},
    {"door-oak", .layers = {door_oak}},
    {"door-cell", .layers = {door_cell}},
    {"door-mine", .layers = {door_mine}},
    {"door-ward", .layers = {door_ward}},
    {"door-minster", .layers = {door_minster}},
    {"door-plank", .layers = {door_plank}},
    {"door-copper", .layers = {door_copper}},
    {"door-sluice", .layers = {door_sluice}},
    {"door-ice", .layers = {door_ice}},
    {"door-glass", .layers = {door_glass}},
    {"door-bone", .layers = {door_bone}},
    {"door-brass", .layers = {door_brass}},
    {"door-frame", .layers = {door_jamb}},
    {"door-lift", .layers = {lift_door}},
    {"lift-entrance", .layers = {lift_entrance}},
    {"lift-rail", .layers = {lift_side}},
    {"lift-switch", .layers = {lift_switch_ready}},
    {"lift-switch-thrown", .layers = {lift_switch_thrown}},
    {"exit-wheel", .layers = {exit_wheel_ready}},
    {"exit-wheel-thrown", .layers = {exit_wheel_thrown}},
    {"exit-rune", .layers = {exit_rune_ready}},
    {"exit-rune-thrown", .layers = {exit_rune_thrown}},
    {"grate", .layers = {open_grate}},
    {"bars", .layers = {open_bars}},
    {"railing", .layers = {open_railing}},
    {"ice-bars", .layers = {open_ice_bars}},

    {"floor-flagstone", .bond = &bond_flagstones},
    {"floor-cobble", .bond = &bond_cobbles},
    {"floor-planks", .bond = &bond_planks},
    {"floor-checker", .bond = &bond_checker},
    {"floor-concrete", .bond = &bond_slabs, .layers = {floor_worn_concrete}},
    {"floor-carpet", .layers = {floor_carpet}},
    {"floor-steel", .layers = {floor_tread}},
    {"floor-dirt", .layers = {floor_dirt}},
    {"floor-snow", .layers = {floor_snow}},
    {"floor-grass", .layers = {floor_grass}},
    {"floor-ice", .layers = {floor_ice}},
    {"floor-rails", .layers = {floor_rails}},
    {"floor-rails-north", .layers = {floor_rails_north}},
    {"floor-rails-crossing", .layers = {floor_rails_crossing}},
    {"floor-channel", .layers = {floor_channel}},
    {"floor-molten", .layers = {flow_molten}, .frames = 8},
    {"floor-vents", .layers = {flow_vents}, .frames = 8},
    {"floor-portal", .bond = &bond_flagstones, .layers = {flow_portal}, .frames = 8},
    {"floor-gold", .layers = {floor_gold}},
    {"floor-tile", .layers = {floor_tile}},
    {"floor-straw", .bond = &bond_flagstones, .layers = {floor_straw}},
    {"floor-water", .layers = {flow_shallows}, .frames = 16},
    {"floor-deep-water", .layers = {flow_depths}, .frames = 16},
    {"floor-paving", .bond = &bond_paving},
    {"floor-deck-planks", .bond = &bond_deck},
    {"floor-sawdust", .bond = &bond_deck, .layers = {floor_sawdust}},
    {"floor-copper", .layers = {floor_copper}},
    {"floor-valley", .layers = {floor_valley}},
    {"floor-black-glass", .layers = {floor_black_glass}},
    {"floor-mosaic", .layers = {floor_mosaic}},
    {"floor-bones", .layers = {floor_bones}},
    {"floor-brass", .layers = {floor_brass}},
    {"floor-blue-carpet", .layers = {floor_blue_carpet}},
    {"floor-cold-fire", .layers = {flow_cold_fire}, .frames = 8},

    {"ceiling-stone", .bond = &bond_vault},
    {"ceiling-cave", .bond = &bond_cave_roof},
    {"ceiling-beams", .bond = &bond_planks, .layers = {ceiling_beams}},
    {"ceiling-steel", .bond = &bond_plates, .layers = {ceiling_girders}},
    {"ceiling-coffered", .layers = {ceiling_coffers}},
    {"ceiling-plaster", .layers = {ceiling_plaster}},
    {"ceiling-vault", .layers = {ceiling_rib_vault}},
    {"ceiling-copper", .layers = {ceiling_copper}},
    {"ceiling-ice", .layers = {ceiling_ice}},
    {"ceiling-stars", .layers = {ceiling_stars}},
};

static Canvas draw_texture(const Texture *texture)
{
    int frames = max_int(texture->frames, 1);
    Canvas strip = canvas_new_strip(TILE, frames);
    for (int frame = 0; frame < frames; frame++) {
        Relief relief = relief_new(TILE, TILE, true);
        relief.phase = (float)frame / frames;
        if (texture->bond)
            masonry_lay(&relief, texture->bond);
        for (int i = 0; i < COUNT_OF(texture->layers) && texture->layers[i]; i++)
            texture->layers[i](&relief);
        Canvas picture = relief_develop(&relief);
        canvas_paste_frame(&strip, &picture, frame);
        canvas_free(&picture);
    }
    return strip;
}

bool textures_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(textures); i++) {
        char name[64];
        snprintf(name, sizeof name, "textures/%s", textures[i].name);
        if (order_wants(order, name) &&
            !order_deliver(order, name, draw_texture(&textures[i]), error))
            return false;
    }
    return true;
}

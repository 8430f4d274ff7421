// Portraits, arms and trophies.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static void paint_storm(Spot *spot, Point at)
{
    float from_head = point_length((Point){at.x - 64, at.y - 48});
    spot->tone += 0.3F - from_head / 75 + 0.12F * tiled_rough(at, 6, 12, 8);
}

static const Mark tyrant[] = {
    {BOX(-32, 17, 32, 101), .ramp = &tint_crimson, .level = 2, .finish = paint_storm},
    {POLYGON(-32, 101, -31, 80, -12, 68, 12, 68, 31, 80, 32, 101), .ramp = &ramp_armour,
     .tone = 0.05F, .level = 2, .dome = 4, .bevel = 14},
    {STROKE(0, 78, 0.8F, 0, 100, 0.8F), .ramp = &ramp_brass},
    {OVAL(28, 88, 10, 7), .ramp = &tint_steel, .tone = -0.05F, .level = 3, .dome = 3, .edged = true,
     .mirror = true},
    {OVAL(25, 79, 12, 9), .ramp = &ramp_brass, .level = 4, .dome = 2, .edged = true,
     .mirror = true},
    {OVAL(25, 77.5F, 10, 7.5F), .ramp = &tint_steel, .dome = 3, .mirror = true},
    {STROKE(13, 78, 1.2F, 8, 86, 1.2F, 0, 89, 1.2F), .ramp = &ramp_brass, .dome = 1,
     .mirror = true},
    {DISC(0, 92, 4.5F), .ramp = &ramp_brass, .dome = 2, .edged = true},
    {DISC(0, 92, 2.2F), .ramp = &tint_crimson, .tone = 0.25F, .dome = 1},
    {STROKE(12, 43, 4, 21, 39, 3.4F, 25, 31, 2.2F, 23, 22, 0.5F), .ramp = &ramp_brass,
     .level = 2.5F, .dome = 2.4F, .edged = true, .mirror = true},
    {ROUNDED(-17, 33, 17, 73, 11), .ramp = &ramp_armour, .level = 3.5F, .dome = 2.5F, .bevel = 6},
};

static const Mark tyrant_regalia[] = {
    {BOX(-14, 31, 14, 43), .ramp = &ramp_brass, .tone = 0.1F, .only = &ramp_mask},
    {DISC(0, 39.5F, 1.8F), .ramp = &tint_crimson, .tone = 0.2F},
    {BOX(5, 49, 8, 51), .ramp = &tint_lamp_red, .tone = 0.15F, .mirror = true},
};

static const Mark gilt_frame[] = {
    {BOX(-40, 9, 40, 109), .ramp = &ramp_brass, .tone = -0.04F, .level = 3, .dome = 2.2F,
     .bevel = 2.5F, .band = 9},
    {BOX(-37, 12, 37, 106), .tone = -0.14F, .dome = -1, .band = 3.5F},
    {DISC(35.3F, 21, 1.4F), .tone = 0.2F, .dome = 1.3F, .times = 20, .step = {0, 4},
     .mirror = true},
    {DISC(-28, 13.7F, 1.4F), .tone = 0.2F, .dome = 1.3F, .times = 15, .step = {4, 0}},
    {DISC(-28, 104.3F, 1.4F), .tone = 0.2F, .dome = 1.3F, .times = 15, .step = {4, 0}},
    {ROUNDED(30, 7, 42, 19, 3), .ramp = &ramp_brass, .level = 5, .rise = 3, .edged = true,
     .times = 2, .step = {0, 92}, .mirror = true},
};

void hang_portrait(Relief *relief)
{
    DRAW(relief, tyrant, ON_WALL);
    emblem_mask(relief, &ramp_mask, 3, (Placing){.origin = {64, 52}, .scale = 0.85F});
    DRAW(relief, tyrant_regalia, ON_WALL);
    DRAW(relief, gilt_frame, ON_WALL);
}

static const Mark courtier[] = {
    {BOX(-32, 17, 32, 101), .ramp = &tint_dungeon, .tone = -0.08F, .level = 2,
     .finish = paint_storm},
    {POLYGON(-32, 101, -27, 80, -10, 70, 10, 70, 27, 80, 32, 101), .ramp = &tint_lapis,
     .tone = 0.08F, .level = 2, .dome = 3, .bevel = 12},
    {STROKE(-22, 80, 3, 16, 101, 3), .ramp = &tint_crimson, .tone = 0.08F},
    {DISC(14, 87, 3.6F), .ramp = &tint_silver, .tone = 0.1F, .rise = 2},
    {DISC(13, 42, 6), .ramp = &tint_ivory, .tone = 0.1F, .level = 2, .dome = 2, .edged = true,
     .times = 3, .step = {1.5F, 8}, .mirror = true},
    {OVAL(0, 38, 14, 11), .ramp = &tint_ivory, .tone = 0.1F, .level = 2.5F, .dome = 3,
     .edged = true},
    {OVAL(-16, 70, 3.2F, 6), .ramp = &tint_frost, .tone = 0.2F, .level = 4, .dome = 1.5F,
     .edged = true, .times = 3, .step = {5.3F, 2}, .mirror = true},
    {OVAL(0, 75, 3.2F, 6), .ramp = &tint_frost, .tone = 0.2F, .level = 4, .dome = 1.5F,
     .edged = true},
    {STROKE(0, 46, 11, 0, 53, 10.5F, 0, 62, 7), .ramp = &ramp_skin, .tone = 0.2F, .level = 4,
     .swell = 2.5F, .edged = true},
};

void hang_faceless(Relief *relief)
{
    DRAW(relief, courtier, ON_WALL);
    DRAW(relief, gilt_frame, ON_WALL);
    relief_swap(relief, &ramp_brass, &tint_steel);
}

// Drawn about its middle, point up.
static const Mark sword[] = {
    {POLYGON(0, -60, 4, -51, 4, 36, -4, 36, -4, -51), .ramp = &tint_silver, .tone = 0.05F,
     .level = 3, .rise = 1.6F, .edged = true},
    {STROKE(0, 38, 2.3F, 0, 51, 2.3F), .ramp = &ramp_leather, .level = 3, .dome = 2, .edged = true},
    {STROKE(-11, 34, 1.8F, 0, 37, 2.6F, 11, 34, 1.8F), .ramp = &ramp_brass, .level = 4, .dome = 2,
     .edged = true},
    {DISC(0, 54, 3.8F), .ramp = &ramp_brass, .level = 3.5F, .dome = 3, .edged = true},
};

static const Mark halberd[] = {
    {STROKE(0, -48, 2, 0, 60, 2), .ramp = &tint_wood_pale, .tone = 0.1F, .level = 3, .dome = 2,
     .edged = true},
    {POLYGON(0, -64, 3, -52, 0, -46, -3, -52), .ramp = &tint_silver, .level = 3, .rise = 2},
    {POLYGON(-4, -45, 4, -45, 12, -53, 16, -46, 17, -40, 16, -34, 12, -27, 4, -36, -4, -36),
     .ramp = &tint_silver, .level = 4, .rise = 1.6F, .bevel = 3, .edged = true},
    {POLYGON(-4, -45, -12, -53, -16, -46, -17, -40, -16, -34, -12, -27, -4, -36),
     .ramp = &tint_silver, .level = 4, .rise = 1.6F, .bevel = 3, .edged = true},
};

#define HEATER                                                                                     \
    POLYGON(0, -33, 27, -28, 27, 0, 23, 14, 14, 27, 0, 37, -14, 27, -23, 14, -27, 0, -27, -28)

static const Mark heater_shield[] = {
    {HEATER, .ramp = &tint_crimson, .tone = 0.02F, .level = 6, .swell = 2.5F, .edged = true,
     .finish = finish_painted},
    {HEATER, .ramp = &ramp_brass, .tone = 0.04F, .dome = 1.6F, .band = 4},
};

void hang_crest(Relief *relief)
{
    DRAW(relief, sword, .origin = {64, 60}, .turns = 0.115F, .scale = 1.08F);
    DRAW(relief, sword, .origin = {64, 60}, .turns = -0.115F, .scale = 1.08F);
    DRAW(relief, heater_shield, .origin = {64, 58});
    emblem_mask(relief, &ramp_mask, 2.5F, (Placing){.origin = {64, 58}, .scale = 0.95F});
}

static const Mark round_shield[] = {
    {DISC(0, 0, 30), .ramp = &tint_bone, .tone = 0.06F, .level = 6, .swell = 2.5F, .edged = true,
     .finish = finish_grain_down},
    {POLYGON(0, 0, -27, 0, -24, -14, -14, -24, 0, -27), .ramp = &tint_crimson, .tone = 0.05F,
     .spin = 2, .finish = finish_grain_down},
    {DISC(0, 0, 30), .ramp = &tint_steel, .dome = 1.4F, .bevel = 1.5F, .band = 5.5F},
    {DISC(0, -27.2F, 1.5F), .ramp = &ramp_brass, .dome = 1.3F, .spin = 12},
    {DISC(0, 0, 11), .ramp = &tint_iron, .tone = 0.1F, .rise = 1, .bevel = 1, .edged = true},
    {DISC(0, 0, 8), .ramp = &ramp_brass, .dome = 6},
};

void hang_shield(Relief *relief)
{
    DRAW(relief, halberd, .origin = {64, 64}, .turns = 0.11F);
    DRAW(relief, halberd, .origin = {64, 64}, .turns = -0.11F);
    DRAW(relief, round_shield, .origin = {64, 66});
}

// A pair of leaves at the top of the wreath, pointing round it.
static const Mark laurel[] = {
    {STROKE(0, -32, 0.8F, 7, -36, 3.1F, 14, -38, 0.3F), .ramp = &ramp_brass, .tone = 0.05F,
     .level = 3, .rise = 2, .edged = true},
    {STROKE(0, -32, 0.8F, 6, -28, 2.8F, 12, -23, 0.3F), .ramp = &ramp_brass, .level = 3, .rise = 2,
     .edged = true},
};

static const Mark wreath_ribbon[] = {
    {POLYGON(1, 33, 7, 32, 20, 52, 13, 50, 11, 57), .ramp = &tint_crimson, .tone = 0.15F,
     .level = 4, .dome = 1.5F, .edged = true, .mirror = true},
    {OVAL(8, 33, 8, 4.5F), .ramp = &tint_crimson, .tone = 0.2F, .level = 5, .dome = 2,
     .edged = true, .mirror = true},
    {DISC(0, 33, 3.6F), .ramp = &tint_crimson, .tone = 0.2F, .level = 6, .dome = 2.5F,
     .edged = true},
};

void hang_wreath(Relief *relief)
{
    const Point middle = {64, 56};
    const Mark plaque = {DISC(0, 0, 33), .ramp = &tint_sable, .level = 1.5F, .finish = finish_cast};
    mark_draw(relief, &plaque, (Placing){.origin = middle});
    for (int i = 0; i < 8; i++) {
        float turns = -0.095F - 0.054F * i;
        DRAW(relief, laurel, .origin = middle, .turns = turns);
        DRAW(relief, laurel, .origin = middle, .turns = -turns, .flipped = true);
    }
    DRAW(relief, wreath_ribbon, .origin = middle);
    emblem_mask(relief, &ramp_mask, 3, (Placing){.origin = middle, .scale = 0.88F});
}

static const Mark skull_plaque[] = {
    {POLYGON(-20, -42, 20, -42, 42, -20, 42, 20, 20, 42, -20, 42, -42, 20, -42, -20),
     .ramp = &tint_bronze, .tone = 0.12F, .level = 2, .rise = 2, .bevel = 2, .edged = true},
    {DISC(0, 0, 38), .ramp = &tint_sable, .tone = -0.05F, .rise = -1.6F, .bevel = 1.5F,
     .finish = finish_cast},
    {DISC(17, -37, 1.8F), .ramp = &ramp_brass, .dome = 1.5F, .spin = 4, .mirror = true},
};

void hang_skull(Relief *relief)
{
    DRAW(relief, skull_plaque, .origin = {64, 54});
    emblem_bone(relief, (Placing){.origin = {64, 58}, .turns = 0.1F, .scale = 0.9F});
    emblem_bone(relief, (Placing){.origin = {64, 58}, .turns = -0.1F, .scale = 0.9F});
    emblem_skull(relief, (Placing){.origin = {64, 51}, .scale = 1.45F, .level = 4});
}

static void paint_chart(Spot *spot, Point at)
{
    float land = tiled_rough(at, 4, 4, 19) + (at.x - 42) / 70;
    spot->ramp = land < 0 ? &tint_water : &tint_paper;
    spot->tone = land < 0 ? 0.08F : 0.24F - 0.1F * floorf(land * 2.2F) / 2;
    if (fabsf(land) < 0.03F)
        spot->tone -= 0.4F;
    else if (land > 0.2F && fraction_of(land * 2.2F) < 0.07F)
        spot->tone -= 0.14F;
    if (wrap_int((int)at.x, 16) == 0 || wrap_int((int)at.y, 16) == 0)
        spot->tone -= 0.09F;
}

static const Mark war_map[] = {
    {BOX(-52, 14, 52, 90), .ramp = &ramp_wood, .tone = 0.05F, .level = 2.5F, .rise = 1.5F,
     .bevel = 1.5F, .edged = true, .finish = finish_grain_across},
    {BOX(-48, 18, 48, 86), .ramp = &tint_paper, .tone = 0.3F, .level = 3},
    {BOX(-46, 20, 46, 84), .finish = paint_chart},
    {POLYGON(12, 43, 12, 29, 15, 29, 15, 32, 18, 32, 18, 29, 21, 29, 21, 32, 24, 32, 24, 29, 27, 29,
             27, 43),
     .ramp = &tint_sable, .tone = -0.2F},
    {STROKE(9, 39, 1.6F, -2, 39, 1.4F, -12, 45, 1.2F), .ramp = &tint_crimson, .tone = 0.1F},
    {POLYGON(-18, 50, -15, 40, -8, 48), .ramp = &tint_crimson, .tone = 0.1F},
    {STROKE(18, 46, 1.6F, 14, 60, 1.4F, 3, 69, 1.2F), .ramp = &tint_crimson, .tone = 0.1F},
    {POLYGON(-4, 73, 1, 64, 6, 73), .ramp = &tint_crimson, .tone = 0.1F},
    {STROKE(26, 46, 1.6F, 33, 55, 1.4F, 35, 66, 1.2F), .ramp = &tint_crimson, .tone = 0.1F},
    {POLYGON(35, 74, 30, 65, 40, 65), .ramp = &tint_crimson, .tone = 0.1F},
    {POLYGON(-36, 63, -34, 71, -27, 73, -34, 75, -36, 82, -38, 75, -45, 73, -38, 71),
     .ramp = &tint_paper, .tone = 0.4F, .rise = 1},
    {DISC(45, 21, 1.8F), .ramp = &ramp_brass, .dome = 1.6F, .times = 2, .step = {0, 62},
     .mirror = true},
};

void hang_map(Relief *relief)
{
    DRAW(relief, war_map, ON_WALL);
}

// Doors of timber. Each has a dark frame or ironwork, so that it stands out from a wooden wall.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static void board_up(Relief *relief, const Ramp *wood, int boards, float roughness)
{
    const Masonry bond = {.across = boards,
                          .down = 1,
                          .ramps = {wood},
                          .mortar = &tint_wood_dark,
                          .mortar_tone = -0.4F,
                          .joint = 1 + roughness,
                          .bevel = 1.5F,
                          .rise = 1.2F,
                          .warp = roughness,
                          .chips = roughness,
                          .tone = 0.07F,
                          .tone_spread = 0.05F + 0.03F * roughness,
                          .finish = finish_grain_down,
                          .seed = boards};
    const Mark frame = {BOX(0, 0, TILE, TILE),  .ramp = &tint_iron, .level = 0.6F,
                        .rise = 1.2F,           .bevel = 1.2F,      .band = 6,
                        .finish = finish_forged};
    masonry_lay(relief, &bond);
    mark_draw(relief, &frame, (Placing){0});
}

#define IRON .ramp = &tint_iron, .tone = 0.06F, .edged = true, .finish = finish_forged

static const Mark strap_hinge[] = {
    {STROKE(8, 0, 2.2F, 18, -5, 2.2F, 21, -12, 1.9F, 15, -15, 1.6F, 12, -11, 2.2F), IRON,
     .level = 0.6F, .dome = 1.4F},
    {STROKE(8, 0, 2.2F, 18, 5, 2.2F, 21, 12, 1.9F, 15, 15, 1.6F, 12, 11, 2.2F), IRON, .level = 0.6F,
     .dome = 1.4F},
    {POLYGON(-60, -6, 34, -3, 39, -7, 52, 0, 39, 7, 34, 3, -60, 6), IRON, .level = 1, .rise = 1.3F,
     .bevel = 1.5F},
    {DISC(-50, 0, 2.2F), .ramp = &tint_steel, .tone = 0.1F, .dome = 1.7F, .times = 6,
     .step = {18.2F, 0}},
};

static const Mark ring_pull[] = {
    {POLYGON(0, -12, 12, 0, 0, 12, -12, 0), IRON, .level = 0.6F, .rise = 1.2F, .bevel = 1.5F},
    {DISC(0, 9, 11), .ramp = &ramp_brass, .level = 2.5F, .dome = 1.7F, .band = 3.4F, .edged = true},
    {DISC(0, -1, 3.6F), .ramp = &ramp_brass, .level = 3.5F, .dome = 2.2F, .edged = true},
};

void door_oak(Relief *relief)
{
    const Mark studs = {POLYGON(11, 61, 14, 64, 11, 67, 8, 64),
                        .ramp = &tint_iron,
                        .tone = 0.1F,
                        .rise = 2,
                        .times = 4,
                        .step = {21.3F, 0}};
    board_up(relief, &ramp_wood, 6, 0.2F);
    mark_draw(relief, &studs, (Placing){0});
    DRAW(relief, strap_hinge, .origin = {64, 27});
    DRAW(relief, strap_hinge, .origin = {64, 101});
    DRAW(relief, ring_pull, .origin = {102, 59});
}

static void draw_ledges(Relief *relief, const Ramp *wood, float tone)
{
    const Mark marks[] = {
        {POLYGON(-54, 98, 34, 30, 54, 30, -34, 98), .ramp = wood, .tone = tone, .level = 1.2F,
         .rise = 1.2F, .bevel = 1.3F, .ragged = 0.8F, .edged = true, .finish = finish_adzed},
        {BOX(-56, 16, 56, 31), .ramp = wood, .tone = tone, .level = 1.6F, .rise = 1.2F,
         .bevel = 1.3F, .ragged = 0.8F, .edged = true, .finish = finish_grain_across, .times = 2,
         .step = {0, 81}},
        {DISC(-48, 23.5F, 1.8F), .ramp = &tint_iron, .dome = 1.3F, .times = 5, .step = {24, 0}},
        {DISC(-48, 104.5F, 1.8F), .ramp = &tint_iron, .dome = 1.3F, .times = 5, .step = {24, 0}},
        {ROUNDED(39, 52, 51, 80, 3), IRON, .level = 0.6F, .rise = 1, .bevel = 1},
        {STROKE(45, 57, 2.2F, 45, 75, 2.2F), .ramp = &tint_steel, .tone = 0.15F, .level = 3.5F,
         .dome = 2},
    };
    DRAW(relief, marks, ON_WALL);
}

void door_mine(Relief *relief)
{
    board_up(relief, &tint_wood_worn, 5, 1.6F);
    draw_ledges(relief, &tint_wood_pale, 0.16F);
    emblem_rust(relief, (Point){40, 26}, 14);
    emblem_rust(relief, (Point){88, 107}, 12);
}

void door_plank(Relief *relief)
{
    static const Ramp blue_paint = {.keys = {0x0C1420, 0x244460, 0x48789C, 0xA0C4D4}};
    board_up(relief, &blue_paint, 7, 0.4F);
    draw_ledges(relief, &blue_paint, 0.2F);
    for (int i = 0; i < relief_count(relief); i++) {
        Point at = relief_point_of(relief, i);
        if (relief->spots[i].ramp == &blue_paint &&
            tiled_rough(at, 22, 6, 3) + 0.45F * eased(90, 128, at.y) > 0.52F)
            relief->spots[i].ramp = &tint_driftwood;
    }
}

static const Mark sluice_gear[] = {
    {BOX(-58, 0, 58, 20), .ramp = &tint_wood_pale, .tone = -0.04F, .level = 0.1F, .rise = 1.5F,
     .bevel = 2, .edged = true, .finish = finish_grain_across, .times = 6, .step = {0, 21.4F}},
    {BOX(52, -9, 66, 137), .ramp = &tint_iron, .tone = 0.08F, .level = 2, .rise = 1.5F,
     .bevel = 1.5F, .edged = true, .finish = finish_forged, .mirror = true},
    {DISC(58, 10, 2.4F), .ramp = &tint_steel, .dome = 1.8F, .times = 6, .step = {0, 21.4F},
     .mirror = true},
    {STROKE(52, 120, 3.5F, 0, 76, 3.5F), IRON, .level = 2, .rise = 1, .bevel = 1, .mirror = true},
    {BOX(-7, -9, 7, 112), IRON, .level = 3, .rise = 1, .bevel = 1},
    {BOX(-4, 2, 4, 6), .ramp = &tint_steel, .tone = 0.1F, .rise = 1.2F, .times = 14,
     .step = {0, 7.6F}},
};

static void soak_timber(Spot *spot, Point at)
{
    float wet = at.y + 14 * tiled_rough(at, 16, 2, 4);
    spot->tone -= 0.12F * eased(70, 90, wet);
    if (wet > 104 && spot->ramp == &tint_wood_pale)
        spot->ramp = &tint_moss;
}

void door_sluice(Relief *relief)
{
    board_up(relief, &tint_wood_dark, 1, 0);
    DRAW(relief, sluice_gear, ON_WALL);
    relief_finish(relief, soak_timber);
    emblem_handwheel(relief, &tint_crimson, (Placing){{64, 54}, .scale = 1.25F, .level = 3});
}

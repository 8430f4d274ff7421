// What masons build into a wall, and what is left of it in the end.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "openings.h"
#include "tiled.h"
#include "tints.h"

#define CUT(stone)                                                                                 \
    .ramp = (stone), .tone = 0.14F, .dome = 2, .bevel = 2, .ragged = 0.6F, .edged = true,          \
    .finish = finish_worn

static const Mark arrow_slit[] = {
    {BOX(0.3F, 10, 19, 31), CUT(&tint_stone_warm), .level = 0.6F, .times = 3, .step = {0, 43},
     .mirror = true},
    {BOX(0.3F, 31.5F, 27, 52.5F), CUT(&tint_stone_warm), .level = 0.6F, .times = 2, .step = {0, 43},
     .mirror = true},
    {STROKE(0, 25, 8, 0, 100, 9), .tone = -0.08F, .rise = -4, .bevel = 5},
    {STROKE(0, 25, 3, 0, 98, 3.2F, 0, 101, 5), .ramp = &tint_sable, .tone = -0.45F, .level = -5},
    {STROKE(0, 50, 2.6F, 14, 50, 2.6F, 16, 50, 4), .ramp = &tint_sable, .tone = -0.45F, .level = -5,
     .mirror = true},
};

void stone_slit(Relief *relief)
{
    DRAW(relief, arrow_slit, ON_WALL);
}

static void paint_lamplight(Spot *spot, Point at)
{
    spot->tone = 0.55F - point_length((Point){at.x - 64, 0.7F * (at.y - 80)}) / 75;
    finish_leaded(spot, at);
}

static const Mark mullions[] = {
    {BOX(-2.5F, 22, 2.5F, 100), .ramp = &tint_stone_warm, .level = -1, .dome = 2},
    {BOX(-26, 52, 26, 56), .ramp = &tint_stone_warm, .level = -1, .dome = 1.6F},
    {STROKE(-36, 101, 2, -20, 100, 2.6F, 10, 101, 1.6F, 36, 100, 2.4F), .ramp = &tint_snow,
     .tone = 0.15F, .level = 4, .dome = 1.4F, .ragged = 1},
};

void stone_lit_window(Relief *relief)
{
    arch_draw(relief, &(Arch){26, 48, 100, &tint_stone_warm, &tint_lamp_amber, paint_lamplight});
    DRAW(relief, mullions, ON_WALL);
}

static const Mark corbel_table[] = {
    {BOX(-90, 30, 90, 58), CUT(&ramp_stone), .level = 3},
    {STROKE(-48, 51, 10, -48, 64, 10), .ramp = &ramp_stone, .tone = -0.2F, .level = -2, .times = 4,
     .step = {32, 0}},
    {ROUNDED(-68, 70, -60, 85, 3), CUT(&tint_stone_warm), .level = 1, .times = 5, .step = {32, 0}},
    {ROUNDED(-69.5F, 63, -58.5F, 76, 3), CUT(&tint_stone_warm), .level = 2.5F, .times = 5,
     .step = {32, 0}},
    {ROUNDED(-71, 55, -57, 67, 2), CUT(&tint_stone_warm), .level = 4, .times = 5, .step = {32, 0}},
    {BOX(-79.7F, 6, -48.3F, 28), CUT(&tint_stone_warm), .level = 3, .times = 5, .step = {32, 0}},
    {BOX(-90, 27, 90, 34), CUT(&tint_stone_cool), .level = 5},
    {BOX(-90, -6, 90, 8), CUT(&tint_stone_cool), .level = 5},
    {BOX(-90, -9, 90, 4), .ramp = &tint_snow, .tone = 0.2F, .level = 7, .dome = 1, .ragged = 2.5F},
};

void stone_corbels(Relief *relief)
{
    DRAW(relief, corbel_table, ON_WALL);
}

static void brick_up(Spot *spot, Point at)
{
    int course = (int)(at.y / 12);
    float along = at.x / 22 + 0.5F * course;
    bool joint = fraction_of(at.y / 12) < 0.1F || fraction_of(along) < 0.055F;
    spot->tone = 0.08F * tiled_chance(9 * course + (int)along, 1) - (joint ? 0.22F : 0.06F);
    finish_worn(spot, at);
}

void stone_blind_arch(Relief *relief)
{
    arch_draw(relief, &(Arch){42, 59, 120, &tint_ashlar, &tint_ashlar, brick_up});
}

static const Mark mooring[] = {
    {OVAL(2, 76, 20, 24), .tone = -0.1F, .bevel = 8, .ragged = 3},
    {POLYGON(0, 28, 18, 46, 0, 64, -18, 46), .ramp = &tint_iron, .tone = 0.08F, .level = 0.6F,
     .rise = 1.4F, .bevel = 1.5F, .edged = true, .finish = finish_forged},
    {DISC(11, 46, 2), .dome = 1.6F, .mirror = true},
    {DISC(0, 68, 22), .ramp = &tint_iron, .tone = 0.14F, .level = 2.5F, .dome = 3, .band = 6.4F,
     .edged = true, .finish = finish_forged},
    {ROUNDED(-4.5F, 39, 4.5F, 55, 4), .ramp = &tint_rust, .level = 5, .dome = 3, .edged = true},
    {STROKE(4, 90, 2.4F, 7, 106, 2.4F, 4, 119, 2), .ramp = &tint_sapwood, .tone = -0.08F,
     .level = 3, .dome = 2, .edged = true},
    {STROKE(-2, 83, 2, -2, 92, 2), .ramp = &tint_sapwood, .tone = -0.05F, .level = 6, .dome = 1.6F,
     .edged = true, .times = 3, .step = {4, -0.5F}},
    {STROKE(3, 97, 0.5F, 9, 99, 0.5F), .tone = -0.25F, .only = &tint_sapwood, .times = 6,
     .step = {0, 4}},
};

void stone_mooring(Relief *relief)
{
    emblem_rust(relief, (Point){56, 88}, 26);
    emblem_rust(relief, (Point){76, 86}, 17);
    DRAW(relief, mooring, ON_WALL);
}

// The facing has come off the rubble in sheets, and what stays is cracked and grimy. There is no
// hole, so that it is not taken for a wall that a blast will break.
static void strip_facing(Spot *spot, Point at)
{
    Piece sheet = tiled_cell(tiled_warp(at, 9, 3, 2), 4, 4, 0, 12);
    float luck = tiled_chance(sheet.id, 6);
    spot->tone -= 0.13F + 0.12F * tiled_rough(at, 9, 2, 3) + 0.05F * luck;
    if (luck < 0.24F) {
        Piece stone = tiled_cell(at, 9, 12, 2, 4);
        *spot = (Spot){&tint_alabaster, 1.2F * eased(0, 2.5F, stone.inset) - 2.3F,
                       0.1F * tiled_chance(stone.id, 1) - 0.05F};
    } else if (sheet.inset < 1 && luck < 0.7F) {
        spot->height -= 0.8F;
        spot->tone -= 0.16F;
    }
}

void stone_ruin(Relief *relief)
{
    relief_finish(relief, strip_facing);
}

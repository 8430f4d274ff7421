// Floors and ceilings that are not masonry. They are seen from every side and at a slant, so they
// keep to low relief and little contrast.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static void weave(Spot *spot, Point at)
{
    spot->tone += 0.045F * wave(at.x / 4) * wave(at.y / 4) + 0.05F * tiled_rough(at, 16, 16, 2);
}

static const Mark carpet[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_carpet, .tone = 0.01F},
    {POLYGON(0, -64, 64, 0, 0, 64, -64, 0), .ramp = &tint_carpet, .tone = -0.2F},
    {POLYGON(0, -60, 60, 0, 0, 60, -60, 0), .ramp = &tint_thread, .band = 2.2F},
    {POLYGON(0, -50, 50, 0, 0, 50, -50, 0), .ramp = &tint_carpet, .tone = 0.01F},
    {STROKE(0, -6, 1, 0, -19, 6, 0, -32, 0.5F), .ramp = &tint_thread, .spin = 4},
    {STROKE(0, -12, 0.5F, 0, -19, 3, 0, -25, 0.5F), .ramp = &tint_carpet, .tone = -0.1F, .spin = 4},
    {STROKE(6, -6, 0.6F, 12, -12, 3, 17, -17, 0.5F), .ramp = &tint_carpet, .tone = 0.3F, .spin = 4},
    {DISC(0, 0, 4), .ramp = &tint_thread, .tone = 0.1F},
    {DISC(64, 64, 21), .ramp = &tint_carpet, .tone = -0.1F, .spin = 4},
    {DISC(64, 64, 17), .ramp = &tint_thread, .tone = -0.06F, .band = 2, .spin = 4},
    {POLYGON(64, 54, 64, 64, 54, 64), .ramp = &tint_thread, .spin = 4},
};

void floor_carpet(Relief *relief)
{
    DRAW(relief, carpet, ON_MIDDLE);
    relief_finish(relief, weave);
}

void floor_blue_carpet(Relief *relief)
{
    static const Ramp silver_thread = {.keys = {0x182040, 0x485880, 0x8090B4, 0xB8C4DC}};
    floor_carpet(relief);
    relief_swap(relief, &tint_carpet, &tint_lapis);
    relief_swap(relief, &tint_thread, &silver_thread);
}

static const Mark deck_plate[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_slate, .tone = -0.15F},
    {BOX(-63.3F, -63.3F, 63.3F, 63.3F), .ramp = &tint_slate, .tone = 0.18F, .rise = 1,
     .bevel = 1.5F, .finish = finish_brushed},
    {DISC(-58, -58, 2), .dome = 1.2F, .times = 4, .step = {29, 0}, .spin = 4},
};

void floor_tread(Relief *relief)
{
    DRAW(relief, deck_plate, ON_MIDDLE);
    const Mark rib = {OVAL(0, 0, 6, 1.8F), .tone = 0.07F, .dome = 1.3F};
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            mark_draw(relief, &rib,
                      (Placing){{16 + 12 * column, 16 + 12 * row},
                                .turns = (row + column) % 2 ? 0.125F : -0.125F});
}

static void spread_dirt(Spot *spot, Point at)
{
    *spot = (Spot){&tint_dirt, 0.9F * tiled_rough(at, 7, 7, 5) + 0.2F * tiled_noise(at, 40, 40, 6),
                   0.11F + 0.06F * tiled_rough(at, 9, 9, 7)};
}

void floor_dirt(Relief *relief)
{
    relief_finish(relief, spread_dirt);
    mark_scatter(relief, &(Mark){OVAL(0, 0, 1.6F, 1.2F), .tone = 0.05F, .dome = 0.9F}, 70, 10);
    mark_scatter(relief,
                 &(Mark){OVAL(0, 0, 3, 2.2F), .ramp = &tint_flag_warm, .dome = 1.4F, .ragged = 1},
                 16, 20);
}

static void drift_snow(Spot *spot, Point at)
{
    // The wind leaves ridges that rise slowly and drop sharply.
    float ridge = fraction_of((at.x + 4 * at.y) / TILE + 1.1F * tiled_noise(at, 4, 4, 8));
    float ripple = fminf(ridge / 0.8F, (1 - ridge) / 0.2F) * (1 + tiled_noise(at, 5, 5, 12));
    float sparkle = tiled_noise(at, 64, 64, 9);
    *spot = (Spot){&tint_snow, 1.7F * ripple + 0.8F * tiled_rough(at, 7, 9, 10),
                   0.06F + 0.09F * sparkle + (sparkle > 0.62F ? 0.3F : 0)};
}

void floor_snow(Relief *relief)
{
    relief_finish(relief, drift_snow);
}

static void wear_slab(Spot *spot, Point at)
{
    float damp = tiled_rough(at, 3, 3, 14);
    float crack = eased(0.8F, 0.2F, tiled_cell(tiled_warp(at, 10, 4, 3), 3, 3, 0, 5).inset);
    spot->tone -= 0.09F * eased(0.05F, 0.3F, damp);
    spot->tone -= 0.2F * crack * eased(0.05F, 0.2F, tiled_noise(at, 3, 3, 15));
}

void floor_worn_concrete(Relief *relief)
{
    relief_finish(relief, wear_slab);
    mark_scatter(relief, &(Mark){OVAL(0, 0, 1.3F, 1), .tone = 0.1F, .dome = 0.5F}, 60, 60);
}

static void spread_turf(Spot *spot, Point at)
{
    *spot = (Spot){&tint_grass, 0, 0.12F * tiled_rough(at, 8, 8, 11)};
}

void floor_grass(Relief *relief)
{
    relief_finish(relief, spread_turf);
    mark_scatter(relief, &(Mark){STROKE(0, 0, 0.9F, 1, -5, 0.4F), .tone = 0.06F, .rise = 0.3F},
                 1400, 30);
    mark_scatter(relief,
                 &(Mark){STROKE(0, 0, 0.8F, 1, -4, 0.4F), .ramp = &tint_grass, .tone = 0.2F,
                         .rise = 0.4F, .spin = 3},
                 50, 40);
    mark_scatter(relief, &(Mark){DISC(0, 0, 0.9F), .ramp = &tint_ivory, .tone = 0.3F, .dome = 0.5F},
                 7, 50);
}

static const Mark beams[] = {
    {BOX(-70, -70, 70, 70), .tone = -0.08F},
    {BOX(14, -90, 50, 90), .tone = -0.14F, .bevel = 9, .mirror = true},
    {BOX(22, -90, 42, 90), .ramp = &ramp_wood, .tone = -0.03F, .level = 0.5F, .rise = 2,
     .bevel = 2.5F, .finish = finish_grain_down, .mirror = true},
    {BOX(21, -4, 43, 4), .ramp = &tint_iron, .tone = 0.05F, .rise = 0.8F, .bevel = 1,
     .mirror = true},
    {DISC(27, 0, 1.8F), .tone = 0.1F, .dome = 1.3F, .times = 2, .step = {10, 0}, .mirror = true},
};

void ceiling_beams(Relief *relief)
{
    DRAW(relief, beams, ON_MIDDLE);
}

static const Mark girders[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_slate, .tone = 0.03F, .finish = finish_brushed},
    {BOX(16, -46, 46, -43), .tone = -0.14F, .rise = -0.8F, .times = 5, .step = {0, 7}, .spin = 2},
    {BOX(-90, 56, 90, 72), .ramp = &tint_slate, .tone = 0.1F, .level = 0.5F, .rise = 1.5F,
     .bevel = 1.5F, .finish = finish_brushed, .spin = 4},
    {BOX(52, 52, 76, 76), .ramp = &tint_slate, .tone = 0.14F, .level = 2, .rise = 0.8F, .bevel = 1,
     .spin = 4},
    {DISC(-42, 60, 1.7F), .dome = 1.3F, .times = 8, .step = {12, 0}, .spin = 4},
    {DISC(58, 58, 2.2F), .dome = 1.6F, .spin = 4},
};

void ceiling_girders(Relief *relief)
{
    DRAW(relief, girders, ON_MIDDLE);
}

static const Mark coffer[] = {
    {BOX(-70, -70, 70, 70), .ramp = &ramp_wood, .tone = -0.02F, .finish = finish_grain_down},
    {BOX(-54, 54, 54, 70), .ramp = &ramp_wood, .tone = -0.02F, .finish = finish_grain_across,
     .spin = 2},
    {BOX(-54, -54, 54, 54), .ramp = &ramp_wood, .tone = -0.06F, .rise = -1.8F, .bevel = 4},
    {BOX(-48, -48, 48, 48), .ramp = &tint_thread, .dome = 0.8F, .band = 3},
    {BOX(-43, -43, 43, 43), .rise = -1.8F, .bevel = 4},
    {BOX(-39, -39, 39, 39), .ramp = &tint_plaster, .tone = -0.02F, .finish = finish_cast},
    {STROKE(0, -5, 1.5F, 0, -15, 4.5F, 0, -24, 0.5F), .ramp = &tint_thread, .rise = 1.6F,
     .spin = 8},
    {DISC(0, 0, 5.5F), .ramp = &tint_thread, .tone = 0.08F, .dome = 3},
    {STROKE(34, 34, 2.5F, 25, 25, 0.5F), .ramp = &tint_thread, .rise = 1.2F, .spin = 4},
    {DISC(64, 64, 5.5F), .ramp = &tint_thread, .dome = 2.5F, .spin = 4},
};

void ceiling_coffers(Relief *relief)
{
    DRAW(relief, coffer, ON_MIDDLE);
}

static void trowel_plaster(Spot *spot, Point at)
{
    *spot = (Spot){&tint_plaster, 0, 0.02F};
    finish_worn(spot, at);
    spot->height *= 0.6F;
    float crack = eased(0.7F, 0.2F, tiled_cell(tiled_warp(at, 8, 4, 1), 3, 4, 0, 2).inset);
    spot->tone -= 0.16F * crack * eased(0, 0.2F, tiled_noise(at, 4, 4, 3));
}

void ceiling_plaster(Relief *relief)
{
    relief_finish(relief, trowel_plaster);
}

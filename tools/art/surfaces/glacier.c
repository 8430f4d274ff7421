// The inside of the glacier.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// Tall broken faces. Each year's snow is a band, which each face shows a little higher or lower.
static void bed_ice(Spot *spot, Point at)
{
    Piece face = tiled_cell(tiled_warp(at, 4, 1.5F, 3), 3, 2, 0, 14);
    float years = at.y * 3 / TILE + 0.14F * wave(at.x / TILE) + 0.07F * tiled_chance(face.id, 7) +
                  0.03F * tiled_rough(at, 8, 4, 2);
    float down = fraction_of(years);
    float ridge = 0.12F * fabsf(face.offset.x + 0.25F * face.offset.y);
    *spot = (Spot){
        &tint_glacier, fminf(2.6F - ridge, 0.3F * face.inset) + 0.35F * tiled_noise(at, 22, 2, 5),
        0.14F - 0.24F * down + 0.06F * tiled_noise((Point){0, years * TILE / 3}, 1, 34, 6) -
            0.003F * face.offset.y};
    spot->tone += 0.16F * eased(0.06F, 0.02F, down) * eased(-0.3F, 0.2F, tiled_noise(at, 5, 5, 7));
    spot->tone +=
        0.3F * eased(1.1F, 0.3F, face.inset) * eased(-0.3F, 0.3F, tiled_noise(at, 4, 4, 8));
}

void wall_glacier(Relief *relief)
{
    relief_finish(relief, bed_ice);
    mark_scatter(relief, &(Mark){DISC(0, 0, 0.9F), .tone = 0.22F}, 22, 5);
}

// A soldier who sank with one arm raised. He is a shadow in a pocket of clear ice.
static const Mark frozen_man[] = {
    {OVAL(0, 66, 46, 63), .tone = 0.44F, .bevel = 20, .ragged = 4},
    {POLYGON(-5, 40, -17, 45, -22, 62, -23, 80, -18, 80, -13, 56, -11, 70, -16, 93, 15, 94, 11, 69,
             13, 50, 24, 38, 25, 19, 20, 19, 17, 34, 6, 40),
     .tone = -0.66F, .bevel = 1.8F},
    {POLYGON(-12, 93, -10, 114, -13, 122, -5, 120, -1, 94, 2, 94, 8, 111, 7, 119, 15, 114, 12, 94),
     .tone = -0.56F, .bevel = 1.8F},
    {STROKE(-10, 68, 1.4F, 10, 68, 1.4F, -11, 46, 1.2F), .tone = 0.2F},
    {STROKE(-1, 75, 0.6F, 0, 92, 0.6F), .tone = 0.15F},
    {OVAL(-2, 29, 9.5F, 11.5F), .tone = -0.62F, .bevel = 1.5F},
    {STROKE(-3, 31, 6, -3.5F, 37, 4.2F), .ramp = &tint_ice, .tone = 0.1F, .swell = 0.8F},
    {STROKE(-13, 28, 1.3F, -2, 25, 2.6F, 9, 27, 1.3F), .ramp = &tint_glacier, .tone = -0.3F},
    {OVAL(-6, 31.5F, 1.8F, 1), .tone = -0.45F, .times = 2, .step = {5.5F, 0}},
    {OVAL(-3.3F, 37.5F, 1.8F, 0.7F), .tone = -0.35F},
    {STROKE(-20.5F, 82, 2.4F, -20, 86, 1.6F), .ramp = &tint_ice},
    {STROKE(22.5F, 17, 2.8F, 23, 10, 1.8F), .ramp = &tint_ice, .tone = 0.05F},
};

static const Mark glints[] = {
    {STROKE(-30, 88, 0.5F, 0, 62, 2.2F, 34, 33, 0.5F), .tone = 0.16F, .times = 2, .step = {3, 9}},
};

void glacier_figure(Relief *relief)
{
    const Mark melt = {OVAL(0, 66, 34, 58), .ramp = &tint_glacier, .level = 1, .ragged = 6};
    mark_draw(relief, &melt, (Placing){ON_WALL});
    DRAW(relief, frozen_man, ON_WALL);
    DRAW(relief, glints, ON_WALL);
}

static void melt_roof(Spot *spot, Point at)
{
    Piece scallop = tiled_cell(tiled_warp(at, 5, 3, 1), 4, 4, 3, 6);
    *spot = (Spot){&tint_glacier, -2 * eased(-2, 14, scallop.inset),
                   0.04F + 0.1F * tiled_rough(at, 4, 4, 2) + 0.14F * eased(3, 0, scallop.inset)};
}

void ceiling_ice(Relief *relief)
{
    relief_finish(relief, melt_roof);
}

static const Mark ice_bars[] = {
    {STROKE(-48, -9, 7, -48, 30, 4, -48, 70, 2.4F, -48, 104, 4.2F, -48, 137, 7), .ramp = &tint_ice,
     .tone = 0.14F, .level = 0.1F, .dome = 3.5F, .ragged = 1, .times = 4, .step = {32, 0}},
    {STROKE(-64, -4, 5, -64, 52, 0.5F), .ramp = &tint_ice, .tone = 0.2F, .level = 0.1F,
     .dome = 2.5F, .ragged = 1, .times = 5, .step = {32, 0}},
    {STROKE(-64, 132, 5.5F, -64, 94, 0.6F), .ramp = &tint_ice, .tone = 0.08F, .level = 0.1F,
     .dome = 2.5F, .ragged = 1, .times = 5, .step = {32, 0}},
    {BOX(-90, -6, 90, 6), .ramp = &tint_frost, .tone = 0.14F, .level = 3, .dome = 2, .ragged = 3,
     .times = 2, .step = {0, 128}},
};

void open_ice_bars(Relief *relief)
{
    DRAW(relief, ice_bars, ON_WALL);
}

// Tongues of blue flame that flare and sink between cinders of black ice.
static void burn_cold(Spot *spot, Point at, float phase)
{
    float beat = phase + 1.5F * tiled_noise(at, 3, 3, 6);
    Point swayed = {at.x + 2.5F * wave(beat), at.y + 2.5F * wave(beat + 0.25F)};
    float seam = tiled_cell(tiled_warp(at, 8, 3, 1), 4, 4, 3, 8).inset;
    float heat = 0.36F - 0.09F * seam +
                 0.42F * tiled_rough(swayed, 11, 11, 3) * eased(-1, 4, seam) + 0.1F * wave(beat);
    *spot = (Spot){&tint_lamp_ice, 0, heat - 0.05F};
}

void flow_cold_fire(Relief *relief)
{
    relief_animate(relief, NULL, burn_cold);
}

// The inside of the glacier.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// Each year's snow is a band, pale at its top, and meltwater has scalloped the face.
static void bed_ice(Spot *spot, Point at)
{
    float years =
        at.y * 5 / TILE + 0.5F * tiled_noise(at, 2, 3, 1) + 0.09F * tiled_rough(at, 8, 4, 2);
    float down = fraction_of(years), age = tiled_chance(wrap_int((int)floorf(years), 5), 4);
    Piece scallop = tiled_cell(tiled_warp(at, 4, 3, 3), 4, 2, 2, 9);
    *spot = (Spot){&tint_glacier,
                   -2.2F * eased(-2, 16, scallop.inset) + 0.4F * tiled_noise(at, 18, 2, 5),
                   0.14F + 0.1F * age - 0.26F * down + 0.05F * tiled_noise(at, 3, 40, 6)};
    spot->tone += 0.2F * eased(0.09F, 0.03F, down) * eased(-0.3F, 0.2F, tiled_noise(at, 5, 5, 7));
    spot->tone += 0.12F * eased(1.2F, 0.3F, scallop.inset);
}

void wall_glacier(Relief *relief)
{
    relief_finish(relief, bed_ice);
    mark_scatter(relief, &(Mark){DISC(0, 0, 0.9F), .tone = 0.22F}, 22, 5);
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
    float heat = 0.42F - 0.075F * seam +
                 0.42F * tiled_rough(swayed, 11, 11, 3) * eased(-1, 4, seam) + 0.1F * wave(beat);
    *spot = (Spot){&tint_lamp_ice, 0, heat - 0.05F};
}

void flow_cold_fire(Relief *relief)
{
    relief_animate(relief, NULL, burn_cold);
}

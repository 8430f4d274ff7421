// The river: where it lies, where it falls, and the mark that it leaves.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp shallows = {.keys = {0x183844, 0x346878, 0x5C9CA8, 0xD0F4F4}};
static const Ramp depths = {.keys = {0x06141E, 0x123448, 0x2C6078, 0x9CCCD8}};

// Every point circles once in a loop, a little before or after its neighbours.
static Point sway(Point at, float phase, float reach)
{
    float beat = phase + 1.3F * tiled_noise(at, 3, 3, 6);
    return (Point){at.x + reach * wave(beat), at.y + reach * wave(beat + 0.25F)};
}

// Cobbles show through, under a net of sunlight.
static void ripple_shallows(Spot *spot, Point at, float phase)
{
    Piece stone = tiled_cell(sway(at, phase, 0.9F), 7, 8, 5, 3);
    float light = tiled_cell(tiled_warp(sway(at, phase + 0.3F, 2.6F), 6, 5, 2), 4, 4, 5, 9).inset;
    float bed = 0.1F * eased(0, 2.5F, stone.inset) + 0.1F * tiled_chance(stone.id, 1) - 0.16F;
    *spot = (Spot){&shallows, 0,
                   bed + 0.42F * eased(1.3F, -0.5F, light) *
                             eased(-0.5F, 0.3F, tiled_noise(at, 5, 5, 4))};
}

void flow_shallows(Relief *relief)
{
    relief_animate(relief, NULL, ripple_shallows);
}

static void ripple_depths(Spot *spot, Point at, float phase)
{
    Point swayed = tiled_warp(sway(at, phase, 2.4F), 5, 4, 1);
    Piece wavelet = tiled_cell(swayed, 3, 6, 4, 2);
    float crest = eased(1.6F, -0.4F, wavelet.inset) *
                  eased(-0.15F, 0.4F, tiled_noise(sway(at, -phase, 4), 5, 5, 3));
    *spot = (Spot){&depths, 0,
                   0.04F - 0.16F * eased(0, 8, wavelet.inset) +
                       0.05F * tiled_noise(swayed, 10, 30, 4) + 0.3F * crest};
}

void flow_depths(Relief *relief)
{
    relief_animate(relief, NULL, ripple_depths);
}

static void pour(Spot *spot, Point at, float phase)
{
    float ropes = tiled_noise((Point){at.x, 0}, 9, 1, 1);
    float streak = tiled_rising(at, -phase + 0.4F * ropes, TILE, 26, 2),
          foam = tiled_rising(at, -phase, TILE, 12, 5);
    *spot = (Spot){&tint_river, spot->height,
                   0.16F + 0.2F * ropes + 0.3F * streak +
                       0.3F * eased(0.15F, 0.5F, foam + 0.6F * streak)};
}

void flow_waterfall(Relief *relief)
{
    relief_animate(relief, NULL, pour);
}

// A white line of scum, weed that hangs from it, and dark stone below.
static void mark_tide(Spot *spot, Point at)
{
    static const Ramp sodden = {.keys = {0x141814, 0x404834, 0x747858, 0xB0B490}};
    float below = at.y - 66 - 3 * tiled_rough((Point){at.x, 0}, 5, 1, 2);
    float strands = tiled_rough(at, 26, 3, 3);
    spot->tone -= 0.1F * eased(-16, -6, below + 12 * strands);
    if (below < 0)
        return;
    spot->ramp = &sodden;
    spot->tone += below < 2 ? 0.35F : -0.1F * eased(20, 60, below);
    if ((below > 4 && below < 14 + 30 * strands - 5 * spot->height) || at.y > 120 + 14 * strands)
        *spot = (Spot){&tint_moss, 0.5F + 0.6F * tiled_noise(at, 50, 8, 4), -0.05F};
}

void stain_tide(Relief *relief)
{
    relief_finish(relief, mark_tide);
}

static const Mark spout[] = {
    {POLYGON(-13, 50, 13, 50, 22, 104, -22, 104), .tone = -0.16F, .ragged = 5},
    {STROKE(12, 56, 4, 15, 78, 2, 14, 94, 0.5F), .ramp = &tint_moss, .ragged = 4,
     .finish = finish_fired, .mirror = true},
    {DISC(0, 36, 26), .ramp = &tint_patina, .tone = -0.08F, .level = 0.6F, .rise = 1.5F, .bevel = 2,
     .edged = true, .finish = finish_patina},
};

static const Mark basin[] = {
    {DISC(0, 49, 7), .ramp = &tint_copper, .tone = 0.14F, .level = 6, .dome = 2, .edged = true},
    {DISC(0, 49, 4.4F), .ramp = &tint_sable, .tone = -0.4F},
    {STROKE(0, 52, 3.6F, 0, 76, 4, 0, 106, 5.5F), .ramp = &tint_river, .level = 7},
    {OVAL(0, 105, 21, 6), .ramp = &tint_river, .level = 7, .ragged = 3},
    {POLYGON(-37, 108, 37, 108, 30, 132, -30, 132), .ramp = &tint_ashlar, .level = 5, .dome = 3,
     .bevel = 6, .edged = true, .finish = finish_worn},
    {ROUNDED(-41, 105, 41, 112, 2), .ramp = &tint_ashlar, .tone = 0.12F, .level = 8, .dome = 2,
     .edged = true},
};

void flow_spout(Relief *relief)
{
    DRAW(relief, spout, ON_WALL);
    emblem_mask(relief, &tint_patina, 3, (Placing){{64, 35}, .scale = 0.9F});
    DRAW(relief, basin, ON_WALL);
    relief_animate(relief, &tint_river, pour);
}

// The river: where it lies, where it falls, and the mark that it leaves.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp shallows = {.keys = {0x1C3C3C, 0x3C6C68, 0x689C90, 0xC8ECDC}};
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
    float bed = 0.13F * eased(0, 2.5F, stone.inset) + 0.1F * tiled_chance(stone.id, 1) - 0.16F;
    *spot = (Spot){&shallows, 0,
                   bed + 0.26F * eased(1.3F, -0.5F, light) *
                             eased(-0.5F, 0.3F, tiled_noise(at, 5, 5, 4))};
}

void flow_shallows(Relief *relief)
{
    relief_animate(relief, NULL, ripple_shallows);
}

static void ripple_depths(Spot *spot, Point at, float phase)
{
    Point swayed = sway(at, phase, 2.4F);
    float swell = tiled_noise(swayed, 4, 7, 1) + 0.4F * tiled_noise(sway(at, -phase, 2), 9, 15, 2);
    float crest =
        eased(0.1F, 0.02F, fabsf(swell - 0.22F)) * eased(-0.1F, 0.3F, tiled_noise(swayed, 6, 6, 3));
    *spot = (Spot){&depths, 0, 0.17F * swell - 0.04F + 0.26F * crest};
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

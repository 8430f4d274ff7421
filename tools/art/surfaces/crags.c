// Walls that nobody built: cliffs, drifts and hedges, and what settles on their ledges.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp valley_rock = {.keys = {0x1C1C18, 0x5C5A4C, 0x969278, 0xD0CCAC}};
static const Ramp frozen_stone = {.keys = {0x0C1226, 0x34466C, 0x6C88AC, 0xC8E0F0}};

// Covers whatever stands proud of the wall up to `depth` pixels above it, in patches.
static void cap_ledges(Relief *relief, const Ramp *cover, float depth, float tone)
{
    for (int i = 0; i < relief_count(relief); i++) {
        Spot *spot = &relief->spots[i];
        Point at = relief_point_of(relief, i);
        float share = 0.5F + 1.1F * tiled_noise(at, 4, 4, 7) + 0.4F * tiled_noise(at, 26, 5, 8);
        int reach = (int)(depth * share * SPOTS_PER_PIXEL);
        float step = fminf(2.1F, 0.25F * depth);
        for (int up = 1; up < reach; up++) {
            const Spot *above = relief_spot(relief, i % relief->columns, i / relief->columns - up);
            if (spot->height - above->height > step + 0.02F * up) {
                *spot = (Spot){cover, spot->height, tone - 0.14F * up / reach};
                break;
            }
        }
    }
}

// Buttresses that run on through every storey, each broken once by a ledge. Small shapes would
// repeat like knitting on a high cliff.
static Spot crag_spot(const Ramp *rock, Point at, int seed)
{
    static const float clefts[] = {0, 58, 86, TILE};
    float zigzag = fabsf(fraction_of(at.y / TILE + 0.3F * tiled_noise(at, 2, 1, seed)) - 0.5F);
    float x = TILE * fraction_of((at.x + 22 * zigzag + 4 * tiled_rough(at, 4, 5, seed)) / TILE);
    int id = (x > clefts[1]) + (x > clefts[2]);
    float inset = fminf(x - clefts[id], clefts[id + 1] - x), slant = tiled_chance(id, seed) - 0.5F;
    float down = fraction_of(
        (at.y + slant * (x - clefts[id]) + 5 * tiled_rough(at, 7, 3, seed)) / TILE + 0.38F * id);
    Piece facet = tiled_cell(tiled_warp(at, 7, 2, 4), 5, 3, 0, seed);
    Spot spot = {rock,
                 fminf(0.9F * inset, 3 + 0.1F * inset) + 5 * eased(0, 0.03F, down) * (1 - down) +
                     0.5F * piece_facet(facet, 0.6F),
                 0.03F - 0.09F * down};
    finish_bedded(&spot, at);
    return spot;
}

static void split_granite(Spot *spot, Point at)
{
    *spot = crag_spot(&tint_stone_cool, at, 5);
}

void wall_snowy_rock(Relief *relief)
{
    relief_finish(relief, split_granite);
    cap_ledges(relief, &tint_snow, 19, 0.26F);
}

static void split_limestone(Spot *spot, Point at)
{
    *spot = crag_spot(&valley_rock, at, 12);
}

static void tuft_moss(Spot *spot, Point at)
{
    if (spot->ramp == &tint_moss)
        spot->tone += 0.18F * tiled_noise(at, 44, 30, 2);
}

void wall_cliff(Relief *relief)
{
    relief_finish(relief, split_limestone);
    cap_ledges(relief, &tint_moss, 22, 0.12F);
    relief_finish(relief, tuft_moss);
}

// Each fall of snow hangs a little over the one before.
static void pile_snow(Spot *spot, Point at)
{
    float fall = fraction_of(at.y * 2 / TILE + 0.3F * tiled_noise(at, 2, 2, 5) +
                             0.05F * tiled_noise(at, 11, 3, 6));
    float lip = eased(0, 0.75F, fall) * eased(1, 0.82F, fall);
    float depth = 5 * eased(-0.9F, 0.5F, tiled_noise(at, 3, 4, 9));
    float sparkle = tiled_noise(at, 64, 64, 9);
    *spot =
        (Spot){&tint_frost, depth * lip + 0.7F * tiled_rough(at, 6, 7, 10), 0.1F + 0.07F * sparkle};
}

void wall_snowbank(Relief *relief)
{
    relief_finish(relief, pile_snow);
}

static void fill_hedge(Spot *spot, Point at)
{
    (void)at;
    *spot = (Spot){&tint_leaf, -1, -0.25F};
}

static void clump_leaves(Spot *spot, Point at)
{
    Piece clump = tiled_cell(tiled_warp(at, 12, 4, 1), 4, 4, 4, 3);
    spot->tone += 0.14F * eased(0, 7, clump.inset) - 0.12F - 0.007F * clump.offset.y;
}

void wall_hedge(Relief *relief)
{
    relief_finish(relief, fill_hedge);
    for (int layer = 0; layer < 3; layer++) {
        const Mark leaf = {STROKE(0, -4, 0.4F, 0, 0, 2.6F, 0, 3, 1.2F), .ramp = &tint_leaf,
                           .tone = 0.08F * layer - 0.08F, .level = 0.1F + 0.5F * layer,
                           .rise = 0.7F};
        mark_scatter(relief, &leaf, 520 - 150 * layer, 10 * layer);
    }
    relief_finish(relief, clump_leaves);
}

static void chill_stone(Spot *spot, Point at)
{
    spot->ramp = &frozen_stone;
    spot->tone += 0.08F * tiled_rough(at, 3, 3, 4) - 0.04F;
}

void stain_frost(Relief *relief)
{
    static const Placing fringes[] = {
        {{34, 13}, .scale = 1}, {{98, 52}, .scale = 0.85F}, {{55, 102}, .scale = 0.7F}};
    relief_finish(relief, chill_stone);
    cap_ledges(relief, &tint_frost, 6, 0.14F);
    for (int i = 0; i < COUNT_OF(fringes); i++)
        emblem_icicles(relief, fringes[i]);
}

static const Mark pit_props[] = {
    {STROKE(56, 46, 4.5F, 28, 14, 4.5F), .ramp = &tint_wood_pale, .level = 3, .rise = 1.5F,
     .bevel = 2, .edged = true, .finish = finish_adzed, .mirror = true},
    {BOX(54, -20, 74, 148), .ramp = &tint_wood_pale, .tone = 0.04F, .level = 4, .dome = 3,
     .bevel = 6, .edged = true, .finish = finish_grain_down, .mirror = true},
    {BOX(-90, 0, 90, 17), .ramp = &tint_wood_pale, .tone = 0.06F, .level = 6, .dome = 2.5F,
     .bevel = 3, .edged = true, .finish = finish_grain_across},
    {BOX(58, 5, 70, 30), .ramp = &tint_iron, .tone = 0.08F, .level = 8.5F, .rise = 0.8F, .bevel = 1,
     .mirror = true},
    {DISC(64, 10, 2.4F), .ramp = &tint_steel, .dome = 1.6F, .times = 2, .step = {0, 15},
     .mirror = true},
    {BOX(53, 100, 75, 105), .ramp = &tint_rust, .rise = 1, .bevel = 1, .mirror = true},
};

void wall_pit_props(Relief *relief)
{
    DRAW(relief, pit_props, ON_WALL);
}

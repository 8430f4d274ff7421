// Floors that are strewn with something, or tiled, and the vault over them.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp straw = {.keys = {0x281C0C, 0x6C5424, 0xA08440, 0xD4BC6C}};
static const Ramp sawdust = {.keys = {0x40301C, 0x806640, 0xAC9060, 0xD8C490}};
static const Ramp treetops = {.keys = {0x2C4C54, 0x406C60, 0x68906C, 0xA4BC90}};
static const Ramp coins = {.keys = {0x3C2008, 0x845414, 0xC0902C, 0xF8E490}};

static void heap_coins(Spot *spot, Point at)
{
    float heap = tiled_noise(at, 3, 3, 2);
    spot->height += 2.5F * heap;
    spot->tone += 0.14F * heap;
}

void floor_gold(Relief *relief)
{
    const Mark bed = {BOX(-9, -9, 137, 137), .ramp = &coins, .tone = -0.2F};
    mark_draw(relief, &bed, (Placing){0});
    for (int layer = 0; layer < 3; layer++) {
        const Mark coin = {
            OVAL(0, 0, 4.4F, 3.8F),       .ramp = &coins, .tone = 0.12F * layer - 0.08F,
            .level = 0.1F + 0.6F * layer, .rise = 0.5F,   .bevel = 1};
        mark_scatter(relief, &coin, 300 - 100 * layer, 10 * layer);
    }
    mark_scatter(relief,
                 &(Mark){BOX(-2.5F, -2.5F, 2.5F, 2.5F), .ramp = &tint_crimson, .tone = 0.2F,
                         .rise = 2, .edged = true},
                 3, 51);
    mark_scatter(
        relief,
        &(Mark){DISC(0, 0, 2.6F), .ramp = &tint_glaze, .tone = 0.1F, .rise = 2, .edged = true}, 2,
        63);
    relief_finish(relief, heap_coins);
}

void floor_straw(Relief *relief)
{
    for (int layer = 0; layer < 3; layer++) {
        const Mark wisp = {STROKE(-9, 0, 0.6F, 0, -1, 0.8F, 9, 1, 0.5F),
                           .ramp = &straw,
                           .tone = 0.12F * layer - 0.08F,
                           .level = 0.1F + 0.2F * layer,
                           .times = 3,
                           .step = {2, 2.4F}};
        mark_scatter(relief, &wisp, 240 - 95 * layer, 10 * layer);
    }
}

static void drift_sawdust(Spot *spot, Point at)
{
    float grains = tiled_noise(at, 60, 60, 2),
          depth = tiled_rough(at, 4, 4, 1) + 0.3F * grains + 0.08F;
    if (depth > 0)
        *spot = (Spot){&sawdust, 1.2F * depth - 0.2F * grains,
                       0.07F * grains + 0.14F * fminf(depth, 0.7F) - 0.04F};
}

void floor_sawdust(Relief *relief)
{
    relief_finish(relief, drift_sawdust);
    mark_scatter(relief,
                 &(Mark){STROKE(-3, 1, 0.6F, -1, -2, 1, 2, -1.5F, 1, 2, 1, 0.6F), .ramp = &sawdust,
                         .tone = 0.25F, .rise = 0.6F},
                 22, 30);
}

// White octagons, with a green square where four of them meet.
static void lay_octagons(Spot *spot, Point at)
{
    Point from = {fabsf(32 * fraction_of(at.x / 32) - 16), fabsf(32 * fraction_of(at.y / 32) - 16)};
    float corner = (from.x + from.y - 24) * 0.707F;
    float inset = corner > 0 ? corner : fminf(-corner, 16 - fmaxf(from.x, from.y));
    *spot = (Spot){corner > 0 ? &tint_glaze_green : &tint_ivory, 0.4F * fminf(inset, 1.5F),
                   (corner > 0 ? -0.1F : 0.19F) + 0.06F * tiled_rough(at, 5, 5, 1) -
                       0.2F * eased(0.9F, 0.3F, inset)};
    spot->tone -= 0.14F * tiled_hairline(at, 3, 3) * eased(0.1F, 0.3F, tiled_noise(at, 4, 4, 2));
}

void floor_tile(Relief *relief)
{
    relief_finish(relief, lay_octagons);
}

static void grow_forest(Spot *spot, Point at)
{
    Piece crown = tiled_cell(tiled_warp(at, 30, 1.5F, 2), 10, 10, 3, 1);
    *spot = (Spot){&treetops, 3 * eased(-1, 5, crown.inset) + 0.4F * tiled_noise(at, 50, 50, 4),
                   0.22F * tiled_chance(crown.id, 2) - 0.06F + 0.14F * tiled_noise(at, 3, 3, 3)};
}

void floor_valley(Relief *relief)
{
    relief_finish(relief, grow_forest);
}

// Courses run along each of the four webs, which darken as they climb to the boss.
static void lay_webs(Spot *spot, Point at)
{
    Point from = {fabsf(at.x - 64), fabsf(at.y - 64)};
    float along = fmaxf(from.x, from.y), across = fminf(from.x, from.y) / 11 + 0.5F;
    bool joint =
        fraction_of(across) < 0.12F || fraction_of(along / 22 + 0.5F * floorf(across)) < 0.06F;
    *spot = (Spot){&tint_flag, 0, 0.004F * 11 * across - 0.1F - (joint ? 0.13F : 0)};
    finish_worn(spot, at);
}

static const Mark ribs[] = {
    {BOX(-90, 59, 90, 69), .ramp = &tint_flag_warm, .tone = 0.1F, .level = 1, .dome = 2,
     .edged = true, .spin = 4},
    {STROKE(0, 0, 5.5F, 70, 70, 5.5F), .ramp = &tint_flag_warm, .tone = 0.1F, .level = 1.5F,
     .dome = 2, .edged = true, .finish = finish_cast, .spin = 4},
    {STROKE(0, 0, 1.8F, 70, 70, 1.8F), .tone = 0.1F, .dome = 1, .spin = 4},
    {DISC(0, 0, 13), .ramp = &tint_flag_warm, .tone = 0.1F, .level = 4, .dome = 1.5F,
     .edged = true},
    {OVAL(0, -6.5F, 3, 4.5F), .ramp = &tint_thread, .dome = 1.2F, .spin = 6},
    {DISC(0, 0, 3), .ramp = &tint_thread, .tone = 0.1F, .dome = 2},
};

void ceiling_rib_vault(Relief *relief)
{
    relief_finish(relief, lay_webs);
    DRAW(relief, ribs, ON_MIDDLE);
}

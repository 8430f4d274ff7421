// The polished walls of two palaces: the Tyrant's black marble and the Court's alabaster.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp black_marble = {.keys = {0x050508, 0x181820, 0x383842, 0x8C8C98}};

static void vein_with_gold(Spot *spot, Point at)
{
    float vein = fabsf(wave((at.x + at.y) / TILE + 0.4F * tiled_rough(at, 3, 3, 4)));
    finish_marble(spot, at);
    if (vein < 0.05F + 0.1F * tiled_noise(at, 5, 5, 2))
        *spot = (Spot){&tint_thread, spot->height, -0.02F};
}

const Masonry bond_marble_black = {.across = 1,
                                   .down = 2,
                                   .ramps = {&black_marble},
                                   .mortar = &tint_thread,
                                   .mortar_tone = 0.1F,
                                   .joint = 1.6F,
                                   .bevel = 1.5F,
                                   .rise = 0.4F,
                                   .tone = -0.08F,
                                   .finish = vein_with_gold,
                                   .seed = 3};

// Half of it lies in the next wall, and it runs on through every storey.
static void draw_pilaster(Relief *relief, const Ramp *stone, const Ramp *metal, float tone)
{
    const Mark marks[] = {
        {BOX(52, -20, 76, 148), .ramp = stone, .tone = tone, .level = 0.8F, .rise = 1,
         .bevel = 1.2F, .mirror = true},
        {BOX(51, -20, 54, 148), .ramp = metal, .tone = 0.04F, .level = 1.5F, .dome = 1.2F,
         .mirror = true},
        {POLYGON(64, 5, 70, 16, 64, 27, 58, 16), .ramp = metal, .tone = 0.04F, .rise = 1.6F,
         .times = 4, .step = {0, 32}, .mirror = true},
        {DISC(64, 0, 2), .ramp = metal, .dome = 1.2F, .times = 5, .step = {0, 32}, .mirror = true},
    };
    DRAW(relief, marks, ON_WALL);
}

void wall_black_marble(Relief *relief)
{
    draw_pilaster(relief, &black_marble, &ramp_brass, -0.2F);
}

static const Ramp dove_blue = {.keys = {0x182040, 0x405480, 0x7088B4, 0xB8CCE8}};

void wall_alabaster(Relief *relief)
{
    draw_pilaster(relief, &dove_blue, &tint_silver, 0.07F);
}

// Square tesserae, each coloured by where its middle falls in a star.
static void set_tessera(Spot *spot, Point at)
{
    Point from = {fabsf(4 * floorf(at.x / 4) + 2 - 64), fabsf(4 * floorf(at.y / 4) + 2 - 64)};
    float far = fmaxf(from.x, from.y), near = fminf(from.x, from.y);
    float star = fminf(far + 2.4F * near, 0.9F * (far + near) + 2.2F * (far - near)),
          ring = point_length(from);
    bool dark = star < 50 || (ring > 53 && ring < 58) || from.x + from.y > 106;
    bool joint = fraction_of(at.x / 4) < 0.25F || fraction_of(at.y / 4) < 0.25F;
    *spot = (Spot){dark ? &dove_blue : &tint_alabaster, 0,
                   0.1F * tiled_chance((int)(at.x / 4) + 32 * (int)(at.y / 4), 1) -
                       (joint ? 0.08F : 0)};
    if (ring < 8 || from.x + from.y > 118)
        spot->ramp = &tint_thread;
}

void floor_mosaic(Relief *relief)
{
    relief_finish(relief, set_tessera);
}

static void polish_glass(Spot *spot, Point at)
{
    float streak = wave((at.x + at.y) / 64 + 0.1F * tiled_noise(at, 3, 3, 1));
    spot->tone += 0.03F * streak;
}

static const Mark glass_slabs[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_glass, .tone = -0.1F, .finish = polish_glass},
    {POLYGON(0, -64, 64, 0, 0, 64, -64, 0), .ramp = &tint_glass, .tone = 0.06F,
     .finish = polish_glass},
    {STROKE(0, -64, 0.7F, 64, 0, 0.7F), .ramp = &dove_blue, .tone = -0.1F, .spin = 4},
    {POLYGON(0, -70, 6, -64, 0, -58, -6, -64), .ramp = &dove_blue, .tone = 0.1F, .spin = 4},
};

void floor_black_glass(Relief *relief)
{
    DRAW(relief, glass_slabs, ON_MIDDLE);
}

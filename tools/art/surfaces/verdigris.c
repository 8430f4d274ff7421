// The green copper of the works, and its plumbing.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// The metal shows where the patina has been rubbed off a seam.
static void rub_seams(Spot *spot, Point at)
{
    float from_seam = 64 * (0.5F - fabsf(fraction_of(at.y / 64) - 0.5F));
    if (tiled_rough(at, 7, 9, 5) > 0.1F + 0.06F * from_seam)
        spot->ramp = &tint_copper;
}

void wall_verdigris(Relief *relief)
{
    static const Mark rivets[] = {
        {STROKE(-27, 7, 1.5F, -27, 19, 0.3F), .tone = -0.09F, .ragged = 1.5F, .times = 3,
         .step = {21.6F, 0}},
        {DISC(-27, 6, 1.9F), .ramp = &tint_copper, .tone = 0.18F, .dome = 1.5F, .times = 6,
         .step = {10.8F, 0}},
        {DISC(-27, 19, 1.7F), .tone = 0.08F, .dome = 1.4F, .times = 4, .step = {0, 13}},
    };
    relief_finish(relief, rub_seams);
    for (int row = 0; row < 2; row++)
        for (int plate = -1; plate < 3; plate++)
            DRAW(relief, rivets, .origin = {48 + 64 * plate - 32 * row, 64 * row});
}

static const Mark copper_deck[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_patina, .tone = -0.25F},
    {ROUNDED(0.8F, 0.8F, 63.2F, 63.2F, 2), .ramp = &tint_copper, .tone = 0.05F, .rise = 0.8F,
     .bevel = 1.5F, .finish = finish_forged, .spin = 4},
    {ROUNDED(13, 14, 51, 18, 2), .tone = 0.05F, .dome = 0.7F, .times = 5, .step = {0, 8},
     .spin = 4},
    {DISC(6, 6, 1.8F), .dome = 1.1F, .times = 2, .step = {52, 0}, .spin = 4},
    {DISC(6, 58, 1.8F), .dome = 1.1F, .times = 2, .step = {52, 0}, .spin = 4},
};

static void tarnish(Spot *spot, Point at)
{
    if (spot->ramp == &tint_copper && tiled_rough(at, 6, 6, 3) - 0.9F * spot->height > -0.32F)
        *spot = (Spot){&tint_patina, spot->height, spot->tone - 0.17F};
}

void floor_copper(Relief *relief)
{
    DRAW(relief, copper_deck, ON_MIDDLE);
    relief_finish(relief, tarnish);
}

static const Mark copper_ribs[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_patina, .tone = -0.1F, .finish = finish_worn},
    {BOX(-33, -90, -31, 90), .dome = 0.9F, .times = 3, .step = {32, 0}},
    {BOX(-90, 55, 90, 73), .ramp = &tint_copper, .tone = -0.05F, .level = 0.5F, .rise = 1.5F,
     .bevel = 2, .finish = finish_brushed, .spin = 4},
    {DISC(-56, 60, 1.7F), .tone = 0.1F, .dome = 1.3F, .times = 8, .step = {16, 0}, .spin = 4},
};

void ceiling_copper(Relief *relief)
{
    DRAW(relief, copper_ribs, ON_MIDDLE);
}

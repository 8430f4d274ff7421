// The fronts of the valley's half-timbered houses.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static void daub(Spot *spot, Point at)
{
    *spot = (Spot){&tint_limewash, 0.35F * tiled_rough(at, 7, 7, 1),
                   0.18F + 0.06F * tiled_rough(at, 5, 4, 2)};
    spot->tone -= 0.14F * tiled_hairline(at, 3, 6) * eased(0.05F, 0.25F, tiled_noise(at, 4, 4, 3));
}

#define TIMBER(grain)                                                                              \
    .ramp = &tint_wood_dark, .tone = 0.1F, .rise = 1.2F, .bevel = 1.5F, .ragged = 0.7F,            \
    .finish = (grain)

// Half of each post and beam lies in the next wall.
static const Mark frame[] = {
    {BOX(58, -20, 70, 148), TIMBER(finish_grain_down), .level = 1.2F, .mirror = true},
    {BOX(-90, -7, 90, 7), TIMBER(finish_grain_across), .level = 1.6F, .times = 2, .step = {0, 128}},
    {DISC(61, 3, 1.3F), .ramp = &tint_wood_pale, .dome = 0.8F, .times = 2, .step = {0, 122},
     .mirror = true},
};

static const Mark braces[] = {
    {STROKE(60, 126, 4, 2, 80, 4), TIMBER(finish_adzed), .level = 0.5F, .mirror = true},
    {STROKE(60, 38, 3.5F, 42, 17, 3.5F, 26, 4, 3.5F), TIMBER(finish_adzed), .level = 0.5F,
     .mirror = true},
    {BOX(-4.5F, 4, 4.5F, 124), TIMBER(finish_grain_down), .level = 0.8F},
    {BOX(-60, 71, 60, 80), TIMBER(finish_grain_across), .level = 1},
};

void wall_daub(Relief *relief)
{
    relief_finish(relief, daub);
    DRAW(relief, frame, ON_WALL);
}

void wall_half_timber(Relief *relief)
{
    relief_finish(relief, daub);
    DRAW(relief, braces, ON_WALL);
    DRAW(relief, frame, ON_WALL);
}

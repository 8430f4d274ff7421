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

static const Mark casement[] = {
    {BOX(-60, 86, 60, 94), TIMBER(finish_grain_across), .level = 0.8F},
    {STROKE(26, 124, 3.5F, 2, 94, 3.5F), TIMBER(finish_adzed), .level = 0.5F, .mirror = true},
    {BOX(-28, 22, 28, 84), TIMBER(finish_grain_down), .level = 1},
    {BOX(2, 27, 23, 79), .ramp = &tint_water, .level = -1.5F, .finish = finish_leaded,
     .mirror = true},
    {BOX(29, 23, 51, 83), .ramp = &tint_marble_green, .tone = 0.14F, .level = 2, .rise = 1,
     .bevel = 1, .edged = true, .mirror = true},
    {BOX(32, 27, 48, 31), .tone = -0.06F, .rise = -1.2F, .times = 9, .step = {0, 6},
     .mirror = true},
    {OVAL(0, 81, 29, 7), .ramp = &tint_leaf, .tone = 0.08F, .level = 3, .dome = 2, .ragged = 4,
     .finish = finish_craggy},
    {DISC(-22, 78, 2.4F), .ramp = &tint_crimson, .tone = 0.3F, .dome = 1.2F, .ragged = 3,
     .times = 6, .step = {9, 0}},
    {BOX(-30, 84, 30, 96), .ramp = &tint_wood_pale, .tone = 0.06F, .level = 5, .rise = 1,
     .bevel = 1, .edged = true, .finish = finish_grain_across},
};

void town_window(Relief *relief)
{
    DRAW(relief, casement, ON_WALL);
}

static const Mark shop_front[] = {
    {BOX(-53, 30, 53, 124), TIMBER(finish_grain_down), .level = 0.8F},
    {BOX(-48, 36, 48, 96), .ramp = &tint_sable, .tone = -0.25F, .level = -4},
    {BOX(-48, 68, 48, 71), .ramp = &tint_wood_pale, .level = -1},
    {STROKE(-38, 63, 4.4F, -38, 60, 4.4F, -38, 52, 1.6F), .ramp = &tint_glaze, .tone = 0.16F,
     .level = -2, .dome = 3, .times = 3, .step = {12, 0}},
    {ROUNDED(4, 54, 16, 68, 4), .ramp = &tint_brick_pale, .tone = 0.2F, .level = -2, .dome = 3,
     .times = 3, .step = {14.5F, 0}},
    {OVAL(-34, 90, 10, 6.5F), .ramp = &tint_sapwood, .tone = 0.08F, .level = -1, .dome = 4,
     .edged = true, .times = 3, .step = {17, 0}},
    {STROKE(-38, 90, 0.7F, -35, 86, 0.7F), .tone = 0.25F, .times = 8, .step = {5.6F, 0},
     .only = &tint_sapwood},
    {ROUNDED(17, 81, 43, 96, 4), .ramp = &tint_hazard, .tone = 0.12F, .level = -1, .dome = 2,
     .bevel = 3},
    {POLYGON(26, 81, 36, 81, 36, 96, 26, 96), .tone = 0.2F, .rise = -1.5F},
    {BOX(-55, 95, 55, 101), .ramp = &tint_wood_pale, .tone = 0.14F, .level = 3, .dome = 1.5F,
     .edged = true, .finish = finish_grain_across},
    {BOX(-47, 106, -19, 119), .ramp = &tint_marble_green, .tone = 0.1F, .rise = -1, .bevel = 1.5F,
     .times = 3, .step = {33, 0}},
    {ROUNDED(-56, 12, -40, 44, 7), .ramp = &tint_crimson, .tone = 0.14F, .level = 5, .dome = 1,
     .edged = true, .times = 4, .step = {32, 0}},
    {ROUNDED(-40, 12, -24, 44, 7), .ramp = &tint_limewash, .tone = 0.3F, .level = 5, .dome = 1,
     .edged = true, .times = 3, .step = {32, 0}},
    {BOX(-56, 32, 56, 44), .tone = -0.12F},
    {BOX(-58, 10, 58, 18), TIMBER(finish_grain_across), .level = 6},
};

void town_shop(Relief *relief)
{
    DRAW(relief, shop_front, ON_WALL);
}

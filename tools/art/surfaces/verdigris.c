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

// They run on through every storey.
static const Mark pipes[] = {
    {BOX(-54, 58, 54, 68), .ramp = &tint_iron, .tone = 0.05F, .level = 0.5F, .rise = 1, .bevel = 1,
     .edged = true},
    {BOX(-47, -40, -21, 168), .ramp = &tint_copper, .tone = 0.14F, .level = 1.5F, .dome = 9,
     .edged = true, .finish = finish_patina},
    {ROUNDED(-50, 14, -18, 21, 1.5F), .ramp = &tint_old_brass, .tone = 0.08F, .rise = 2,
     .bevel = 1.5F, .edged = true, .times = 2, .step = {0, 86}},
    {BOX(-11, -40, -1, 168), .ramp = &tint_steel, .level = 1.5F, .dome = 4, .edged = true},
    {ROUNDED(-13, 36, 1, 42, 1), .ramp = &tint_steel, .tone = 0.08F, .rise = 1.5F, .bevel = 1.2F,
     .edged = true},
    {STROKE(18, -20, 7, 18, 18, 7, 38, 36, 7, 38, 92, 7, 18, 110, 7, 18, 148, 7),
     .ramp = &tint_copper, .tone = 0.16F, .level = 1.5F, .dome = 5.5F, .edged = true},
    {ROUNDED(28, 42, 48, 47, 1), .ramp = &tint_old_brass, .tone = 0.08F, .rise = 1.5F,
     .bevel = 1.2F, .edged = true, .times = 2, .step = {0, 39}},
};

void works_pipes(Relief *relief)
{
    DRAW(relief, pipes, ON_WALL);
    emblem_handwheel(relief, &tint_crimson, (Placing){{102, 64}, .scale = 0.68F, .level = 7});
}

static const Mark manifold[] = {
    {STROKE(0, 70, 5, 0, 140, 5), .ramp = &tint_copper, .tone = 0.16F, .level = 1, .dome = 4,
     .edged = true},
    {STROKE(0, 112, 3.5F, 32, 112, 3.5F, 40, 104, 3.5F), .ramp = &tint_copper, .tone = 0.16F,
     .level = 1, .dome = 3, .edged = true, .mirror = true},
    {ROUNDED(-8, 105, 8, 119, 2), .ramp = &tint_old_brass, .tone = 0.1F, .level = 3, .dome = 3,
     .edged = true},
};

// `reading` is the needle's turn from upright.
static void draw_gauge(Relief *relief, Placing placing, float reading)
{
    static const Mark dial[] = {
        {DISC(0, 0, 34), .ramp = &ramp_brass, .level = 4, .dome = 2.5F, .bevel = 3, .edged = true},
        {DISC(0, 0, 28), .ramp = &tint_limewash, .tone = 0.36F, .level = 5},
        {STROKE(13, -17, 3.2F, 19, -10, 3.2F, 21.5F, -1, 3.2F, 19, 10, 3.2F), .ramp = &tint_crimson,
         .tone = 0.2F},
        {BOX(-0.8F, -26, 0.8F, -20), .ramp = &tint_sable, .tone = -0.2F, .spin = 12},
        {BOX(-13, 16, 13, 24.5F), .ramp = &tint_limewash, .tone = 0.36F},
    };
    static const Mark needle[] = {
        {STROKE(0, 8, 2.2F, 0, -23, 0.7F), .ramp = &tint_sable, .tone = -0.3F, .level = 5.8F},
        {DISC(0, 0, 4), .ramp = &ramp_brass, .level = 6, .dome = 2},
    };
    marks_draw(relief, dial, COUNT_OF(dial), placing);
    placing.turns = reading;
    marks_draw(relief, needle, COUNT_OF(needle), placing);
}

void works_gauges(Relief *relief)
{
    DRAW(relief, manifold, ON_WALL);
    draw_gauge(relief, (Placing){.origin = {64, 46}}, 0.15F);
    draw_gauge(relief, (Placing){{24, 92}, .scale = 0.45F, .level = 2}, -0.2F);
    draw_gauge(relief, (Placing){{104, 92}, .scale = 0.45F, .level = 2}, 0.04F);
}

static const Mark mould_rack[] = {
    {BOX(-59, 8, 59, 16), .ramp = &tint_iron, .tone = 0.08F, .level = 1, .rise = 1.2F,
     .bevel = 1.2F, .edged = true},
    {ROUNDED(-56, 15, -20, 61, 3), .ramp = &tint_iron, .level = 1, .rise = 1.6F, .bevel = 2,
     .edged = true, .finish = finish_forged, .times = 3, .step = {38, 0}},
    {BOX(-56, 11, 56, 13.5F), .ramp = &tint_embers, .tone = 0.3F},
    {BOX(-39.5F, 13, -36.5F, 23), .ramp = &tint_embers, .tone = 0.25F, .times = 3, .step = {38, 0}},
};

static void cool_casting(Spot *spot, Point at)
{
    if (spot->ramp == &tint_embers)
        spot->tone += 0.12F + 0.3F * tiled_noise(at, 3, 2, 5) + 0.06F * tiled_rough(at, 20, 20, 1);
}

void works_moulds(Relief *relief)
{
    for (int row = 0; row < 2; row++) {
        DRAW(relief, mould_rack, .origin = {64, 60 * row - 1});
        for (int i = 0; i < 3; i++)
            emblem_mask(relief, &tint_embers, -1,
                        (Placing){{26 + 38 * i, 38 + 60 * row}, .scale = 0.8F});
    }
    relief_finish(relief, cool_casting);
}

static const Ramp trodden_copper = {.keys = {0x181010, 0x483024, 0x7C5438, 0xC09468}};

static const Mark copper_deck[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_patina, .tone = -0.25F},
    {ROUNDED(0.8F, 0.8F, 63.2F, 63.2F, 2), .ramp = &trodden_copper, .tone = 0.05F, .rise = 0.8F,
     .bevel = 1.5F, .finish = finish_forged, .spin = 4},
    {ROUNDED(13, 14, 51, 18, 2), .tone = 0.05F, .dome = 0.7F, .times = 5, .step = {0, 8},
     .spin = 4},
    {DISC(6, 6, 1.8F), .dome = 1.1F, .times = 2, .step = {52, 0}, .spin = 4},
    {DISC(6, 58, 1.8F), .dome = 1.1F, .times = 2, .step = {52, 0}, .spin = 4},
};

static void tarnish(Spot *spot, Point at)
{
    if (spot->ramp == &trodden_copper && tiled_rough(at, 6, 6, 3) - 0.9F * spot->height > -0.32F)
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

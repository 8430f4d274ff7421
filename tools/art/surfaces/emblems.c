#include "emblems.h"

#include "finishes.h"
#include "tiled.h"
#include "tints.h"

void emblem_mask(Relief *relief, const Ramp *ramp, float relief_height, Placing placing)
{
    const Mark marks[] = {
        {POLYGON(-16, -15, 16, -15, 16, 3, 13, 12, 7, 20, 0, 23, -7, 20, -13, 12, -16, 3),
         .ramp = ramp, .tone = 0.14F, .dome = relief_height, .bevel = 9, .edged = true},
        {BOX(-16, -22, -9, -15), .ramp = ramp, .tone = 0.14F, .rise = relief_height / 3,
         .bevel = 1.5F, .times = 3, .step = {12.5F, 0}},
        {BOX(-16, -16, 16, -11), .ramp = ramp, .tone = 0.2F, .rise = relief_height / 4, .bevel = 1},
        {BOX(-16, -11, 16, -10), .tone = -0.25F},
        {POLYGON(0, -10, 16, -10, 16, 3, 13, 12, 7, 20, 0, 23), .tone = -0.1F},
        {POLYGON(-1.2F, -8, 1.2F, -8, 3, 6, -3, 6), .tone = 0.1F, .rise = relief_height / 3},
        {POLYGON(3, -3, 13, -7, 13, -2, 10, 1, 3, 1), .ramp = &tint_sable, .tone = -0.45F,
         .mirror = true},
        {BOX(-6, 9, -4, 17), .ramp = &tint_sable, .tone = -0.45F, .mirror = true},
        {BOX(-1, 9, 1, 19), .ramp = &tint_sable, .tone = -0.45F},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

static const Mark skull[] = {
    {ROUNDED(-7.5F, 6, 7.5F, 18, 5), .ramp = &tint_bone, .tone = 0.08F, .level = 0.1F, .dome = 3,
     .edged = true},
    {OVAL(0, -4, 13, 12.5F), .ramp = &tint_bone, .tone = 0.1F, .level = 0.5F, .dome = 7},
    {OVAL(8, 4, 4.5F, 3.2F), .ramp = &tint_bone, .tone = 0.1F, .level = 3.5F, .dome = 2.5F,
     .mirror = true},
    {ROUNDED(-6.5F, 2, 6.5F, 11, 3), .ramp = &tint_bone, .tone = 0.1F, .level = 4, .dome = 2},
    {OVAL(5.4F, -0.5F, 4, 3.8F), .ramp = &tint_sable, .tone = -0.35F, .dome = -2, .mirror = true},
    {POLYGON(0, 2.5F, 2.4F, 7.5F, -2.4F, 7.5F), .ramp = &tint_sable, .tone = -0.35F},
    {BOX(-6, 9, 6, 14.5F), .ramp = &tint_sable, .tone = -0.3F},
    {ROUNDED(-5.6F, 9, -3.4F, 13.3F, 0.6F), .ramp = &tint_bone, .tone = 0.25F, .level = 4.5F,
     .times = 4, .step = {3, 0}},
    {STROKE(3, -16, 0.5F, 5, -12, 0.5F, 3, -9, 0.3F), .tone = -0.35F},
};

void emblem_skull(Relief *relief, Placing placing)
{
    marks_draw(relief, skull, COUNT_OF(skull), placing);
}

static const Mark long_bone[] = {
    {STROKE(-30, 0, 3, 0, 0, 2.2F, 30, 0, 3), .ramp = &tint_bone, .tone = 0.1F, .level = 3,
     .dome = 2.2F},
    {DISC(32, -2.5F, 3.6F), .ramp = &tint_bone, .tone = 0.1F, .level = 3, .dome = 2.6F, .times = 2,
     .step = {0, 5}, .mirror = true},
};

void emblem_bone(Relief *relief, Placing placing)
{
    marks_draw(relief, long_bone, COUNT_OF(long_bone), placing);
}

void emblem_visage(Relief *relief, const Ramp *ramp, const Ramp *eyes, Placing placing)
{
    const Mark marks[] = {
        {STROKE(0, -16, 3, 0, -31, 0.4F), .ramp = ramp, .tone = 0.1F, .level = 1, .rise = 2,
         .edged = true},
        {STROKE(7, -15, 2.8F, 11, -28, 0.4F), .ramp = ramp, .tone = 0.1F, .level = 1, .rise = 2,
         .edged = true, .mirror = true},
        {STROKE(12, -11, 2.6F, 20, -21, 0.4F), .ramp = ramp, .tone = 0.1F, .level = 1, .rise = 2,
         .edged = true, .mirror = true},
        {STROKE(0, -5, 15, 0, 3, 14, 0, 16, 7), .ramp = ramp, .tone = 0.1F, .level = 2, .dome = 5,
         .edged = true},
        {STROKE(2, -7, 1.6F, 7, -9, 2, 12, -7, 1.2F), .swell = 0.9F, .mirror = true},
        {OVAL(8, 4, 5, 4), .swell = 0.8F, .mirror = true},
        {STROKE(0, -7, 1.4F, 0, 5.5F, 2.8F), .tone = 0.06F, .rise = 2},
        {POLYGON(3, -2, 6, -5, 12, -5, 9.5F, -1.2F, 6, -0.8F), .ramp = eyes,
         .tone = eyes->glows ? 0.2F : -0.45F, .mirror = true},
        {STROKE(0, 13, 0.9F, 5, 13.6F, 0.4F), .ramp = &tint_sable, .tone = -0.35F, .mirror = true},
        {STROKE(7, 0, 0.5F, 7, 9, 0.3F), .tone = -0.22F, .mirror = true},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

void emblem_cog(Relief *relief, const Ramp *ramp, int teeth, Placing placing)
{
    float r = COG_RADIUS_PER_TOOTH * teeth;
    const Mark marks[] = {
        {BOX(-r / 9, -r + 5, r / 9, 0), .ramp = ramp, .level = 0.5F, .rise = 1, .bevel = 1.2F,
         .spin = teeth / 3},
        {POLYGON(-3.2F, 4 - r, -1.7F, -r - 3, 1.7F, -r - 3, 3.2F, 4 - r), .ramp = ramp,
         .tone = 0.1F, .level = 1, .rise = 1, .bevel = 1, .spin = teeth},
        {DISC(0, 0, r - 2.5F), .ramp = ramp, .tone = 0.1F, .level = 1.5F, .rise = 1, .bevel = 1.2F,
         .band = 2 + r / 7},
        {DISC(0, 0, r / 4), .ramp = ramp, .tone = 0.1F, .level = 2, .rise = 1, .bevel = 1.2F,
         .edged = true},
        {DISC(0, 0, r / 9), .ramp = &tint_steel, .dome = 2},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

void emblem_handwheel(Relief *relief, const Ramp *ramp, Placing placing)
{
    const Mark marks[] = {
        {STROKE(0, 0, 2.2F, 0, -18, 1.6F), .ramp = ramp, .level = 2, .dome = 1.6F, .spin = 6},
        {DISC(0, 0, 21), .ramp = ramp, .tone = 0.12F, .level = 3, .dome = 2.2F, .band = 4.6F,
         .edged = true},
        {DISC(0, 0, 5), .ramp = &ramp_brass, .level = 3.5F, .dome = 2.5F, .edged = true},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

static const Mark icicles[] = {
    {STROKE(-9, 0, 1.5F, 0, 0, 2.2F, 10, 0, 1.4F), .ramp = &tint_frost, .tone = 0.15F, .level = 1,
     .dome = 1.5F, .ragged = 1},
    {STROKE(0, 1, 2.2F, 0, 19, 0.3F), .ramp = &tint_ice, .tone = 0.25F, .level = 1, .dome = 1.4F},
    {STROKE(-6, 1, 1.8F, -6, 10, 0.3F), .ramp = &tint_ice, .tone = 0.25F, .level = 1, .dome = 1.2F,
     .times = 2, .step = {12, 0}},
};

void emblem_icicles(Relief *relief, Placing placing)
{
    marks_draw(relief, icicles, COUNT_OF(icicles), placing);
}

void emblem_rune(Relief *relief, Rune rune, const Ramp *glow, Placing placing)
{
    static const FlatShape letters[RUNE_COUNT][2] = {
        [RUNE_EYE] = {STROKE(-12, -4, 1.6F, -6, -10, 1.6F, 0, -11, 1.6F, 6, -10, 1.6F, 12, -4, 1.6F,
                             6, 2, 1.6F, 0, 3, 1.6F, -6, 2, 1.6F, -12, -4, 1.6F),
                      STROKE(0, -4, 2.8F, 0, 3, 0.8F, 0, 11, 2.4F)},
        [RUNE_GATE] = {STROKE(-9, 12, 1.6F, -9, -5, 1.6F, -6, -10, 1.6F, 0, -13, 1.6F, 6, -10, 1.6F,
                              9, -5, 1.6F, 9, 12, 1.6F, -9, 12, 1.6F),
                       POLYGON(0, -8, 5.5F, 0, 1.8F, 0, 1.8F, 8, -1.8F, 8, -1.8F, 0, -5.5F, 0)},
        [RUNE_MOON] = {STROKE(7, -11, 1.6F, 0, -12, 1.6F, -6, -8, 1.6F, -9, 0, 1.6F, -6, 8, 1.6F, 0,
                              12, 1.6F, 7, 11, 1.6F),
                       DISC(4, 0, 3)},
        [RUNE_COIL] = {STROKE(0, 12, 1.6F, -7, 8, 1.6F, -9, -2, 1.6F, -5, -11, 1.6F, 4, -11, 1.6F,
                              9, -4, 1.6F, 6, 3, 1.6F, 0, 3, 1.6F, -1, -3, 1.6F),
                       DISC(8, 11, 2.4F)},
    };
    for (int i = 0; i < 2; i++) {
        const Mark marks[] = {
            {letters[rune][i], .ramp = glow, .tone = -0.15F, .edged = true},
            {letters[rune][i], .tone = 0.55F, .bevel = 1.6F},
        };
        marks_draw(relief, marks, COUNT_OF(marks), placing);
    }
}

void emblem_lamp(Relief *relief, const Ramp *glow, Placing placing)
{
    const Mark marks[] = {
        {DISC(0, 0, 9.5F), .ramp = &tint_steel, .dome = 2.5F, .band = 3, .edged = true},
        {DISC(0, 0, 7), .ramp = glow, .tone = -0.25F},
        {DISC(-0.6F, -0.6F, 6.5F), .tone = 0.55F, .bevel = 6},
        {OVAL(-2.5F, -3, 1.8F, 1.2F), .tone = 0.5F},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

void emblem_rivets(Relief *relief, Point first, Point step, int count, float radius)
{
    const Mark rivet = {DISC(0, 0, radius), .tone = 0.08F, .dome = 0.85F * radius, .times = count,
                        .step = step};
    mark_draw(relief, &rivet, (Placing){.origin = first});
}

static void rust_over(Spot *spot, Point at)
{
    if (!spot->ramp || tiled_noise(at, 90, 12, 7) < -0.25F)
        return;
    spot->ramp = &tint_rust;
    spot->tone += 0.03F;
}

void emblem_rust(Relief *relief, Point from, float length)
{
    const Mark streak = {STROKE(0, 0, 1.7F, 0, length / 3, 1, 0.3F, length, 0.3F), .ragged = 0.5F,
                         .finish = rust_over};
    mark_draw(relief, &streak, (Placing){.origin = from});
}

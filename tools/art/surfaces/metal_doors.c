// Doors of iron, enamel, bronze and copper.
#include "doors.h"
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Mark cell_hatch[] = {
    {BOX(-54, 68, 54, 77), .ramp = &tint_rust, .level = 0.4F, .rise = 1.3F, .bevel = 1.3F,
     .edged = true, .finish = finish_forged, .times = 2, .step = {0, 36}},
    {DISC(-45, 72.5F, 2), .ramp = &tint_steel, .dome = 1.6F, .times = 7, .step = {15, 0}},
    {DISC(-45, 108.5F, 2), .ramp = &tint_steel, .dome = 1.6F, .times = 7, .step = {15, 0}},
    {ROUNDED(-31, 18, 31, 61, 3), .ramp = &tint_steel, .tone = 0.1F, .level = 0.5F, .rise = 1.8F,
     .bevel = 1.6F, .edged = true, .finish = finish_forged},
    {BOX(-25, 24, 25, 55), .ramp = &tint_sable, .tone = -0.4F, .level = -4},
    {BOX(-17, 23, -13, 56), .ramp = &tint_steel, .tone = 0.1F, .level = 0.5F, .dome = 1.8F,
     .times = 4, .step = {10, 0}},
    {ROUNDED(8, 82, 48, 99, 2), .ramp = &tint_iron, .level = 0.2F, .rise = 1, .bevel = 1,
     .edged = true},
    {STROKE(2, 90, 2.8F, 54, 90, 2.8F), .ramp = &tint_steel, .tone = 0.14F, .level = 1.5F,
     .dome = 2.4F, .edged = true},
    {BOX(14, 85, 19, 96), .ramp = &tint_iron, .tone = 0.1F, .level = 3.5F, .dome = 1, .times = 2,
     .step = {24, 0}},
    {DISC(28, 91, 4), .ramp = &ramp_brass, .level = 4, .dome = 2.5F, .edged = true},
};

void door_cell(Relief *relief)
{
    door_leaf(relief, &tint_iron, &tint_bronze, 0.14F);
    DRAW(relief, cell_hatch, ON_WALL);
    for (int i = 0; i < 5; i++)
        emblem_rust(relief, (Point){19 + 15 * (i * 2 % 7), i < 3 ? 78 : 16},
                    8 + 10 * tiled_chance(i, 1));
}

static void draw_porthole(Relief *relief, const Ramp *rim, const Ramp *pane, Placing placing)
{
    const Mark marks[] = {
        {DISC(0, 0, 24), .ramp = rim, .tone = 0.08F, .level = 0.6F, .dome = 2.4F, .bevel = 3,
         .edged = true},
        {DISC(0, -20.3F, 1.6F), .tone = 0.1F, .dome = 1.3F, .spin = 8},
        {DISC(0, 0, 16.5F), .ramp = pane, .tone = -0.2F, .level = -0.5F},
        {STROKE(-11, 5, 2, 5, -11, 2), .tone = 0.3F},
        {STROKE(-7, 10, 0.8F, 10, -7, 0.8F), .tone = 0.2F},
    };
    marks_draw(relief, marks, COUNT_OF(marks), placing);
}

static const Mark ward_fittings[] = {
    {BOX(-52, 76, 52, 83), .ramp = &tint_glaze, .tone = 0.05F},
    {BOX(-49, 96, 49, 114), .ramp = &tint_steel, .tone = 0.2F, .rise = 0.9F, .bevel = 1,
     .edged = true, .finish = finish_brushed},
    {DISC(44, 105, 1.6F), .dome = 1.2F, .mirror = true},
    {STROKE(-30, 101, 0.4F, -14, 110, 0.5F), .tone = -0.25F, .times = 3, .step = {5, -1}},
    {ROUNDED(37, 56, 48, 90, 3), .ramp = &tint_steel, .tone = 0.1F, .rise = 1, .bevel = 1,
     .edged = true},
    {STROKE(42.5F, 62, 2.2F, 42.5F, 84, 2.2F), .ramp = &tint_silver, .level = 3, .dome = 2},
};

void door_ward(Relief *relief)
{
    static const Ramp enamel = {.keys = {0x384040, 0x909C98, 0xD0D8D0, 0xFCFCF4}};
    door_leaf(relief, &enamel, &tint_steel, 0.26F);
    DRAW(relief, ward_fittings, ON_WALL);
    draw_porthole(relief, &tint_steel, &tint_water, (Placing){.origin = {64, 44}});
    emblem_rust(relief, (Point){56, 68}, 9);
    emblem_rust(relief, (Point){22, 13}, 15);
}

#define LANCET(x, half, top, foot)                                                                 \
    POLYGON((x), (top), (x) + 0.55F * (half), (top) + 0.45F * (half), (x) + 0.88F * (half),        \
            (top) + (half), (x) + (half), (top) + 1.6F * (half), (x) + (half), (foot),             \
            (x) - (half), (foot), (x) - (half), (top) + 1.6F * (half), (x)-0.88F * (half),         \
            (top) + (half), (x)-0.55F * (half), (top) + 0.45F * (half))

static const Mark tracery[] = {
    {BOX(-70, -6, 70, 134), .ramp = &tint_bronze, .tone = -0.14F, .level = 2,
     .finish = finish_forged},
    {LANCET(0, 56, 0, 140), .ramp = &tint_bronze, .tone = 0.16F, .level = 0.2F,
     .finish = finish_patina},
    {LANCET(0, 58, -2, 140), .ramp = &tint_old_brass, .tone = 0.06F, .level = 2, .dome = 2,
     .band = 6, .edged = true},
    {LANCET(25, 19, 50, 119), .ramp = &tint_patina, .tone = -0.2F, .rise = -1.6F, .bevel = 2,
     .finish = finish_patina, .mirror = true},
    {LANCET(25, 20, 49, 120), .ramp = &tint_old_brass, .tone = 0.06F, .level = 0.6F, .dome = 1.3F,
     .band = 3.2F, .mirror = true},
    {BOX(-1, 50, 1, 130), .ramp = &tint_sable, .tone = -0.4F, .level = -1},
    {DISC(25, 86, 4), .ramp = &ramp_brass, .level = 0.5F, .dome = 2.5F, .edged = true,
     .mirror = true},
    {DISC(25, 95, 9), .ramp = &ramp_brass, .level = 1.5F, .dome = 1.4F, .band = 2.8F,
     .mirror = true},
    {DISC(50, 13, 7), .ramp = &tint_old_brass, .level = 2, .dome = 1.3F, .band = 2.6F,
     .mirror = true},
};

static const Mark quatrefoil[] = {
    {DISC(0, 0, 18), .ramp = &tint_old_brass, .tone = 0.06F, .level = 0.6F, .rise = 1.3F,
     .bevel = 1.5F, .edged = true},
    {DISC(0, -8, 6.4F), .ramp = &tint_patina, .tone = -0.25F, .level = -0.5F, .spin = 4},
    {DISC(0, 0, 4.5F), .ramp = &ramp_brass, .level = 1.5F, .dome = 2.4F},
};

void door_minster(Relief *relief)
{
    DRAW(relief, tracery, ON_WALL);
    DRAW(relief, quatrefoil, .origin = {64, 35});
}

static const Mark boiler_straps[] = {
    {BOX(-53, -44, 53, -35), .ramp = &tint_old_brass, .tone = 0.08F, .level = 0.2F, .rise = 1.3F,
     .bevel = 1.3F, .edged = true, .spin = 2},
    {DISC(-45, -39.5F, 2), .dome = 1.6F, .times = 7, .step = {15, 0}, .spin = 2},
    {STROKE(20, 0, 3.5F, 54, 0, 3.5F), .ramp = &tint_steel, .tone = 0.08F, .level = 1, .dome = 2.5F,
     .edged = true, .mirror = true},
    {BOX(39, -8, 47, 8), .ramp = &tint_iron, .tone = 0.1F, .level = 3, .dome = 1.5F, .edged = true,
     .mirror = true},
    {DISC(0, 0, 29), .ramp = &tint_patina, .tone = -0.1F, .level = 1, .rise = 1.4F, .bevel = 2,
     .edged = true, .finish = finish_patina},
};

void door_copper(Relief *relief)
{
    door_leaf(relief, &tint_copper, &tint_iron, 0.22F);
    DRAW(relief, boiler_straps, ON_MIDDLE);
    emblem_handwheel(relief, &ramp_brass, (Placing){ON_MIDDLE, .level = 1});
}

static const Mark railing[] = {
    {STROKE(-56, 62, 1.7F, -56, 124, 1.7F), .ramp = &tint_iron, .tone = 0.08F, .level = 0.1F,
     .dome = 1.6F, .times = 8, .step = {16, 0}},
    {DISC(-64, 77, 7.5F), .ramp = &tint_patina, .level = 0.1F, .dome = 1, .band = 2.2F, .times = 9,
     .step = {16, 0}},
    {BOX(-90, 84, 90, 87.5F), .ramp = &tint_iron, .tone = 0.1F, .level = 1.5F, .dome = 1.3F,
     .times = 2, .step = {0, 33}},
    {BOX(-90, 63, 90, 70), .ramp = &tint_patina, .tone = 0.1F, .level = 2, .dome = 2.4F},
    {BOX(60, 58, 68, 140), .ramp = &tint_iron, .tone = 0.1F, .level = 3, .dome = 2.4F,
     .mirror = true},
    {DISC(64, 54, 5.5F), .ramp = &ramp_brass, .level = 3, .dome = 4, .mirror = true},
    {DISC(-56, 102, 3), .ramp = &tint_iron, .tone = 0.1F, .level = 1, .dome = 2, .times = 8,
     .step = {16, 0}},
};

void open_railing(Relief *relief)
{
    DRAW(relief, railing, ON_WALL);
}

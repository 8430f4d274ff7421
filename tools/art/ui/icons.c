// The HUD's icons and the window's.
#include "../surfaces/emblems.h"
#include "../surfaces/tints.h"
#include "pictures.h"

enum { ICON_SIDE = 32, WINDOW_ICON_SIDE = 128 };

static Canvas draw_icon(const Mark *marks, int count, int side)
{
    Relief relief = relief_new(side, side, false);
    marks_draw(&relief, marks, count, (Placing){.origin = {side / 2.0F, side / 2.0F}});
    return relief_develop(&relief);
}

Canvas ui_icon_health(void)
{
    static const Mark cross[] = {
        {DISC(0, 0, 14.6F), .ramp = &tint_steel, .tone = 0.05F, .dome = 2, .bevel = 2},
        {DISC(0, 0, 12.4F), .ramp = &tint_moss, .tone = -0.04F, .level = 1, .swell = 2},
        {POLYGON(-3, -9, 3, -9, 3, -3, 9, -3, 9, 3, 3, 3, 3, 9, -3, 9, -3, 3, -9, 3, -9, -3, -3,
                 -3),
         .ramp = &ramp_mask, .tone = 0.32F, .level = 3, .rise = 0.8F, .bevel = 1},
    };
    return draw_icon(cross, COUNT_OF(cross), ICON_SIDE);
}

Canvas ui_icon_ammo(void)
{
    static const Mark rounds[] = {
        {STROKE(-9.5F, -13, 0.8F, -9.5F, -9, 2.4F, -9.5F, -3, 2.8F), .ramp = &tint_brick_pale,
         .tone = 0.22F, .dome = 2.5F, .times = 3, .step = {9, 0}},
        {STROKE(-9.5F, -0.5F, 3.5F, -9.5F, 8, 3.5F), .ramp = &ramp_brass, .tone = 0.12F,
         .level = 0.1F, .dome = 3, .times = 3, .step = {9, 0}},
        {BOX(-12, 10, -7, 12), .ramp = &ramp_brass, .tone = -0.2F, .times = 3, .step = {9, 0}},
        {BOX(-13, 12, -6, 14), .ramp = &ramp_brass, .tone = 0.15F, .level = 2, .times = 3,
         .step = {9, 0}},
    };
    return draw_icon(rounds, COUNT_OF(rounds), ICON_SIDE);
}

Canvas ui_icon_shells(void)
{
    static const Mark shells[] = {
        {ROUNDED(2, -14, 12, 8, 2), .ramp = &tint_crimson, .tone = 0.22F, .dome = 3.5F,
         .mirror = true},
        {BOX(3, -10.5F, 11, -9.5F), .tone = -0.2F, .mirror = true},
        {BOX(2, 4, 12, 12), .ramp = &ramp_brass, .tone = 0.12F, .level = 1, .dome = 2.5F,
         .mirror = true},
        {BOX(1, 12, 13, 14), .ramp = &ramp_brass, .tone = 0.15F, .level = 3, .mirror = true},
    };
    return draw_icon(shells, COUNT_OF(shells), ICON_SIDE);
}

Canvas ui_icon_cartridges(void)
{
    static const Mark rounds[] = {
        {STROKE(4.5F, -14.5F, 0.6F, 4.5F, -8, 2.2F, 4.5F, -5, 2.2F), .ramp = &tint_silver,
         .tone = 0.2F, .dome = 2, .mirror = true},
        {STROKE(4.5F, -4, 2.4F, 4.5F, 1, 3.5F, 4.5F, 11, 3.5F), .ramp = &ramp_brass, .tone = 0.12F,
         .level = 0.1F, .dome = 3, .mirror = true},
        {ROUNDED(-11, 8, 11, 15, 1), .ramp = &ramp_coat, .tone = 0.1F, .level = 3, .rise = 1,
         .bevel = 1},
    };
    return draw_icon(rounds, COUNT_OF(rounds), ICON_SIDE);
}

Canvas ui_icon_grenades(void)
{
    static const Mark grenade[] = {
        {OVAL(0, -1, 10, 13.5F), .ramp = &tint_olive, .tone = 0.2F, .dome = 6},
        {BOX(-11, -6, 11, -2), .ramp = &tint_hazard, .tone = 0.2F, .only = &tint_olive},
        {BOX(-11, -15, 11, -11), .ramp = &tint_silver, .tone = 0.1F, .only = &tint_olive},
        {BOX(-10, 2, 10, 12), .ramp = &ramp_brass, .tone = 0.1F, .level = 3, .dome = 2.5F},
        {BOX(-12, 12, 12, 15), .ramp = &ramp_brass, .tone = 0.15F, .level = 5},
    };
    return draw_icon(grenade, COUNT_OF(grenade), ICON_SIDE);
}

Canvas ui_icon_rockets(void)
{
    static const Mark rocket[] = {
        {POLYGON(2, 3, 10, 10, 10, 15, 2, 12), .ramp = &tint_crimson, .tone = 0.2F, .rise = 1,
         .bevel = 1, .mirror = true},
        {BOX(-3, 0, 3, 14), .ramp = &tint_silver, .tone = 0.1F, .level = 1, .dome = 2},
        {POLYGON(0, -16, 5, -9, 7, -2, 3, 4, -3, 4, -7, -2, -5, -9), .ramp = &tint_crimson,
         .tone = 0.24F, .level = 1.5F, .dome = 4},
        {BOX(-8, -7, 8, -4), .ramp = &ramp_mask, .tone = 0.25F, .only = &tint_crimson},
    };
    return draw_icon(rocket, COUNT_OF(rocket), ICON_SIDE);
}

Canvas ui_icon_hourglass(void)
{
    static const Mark hourglass[] = {
        {POLYGON(-8, -12, 8, -12, 7.5F, -6, 1.5F, 0, 7.5F, 6, 8, 12, -8, 12, -7.5F, 6, -1.5F, 0,
                 -7.5F, -6),
         .ramp = &ramp_coat, .tone = 0.05F, .dome = 3},
        {POLYGON(-6, -7, 6, -7, 1, -1, 1, 6, 7, 11, -7, 11, -1, 6, -1, -1), .ramp = &tint_lamp_teal,
         .tone = 0.25F},
        {BOX(10, -12, 12, 12), .ramp = &ramp_brass, .tone = 0.1F, .dome = 1, .mirror = true},
        {ROUNDED(-13, -15, 13, -11, 1.5F), .ramp = &ramp_brass, .tone = 0.15F, .level = 2,
         .dome = 1.5F, .times = 2, .step = {0, 26}},
    };
    return draw_icon(hourglass, COUNT_OF(hourglass), ICON_SIDE);
}

Canvas ui_icon_lives(void)
{
    static const Mark heart[] = {
        {POLYGON(0, -7, 3, -11, 7, -12.5F, 11, -11.5F, 14, -8, 14.5F, -3, 11, 3.5F, 0, 14.5F, -11,
                 3.5F, -14.5F, -3, -14, -8, -11, -11.5F, -7, -12.5F, -3, -11),
         .ramp = &tint_crimson, .tone = 0.2F, .dome = 4.5F, .bevel = 7},
        {STROKE(-10, -5, 1, -9, -7.5F, 1.2F, -6.5F, -8.5F, 1), .ramp = &ramp_mask, .tone = 0.3F},
    };
    return draw_icon(heart, COUNT_OF(heart), ICON_SIDE);
}

Canvas ui_icon_gold_key(void)
{
    static const Mark key[] = {
        {BOX(0, 7, 8, 10), .ramp = &ramp_brass, .tone = 0.15F, .rise = 1, .times = 2,
         .step = {0, 5}},
        {BOX(-2, -2, 2, 15), .ramp = &ramp_brass, .tone = 0.15F, .level = 0.5F, .dome = 1.6F},
        {ROUNDED(-4, 1, 4, 4, 1), .ramp = &ramp_brass, .tone = 0.15F, .level = 1.5F, .dome = 1},
        {DISC(0, -7, 8), .ramp = &ramp_brass, .tone = 0.15F, .level = 1, .dome = 1.8F,
         .band = 4.2F},
    };
    return draw_icon(key, COUNT_OF(key), ICON_SIDE);
}

Canvas ui_icon_silver_key(void)
{
    static const Mark key[] = {
        {POLYGON(0, 7, 5, 7, 5, 10, 8, 10, 8, 15, 0, 15), .ramp = &tint_silver, .tone = 0.1F,
         .rise = 0.8F, .bevel = 1},
        {BOX(-2, -1, 2, 15), .ramp = &tint_silver, .tone = 0.12F, .level = 0.5F, .dome = 1.6F},
        {POLYGON(0, -15.5F, 10, -6, 0, 3.5F, -10, -6), .ramp = &tint_silver, .tone = 0.15F,
         .level = 1.5F, .rise = 1.4F, .band = 4},
    };
    return draw_icon(key, COUNT_OF(key), ICON_SIDE);
}

static const Mark helmet[] = {
    {STROKE(30, -16, 11, 47, -24, 9, 55, -41, 5.5F, 51, -60, 1), .ramp = &ramp_brass, .dome = 6,
     .mirror = true},
    {ROUNDED(-42, -42, 42, 58, 30), .ramp = &ramp_armour, .tone = 0.1F, .level = 4, .dome = 8,
     .bevel = 14},
};

static const Mark burning_eyes[] = {
    {POLYGON(10, 5, 23, 0, 21, 7, 10, 8.5F), .ramp = &tint_lamp_red, .tone = -0.1F, .mirror = true},
    {DISC(15.5F, 5.5F, 3), .tone = 0.5F, .bevel = 3, .only = &tint_lamp_red, .mirror = true},
    {DISC(-27, -20, 2.2F), .ramp = &ramp_brass, .dome = 2, .times = 5, .step = {13.5F, 0}},
};

Canvas ui_window_icon(void)
{
    Relief relief = relief_new(WINDOW_ICON_SIDE, WINDOW_ICON_SIDE, false);
    DRAW(&relief, helmet, .origin = {64, 64});
    emblem_mask(&relief, &ramp_mask, 3.5F, (Placing){.origin = {64, 73}, .scale = 2.15F});
    DRAW(&relief, burning_eyes, .origin = {64, 64});
    return relief_develop(&relief);
}

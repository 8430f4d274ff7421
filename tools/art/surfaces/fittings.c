#include "fittings.h"

#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "openings.h"
#include "tiled.h"
#include "tints.h"

static const Mark lever_plate[] = {
    {ROUNDED(-24, 20, 24, 108, 6), .ramp = &tint_sable, .tone = -0.4F, .level = 0.1F},
    {ROUNDED(-23, 20, 22, 106, 6), .ramp = &tint_iron, .tone = 0.1F, .level = 1, .rise = 2,
     .bevel = 2, .finish = finish_forged},
    {DISC(16.5F, 27, 2.3F), .ramp = &tint_steel, .dome = 1.8F, .times = 2, .step = {0, 72},
     .mirror = true},
    {ROUNDED(-12, 47, 12, 101, 4), .ramp = &ramp_brass, .tone = 0.04F, .rise = 1.5F, .bevel = 1.5F,
     .edged = true, .finish = finish_brushed},
    {ROUNDED(-4, 51, 4, 97, 3), .ramp = &tint_sable, .tone = -0.35F, .level = 1},
};

// Drawn about its pivot, pointing up.
static const Mark lever_arm[] = {
    {STROKE(0, 0, 3, 0, -19, 2.4F), .ramp = &tint_silver, .level = 7, .dome = 2.4F, .edged = true},
    {STROKE(-9, 0, 4, 9, 0, 4), .ramp = &tint_steel, .level = 7, .dome = 3.2F, .edged = true},
    {STROKE(-12, -21, 4.6F, 12, -21, 4.6F), .ramp = &tint_crimson, .tone = 0.2F, .level = 9,
     .dome = 4, .edged = true},
};

static void draw_lever(Relief *relief, bool thrown)
{
    DRAW(relief, lever_plate, ON_WALL);
    emblem_lamp(relief, thrown ? &tint_lamp_green : &tint_lamp_red,
                (Placing){.origin = {64, 34}, .scale = 1.15F, .level = 2});
    DRAW(relief, lever_arm, .origin = {64, 74}, .turns = thrown ? 0.5F : 0);
}

static void paint_belfry(Spot *spot, Point at)
{
    spot->tone = -0.34F + 0.06F * tiled_rough(at, 12, 12, 6);
}

// Light from behind the bell, in rays.
static void paint_lit_belfry(Spot *spot, Point at)
{
    Point from_bell = {at.x - 64, at.y - 66};
    float rays = wave(11 * atan2f(from_bell.y, from_bell.x) / FULL_TURN);
    spot->tone = 0.3F - point_length(from_bell) / 62 + 0.06F * rays;
}

static const Mark headstock[] = {
    {BOX(-31, 33, 31, 42), .ramp = &tint_wood_dark, .tone = 0.12F, .level = 1, .rise = 1.5F,
     .bevel = 1.5F, .edged = true, .finish = finish_grain_across},
    {BOX(4, 32, 8, 43), .ramp = &tint_iron, .tone = 0.15F, .level = 3, .rise = 1, .bevel = 1,
     .mirror = true},
};

// Drawn about its pivot.
static const Mark bell[] = {
    {STROKE(0, 30, 1.5F, 0, 47, 1.5F), .ramp = &tint_iron, .level = -3, .dome = 1.4F},
    {DISC(0, 48, 4.2F), .ramp = &tint_iron, .tone = 0.2F, .level = -3, .dome = 3.5F, .edged = true},
    {DISC(0, 4, 5), .ramp = &ramp_brass, .level = 1, .dome = 1.4F, .band = 2.6F},
    {POLYGON(-6, 7, 6, 7, 11, 11, 13.5F, 19, 15, 30, 18, 38, 23, 43, -23, 43, -18, 38, -15, 30,
             -13.5F, 19, -11, 11),
     .ramp = &ramp_brass, .tone = -0.02F, .level = -2, .dome = 9, .edged = true},
    {BOX(-15, 17, 15, 18.5F), .tone = -0.16F, .only = &ramp_brass, .times = 2, .step = {0, 3}},
    {BOX(-20, 35, 20, 36.5F), .tone = -0.16F, .only = &ramp_brass},
    {STROKE(-21.5F, 43, 2.4F, 21.5F, 43, 2.4F), .ramp = &ramp_brass, .tone = 0.06F, .level = 2,
     .dome = 2.4F, .edged = true},
};

static const Mark bell_rope[] = {
    {STROKE(0, 0, 1.3F, 0, 15, 1.3F), .ramp = &tint_wood_pale, .level = 4, .dome = 1.2F,
     .edged = true},
    {STROKE(0, 13, 2.4F, 0, 25, 3), .ramp = &tint_crimson, .tone = 0.2F, .level = 5, .dome = 2.4F,
     .edged = true},
};

static void draw_bell(Relief *relief, bool rung)
{
    Placing swing = {.origin = {64, 39}, .turns = rung ? 0.03F : 0};
    Point clapper = point_turned((Point){0, 51}, swing.turns);
    arch_draw(relief, &(Arch){31, 48, 104, &tint_stone_warm, rung ? &tint_lamp_amber : &ramp_stone,
                              rung ? paint_lit_belfry : paint_belfry});
    marks_draw(relief, bell, COUNT_OF(bell), swing);
    DRAW(relief, headstock, ON_WALL);
    DRAW(relief, bell_rope, .origin = {64 + clapper.x, 39 + clapper.y});
}

static const Mark portcullis[] = {
    {POLYGON(-52, -4, -42, -4, -42, 114, -47, 128, -52, 114), .ramp = &tint_sable, .tone = -0.4F,
     .level = 0.1F, .times = 5, .step = {24, 0}},
    {BOX(-70, 21, 70, 35), .ramp = &tint_sable, .tone = -0.4F, .level = 0.1F, .times = 2,
     .step = {0, 66}},
    {POLYGON(-51.5F, -4, -44.5F, -4, -44.5F, 113, -48, 125, -51.5F, 113), .ramp = &tint_steel,
     .tone = 0.02F, .level = 1, .dome = 3, .finish = finish_forged, .times = 5, .step = {24, 0}},
    {BOX(-70, 22, 70, 32), .ramp = &tint_rust, .tone = 0.06F, .level = 4, .rise = 1.5F,
     .bevel = 1.5F, .finish = finish_forged, .times = 2, .step = {0, 66}},
    {DISC(-48, 27, 2.6F), .ramp = &tint_steel, .dome = 2, .times = 5, .step = {24, 0}},
    {DISC(-48, 93, 2.6F), .ramp = &tint_steel, .dome = 2, .times = 5, .step = {24, 0}},
};

static void draw_bars(Relief *relief, bool unused)
{
    (void)unused;
    DRAW(relief, portcullis, ON_WALL);
}

bool fittings_make(Order *order, Error *error)
{
    static const struct {
        const char *name;
        void (*draw)(Relief *relief, bool thrown);
        bool thrown;
    } fittings[] = {
        {"effects/lever", draw_lever, false},    {"effects/lever-thrown", draw_lever, true},
        {"effects/bell", draw_bell, false},      {"effects/bell-thrown", draw_bell, true},
        {"effects/door-bars", draw_bars, false},
    };
    for (int i = 0; i < COUNT_OF(fittings); i++) {
        if (!order_wants(order, fittings[i].name))
            continue;
        Relief relief = relief_new(TILE, TILE, true);
        fittings[i].draw(&relief, fittings[i].thrown);
        if (!order_deliver(order, fittings[i].name, relief_develop(&relief), error))
            return false;
    }
    return true;
}

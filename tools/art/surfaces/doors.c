// Doors. The locked ones differ in the shape of the lock as well as in colour.
#include "doors.h"

#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tints.h"

void door_leaf(Relief *relief, const Ramp *plate, const Ramp *frame, float plate_tone)
{
    const Mark marks[] = {
        {BOX(-64, -64, 64, 64), .ramp = frame, .tone = 0.08F, .level = 0.5F, .rise = 1.7F,
         .bevel = 1.5F, .finish = finish_painted},
        {ROUNDED(-53, -53, 53, 53, 3), .rise = -2.4F, .bevel = 1.6F},
        {ROUNDED(-52, -52, 52, 52, 3), .ramp = plate, .tone = plate_tone, .finish = finish_painted},
        {DISC(-58, -58, 2.4F), .tone = 0.08F, .dome = 2, .times = 8, .step = {14.5F, 0}, .spin = 4},
    };
    DRAW(relief, marks, ON_MIDDLE);
}

static const Mark fittings[] = {
    {ROUNDED(-53, 11, 53, 117, 3), .ramp = &ramp_brass, .tone = 0.08F, .level = 1.5F, .dome = 1.2F,
     .band = 3},
    {BOX(-50, 92, 50, 102), .ramp = &ramp_door, .tone = 0.1F, .level = 0.1F, .rise = 1.8F,
     .bevel = 1.4F, .finish = finish_painted},
    {DISC(-43.5F, 97, 2.2F), .tone = 0.08F, .dome = 1.8F, .times = 7, .step = {14.5F, 0}},
    {ROUNDED(-23, 20, 23, 38, 2), .ramp = &tint_steel, .tone = 0.1F, .rise = 2.2F, .bevel = 1.6F,
     .edged = true},
    {BOX(-19, 24, 19, 34), .ramp = &tint_sable, .tone = -0.3F, .level = -2},
    {BOX(-13.5F, 24, -10.5F, 34), .ramp = &tint_steel, .level = 0.5F, .dome = 1.3F, .times = 4,
     .step = {8, 0}},
};

static const Mark wheel[] = {
    {DISC(0, 0, 12), .tone = -0.1F, .rise = 1, .bevel = 1.5F},
    {STROKE(0, 0, 2, 0, -17, 1.6F), .ramp = &ramp_brass, .level = 2.5F, .dome = 1.6F, .spin = 5},
    {DISC(0, 0, 20), .ramp = &ramp_brass, .tone = 0.03F, .level = 3, .dome = 2.2F, .band = 4.6F,
     .edged = true},
    {DISC(0, 0, 5.5F), .ramp = &ramp_brass, .level = 3.5F, .dome = 2.5F, .edged = true},
    {DISC(0, 0, 2.3F), .ramp = &tint_iron, .dome = 1},
};

void door_plain(Relief *relief)
{
    // The dark frame and its brass bead keep the door from sinking into blue-green walls.
    door_leaf(relief, &ramp_door, &tint_iron, 0.19F);
    DRAW(relief, fittings, ON_WALL);
    DRAW(relief, wheel, .origin = {64, 65});
    static const struct {
        Point from;
        float length;
    } streaks[] = {{{35, 16}, 10},     {{93, 16}, 16},    {{107.5F, 16}, 7},
                   {{20.5F, 100}, 12}, {{78.5F, 100}, 9}, {{46, 40}, 8}};
    for (int i = 0; i < COUNT_OF(streaks); i++)
        emblem_rust(relief, streaks[i].from, streaks[i].length);
}

static const Mark keyhole[] = {
    {DISC(0, -4, 4.6F), .ramp = &tint_sable, .tone = -0.45F, .rise = -2, .bevel = 0.7F},
    {POLYGON(-1.6F, -1, 1.6F, -1, 4, 10, -4, 10), .ramp = &tint_sable, .tone = -0.45F},
};

static const Mark sun_lock[] = {
    {DISC(0, 0, 46), .ramp = &ramp_brass, .dome = 1.3F, .band = 2.6F},
    {DISC(-42, -42, 4.5F), .ramp = &ramp_brass, .dome = 3, .edged = true, .spin = 4},
    {POLYGON(0, -20, 9, -33, 10, -18), .ramp = &ramp_brass, .tone = -0.03F, .level = 0.3F,
     .rise = 1.8F, .spin = 12},
    {POLYGON(-6, -20, 0, -42, 6, -20), .ramp = &ramp_brass, .tone = 0.1F, .level = 0.8F,
     .rise = 2.4F, .spin = 12},
    {DISC(0, 0, 24), .ramp = &ramp_brass, .tone = 0.12F, .level = 3, .dome = 2.4F, .bevel = 3,
     .edged = true},
    {DISC(0, 0, 19), .tone = -0.08F, .rise = -1.5F, .bevel = 1.5F},
    {DISC(0, 0, 17), .ramp = &ramp_brass, .tone = 0.17F, .swell = 2.5F, .dome = 1},
};

void door_gold_lock(Relief *relief)
{
    door_leaf(relief, &tint_crimson, &tint_bronze, -0.03F);
    DRAW(relief, sun_lock, ON_MIDDLE);
    DRAW(relief, keyhole, ON_MIDDLE, .scale = 1.1F);
}

static const Mark diamond_lock[] = {
    {BOX(-4, -53, 4, -20), .ramp = &tint_steel, .level = 0.2F, .rise = 1.6F, .bevel = 1.5F,
     .spin = 4},
    {BOX(-46, -46, -32, -32), .ramp = &tint_silver, .rise = 4, .edged = true, .spin = 4},
    {POLYGON(0, -43, 43, 0, 0, 43, -43, 0), .ramp = &tint_silver, .tone = 0.1F, .level = 2,
     .rise = 2.4F, .bevel = 3, .edged = true, .finish = finish_brushed},
    {POLYGON(0, -33, 33, 0, 0, 33, -33, 0), .tone = -0.25F, .rise = -1.6F, .bevel = 1.5F},
    {POLYGON(0, -27, 27, 0, 0, 27, -27, 0), .ramp = &tint_silver, .tone = 0.2F, .rise = 2.4F,
     .bevel = 4, .finish = finish_brushed},
};

void door_silver_lock(Relief *relief)
{
    door_leaf(relief, &tint_slate, &tint_steel, -0.04F);
    DRAW(relief, diamond_lock, ON_MIDDLE);
    DRAW(relief, keyhole, ON_MIDDLE, .scale = 1.1F);
}

static const Mark barricade[] = {
    {BOX(-72, -7, 72, 7), .ramp = &tint_rust, .level = 3, .rise = 2, .bevel = 1.5F, .edged = true,
     .finish = finish_forged},
    {BOX(-70, -2.5F, 70, 2.5F), .tone = -0.05F, .rise = -0.8F, .bevel = 1},
    {DISC(34, 0, 3), .ramp = &tint_steel, .dome = 2.4F, .times = 3, .step = {15, 0},
     .mirror = true},
};

static const Mark seal[] = {
    {DISC(0, 0, 21), .ramp = &tint_crimson, .tone = 0.08F, .level = 7, .dome = 2, .bevel = 3,
     .edged = true, .finish = finish_painted},
    {BOX(-14, -4, 14, 4), .ramp = &ramp_mask, .tone = 0.2F, .rise = 0.8F, .bevel = 1},
};

void door_sealed(Relief *relief)
{
    door_leaf(relief, &tint_iron, &tint_iron, 0.05F);
    DRAW(relief, barricade, ON_MIDDLE, .turns = 0.115F);
    DRAW(relief, barricade, ON_MIDDLE, .turns = -0.115F, .level = 2);
    DRAW(relief, seal, ON_MIDDLE);
}

static const Mark jamb[] = {
    {BOX(-64, -9, 64, 140), .ramp = &tint_steel, .tone = -0.04F, .level = 0.1F, .rise = 1.5F,
     .bevel = 1.5F, .finish = finish_painted},
    {BOX(26, 8, 50, 60), .ramp = &tint_iron, .tone = 0.16F, .rise = -1.8F, .bevel = 1.8F,
     .finish = finish_painted, .mirror = true, .times = 2, .step = {0, 60}},
    {DISC(57, 8, 2.2F), .tone = 0.08F, .dome = 1.8F, .times = 8, .step = {0, 16}, .mirror = true},
    {BOX(-20, -30, 20, 160), .ramp = &tint_iron, .tone = 0.14F, .rise = 1.8F, .bevel = 1.5F,
     .finish = finish_brushed},
    {DISC(14.5F, 8, 1.8F), .tone = 0.1F, .dome = 1.5F, .times = 8, .step = {0, 16}, .mirror = true},
    {BOX(6, -9, 9, 140), .ramp = &ramp_brass, .dome = 1, .mirror = true},
    {BOX(-6, -9, 6, 140), .ramp = &tint_iron, .tone = -0.2F, .level = -3},
    {BOX(-2, 2, 2, 6), .ramp = &tint_iron, .tone = 0.1F, .rise = 1, .times = 16, .step = {0, 8}},
};

void door_jamb(Relief *relief)
{
    DRAW(relief, jamb, ON_WALL);
}

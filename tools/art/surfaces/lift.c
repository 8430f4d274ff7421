// The lift that ends a level: its door, its walls and its switch, all in brass and warning stripes.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "signs.h"
#include "tints.h"

static const Mark doorway[] = {
    {BOX(-64, 0, 64, 128), .ramp = &tint_iron, .tone = 0.1F, .level = 1, .rise = 1.5F,
     .bevel = 1.5F, .finish = finish_brushed},
    {BOX(53, 2, 62, 126), .finish = finish_hazard, .mirror = true},
    {BOX(-51, 30, 51, 130), .ramp = &tint_sable, .tone = -0.4F, .level = -1},
    {BOX(0.7F, 31, 50, 127), .ramp = &tint_steel, .tone = 0.1F, .rise = 1.5F, .bevel = 1.5F,
     .finish = finish_painted, .mirror = true},
    {ROUNDED(9, 39, 42, 84, 2), .ramp = &ramp_brass, .dome = 1.4F, .bevel = 1.5F, .mirror = true},
    {BOX(12, 42, 39, 81), .ramp = &tint_lamp_amber, .tone = -0.42F, .level = -1, .mirror = true},
    {OVAL(25.5F, 52, 22, 30), .tone = 0.45F, .bevel = 20, .only = &tint_lamp_amber, .mirror = true},
    {STROKE(12, 42, 1.1F, 39, 68, 1.1F, 25.5F, 81, 1.1F, 12, 68, 1.1F, 39, 42, 1.1F),
     .ramp = &tint_iron, .level = 0.5F, .dome = 1, .mirror = true},
    {STROKE(25.5F, 42, 1.1F, 39, 55, 1.1F, 12, 81, 1.1F), .ramp = &tint_iron, .level = 0.5F,
     .dome = 1, .mirror = true},
    {STROKE(25.5F, 42, 1.1F, 12, 55, 1.1F, 39, 81, 1.1F), .ramp = &tint_iron, .level = 0.5F,
     .dome = 1, .mirror = true},
    {BOX(9, 93, 42, 96), .tone = -0.1F, .rise = -1.2F, .times = 4, .step = {0, 7}, .mirror = true},
    {STROKE(4.5F, 66, 1.5F, 4.5F, 88, 1.5F), .ramp = &ramp_brass, .tone = 0.05F, .dome = 2,
     .mirror = true},
    {ROUNDED(-44, 4, 44, 27, 3), .ramp = &ramp_brass, .dome = 1.5F, .bevel = 2, .edged = true},
    {ROUNDED(-41, 7, 41, 24, 1), .ramp = &tint_sable, .tone = -0.3F, .level = 2},
    {POLYGON(31, 9, 39, 17, 34, 17, 34, 22, 28, 22, 28, 17, 23, 17), .ramp = &tint_lamp_green,
     .tone = 0.15F, .mirror = true},
    // Lamps for the floors, and no word: from its other side a door is its own mirror image.
    {DISC(0, 15.5F, 5.5F), .ramp = &tint_lamp_amber, .tone = 0.3F},
    {DISC(13, 15.5F, 3.5F), .ramp = &tint_lamp_amber, .tone = -0.15F, .mirror = true},
};

void lift_door(Relief *relief)
{
    DRAW(relief, doorway, ON_WALL);
}

static const Mark car[] = {
    {BOX(-70, -5, 70, 135), .ramp = &tint_steel, .tone = 0.04F, .finish = finish_painted},
    {BOX(-53, 17, -46, 66), .tone = 0.03F, .dome = 1.3F, .times = 12, .step = {9, 0}},
    {BOX(-53, 86, -3, 108), .tone = -0.04F, .rise = -1.4F, .bevel = 1.5F, .mirror = true},
    {BOX(57, -9, 71, 140), .ramp = &tint_iron, .tone = 0.14F, .rise = 2, .bevel = 1.5F,
     .mirror = true},
    {DISC(64, 20, 2.2F), .tone = 0.1F, .dome = 1.8F, .times = 7, .step = {0, 14}, .mirror = true},
    {BOX(-80, -5, 80, 11), .ramp = &tint_iron, .tone = 0.12F, .level = 2, .rise = 1.2F,
     .bevel = 1.5F, .finish = finish_brushed},
    {BOX(-80, 114, 80, 135), .level = 2, .rise = 1.2F, .bevel = 1.5F, .finish = finish_hazard},
};

static const Mark handrail[] = {
    {ROUNDED(-24, 3, 24, 8, 2), .ramp = &tint_lamp_amber, .tone = 0.35F, .edged = true},
    {ROUNDED(35, 68, 45, 83, 2), .ramp = &tint_iron, .tone = 0.1F, .level = 0.5F, .dome = 2,
     .bevel = 2, .mirror = true},
    {BOX(-80, 72, 80, 78), .ramp = &ramp_brass, .tone = 0.04F, .level = 3.5F, .dome = 2.8F},
    {BOX(37, 71, 43, 79), .ramp = &ramp_brass, .dome = 1, .edged = true, .mirror = true},
};

void lift_side(Relief *relief)
{
    DRAW(relief, car, ON_WALL);
    DRAW(relief, handrail, ON_WALL);
}

static const Mark switch_box[] = {
    {ROUNDED(-42, 6, 42, 112, 4), .level = 2.5F, .rise = 1.5F, .bevel = 1.5F, .edged = true,
     .finish = finish_hazard},
    {ROUNDED(-35, 12, 35, 106, 2), .ramp = &tint_iron, .tone = 0.04F, .rise = -1, .bevel = 1,
     .finish = finish_painted},
    {DISC(29, 18, 2), .ramp = &tint_steel, .dome = 1.6F, .times = 2, .step = {0, 82},
     .mirror = true},
    {ROUNDED(-20, 44, 20, 103, 3), .ramp = &ramp_brass, .tone = 0.04F, .rise = 1.5F, .bevel = 1.5F,
     .edged = true, .finish = finish_brushed},
    {ROUNDED(6, 49, 14, 98, 2), .ramp = &tint_sable, .tone = -0.35F, .level = 2, .mirror = true},
};

// Drawn about its pivot, pointing up.
static const Mark lever[] = {
    {STROKE(10, 0, 2.6F, 10, -21, 2.6F), .ramp = &tint_silver, .level = 6, .dome = 2.4F,
     .mirror = true},
    {ROUNDED(-17, -4, 17, 4, 2), .ramp = &tint_steel, .level = 6, .dome = 3, .edged = true},
    {STROKE(-21, -22, 5.5F, 21, -22, 5.5F), .ramp = &tint_crimson, .tone = 0.2F, .level = 7,
     .dome = 4.5F, .edged = true},
    {BOX(15, -27.5F, 18, -16.5F), .ramp = &tint_silver, .mirror = true},
};

static void draw_switch(Relief *relief, const Ramp *glow, float lever_turns)
{
    DRAW(relief, car, ON_WALL);
    DRAW(relief, switch_box, ON_WALL);
    emblem_lamp(relief, glow, (Placing){.origin = {64, 28}, .scale = 1.5F});
    const Mark bars = {BOX(18, 24, 30, 26), .ramp = glow,   .tone = 0.05F,
                       .times = 3,          .step = {0, 4}, .mirror = true};
    mark_draw(relief, &bars, (Placing){ON_WALL});
    DRAW(relief, lever, .origin = {64, 75}, .turns = lever_turns);
}

void lift_switch_ready(Relief *relief)
{
    draw_switch(relief, &tint_lamp_red, 0);
}

void lift_switch_thrown(Relief *relief)
{
    draw_switch(relief, &tint_lamp_green, 0.5F);
}

// The lift that the player came by: its gate is shut and its lamp is out.
static const Mark shut_gate[] = {
    {BOX(-51, 30, 51, 130), .ramp = &tint_iron, .tone = -0.12F, .level = -3,
     .finish = finish_painted},
    {STROKE(-48, 34, 1.1F, -32, 57, 1.1F, -48, 80, 1.1F, -32, 103, 1.1F, -48, 126, 1.1F),
     .ramp = &ramp_brass, .tone = -0.08F, .level = 0.1F, .dome = 1, .times = 6, .step = {16, 0},
     .mirror = true},
    {BOX(-49.5F, 30, -46.5F, 128), .ramp = &tint_steel, .level = 1, .dome = 1.3F, .times = 7,
     .step = {16, 0}},
    {BOX(-51, 30, 51, 35), .ramp = &tint_steel, .level = 1.5F, .rise = 1, .bevel = 1, .times = 2,
     .step = {0, 93}},
    {BOX(-41, 7, 41, 24), .ramp = &tint_sable, .tone = -0.3F},
};

void lift_entrance(Relief *relief)
{
    DRAW(relief, doorway, ON_WALL);
    DRAW(relief, shut_gate, ON_WALL);
    sign_write(relief, "CLOSED", (Lettering){{64, 11}, 1, &tint_lamp_red, -0.05F});
}

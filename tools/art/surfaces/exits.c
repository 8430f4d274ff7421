// The switches that end a floor where there is no lift. Like the lift's, they turn green.
#include "doors.h"
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "signs.h"
#include "tints.h"

static const Mark wheel_mount[] = {
    {BOX(-64, -64, 64, 64), .level = 2, .rise = 1, .bevel = 1.2F, .band = 8,
     .finish = finish_hazard},
    {BOX(-33, -52, 33, -28), .ramp = &tint_sable, .tone = -0.35F, .level = 0.3F},
    {BOX(-34, -53, 34, -27), .ramp = &ramp_brass, .level = 1, .dome = 1, .band = 2},
    {DISC(0, 15, 38), .ramp = &tint_iron, .level = 0.3F, .rise = 1, .bevel = 1.5F, .edged = true,
     .finish = finish_forged},
};

static const Mark crank[] = {
    {DISC(0, -18.7F, 4.4F), .ramp = &ramp_brass, .tone = 0.1F, .level = 6, .dome = 3,
     .edged = true},
};

static void draw_wheel(Relief *relief, const Ramp *lamp, float turns)
{
    Placing wheel = {{64, 79}, .scale = 1.55F, .turns = turns};
    door_leaf(relief, &tint_patina, &tint_iron, 0);
    DRAW(relief, wheel_mount, ON_MIDDLE);
    sign_write(relief, "EXIT", (Lettering){{64, 15}, 2, lamp, 0.2F});
    for (int side = -1; side <= 1; side += 2)
        emblem_lamp(relief, lamp, (Placing){{64 + 44 * side, 44}, .scale = 0.9F});
    emblem_handwheel(relief, &tint_crimson, wheel);
    marks_draw(relief, crank, COUNT_OF(crank), wheel);
}

void exit_wheel_ready(Relief *relief)
{
    draw_wheel(relief, &tint_lamp_red, 0);
}

void exit_wheel_thrown(Relief *relief)
{
    draw_wheel(relief, &tint_lamp_green, 0.42F);
}

static void draw_seal(Relief *relief, const Ramp *glow, float blaze)
{
    const Mark marks[] = {
        {POLYGON(-51, -51, -33, -51, -51, -33), .ramp = glow, .tone = blaze, .spin = 4},
        {DISC(0, 0, 49), .ramp = &tint_silver, .level = 0.5F, .dome = 1.8F, .band = 4,
         .edged = true},
        {POLYGON(0, -43, 4, -36, -4, -36), .ramp = glow, .tone = 0.2F + blaze, .spin = 16},
        {DISC(0, 0, 33), .ramp = glow, .tone = 0.25F + blaze},
        {DISC(0, 0, 30.5F), .ramp = glow, .tone = -0.5F},
        {DISC(0, 0, 30.5F), .tone = 0.1F + 1.5F * blaze, .bevel = 24},
    };
    door_leaf(relief, &tint_glass, &tint_alabaster, -0.15F);
    DRAW(relief, marks, ON_MIDDLE);
    emblem_rune(relief, RUNE_GATE, glow, (Placing){ON_MIDDLE, .scale = 1.7F});
}

void exit_rune_ready(Relief *relief)
{
    draw_seal(relief, &tint_lamp_amber, 0);
}

void exit_rune_thrown(Relief *relief)
{
    draw_seal(relief, &tint_lamp_green, 0.2F);
}

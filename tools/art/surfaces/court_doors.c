// The Court's doors.
#include "doors.h"
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Mark snowflake[] = {
    {STROKE(0, 0, 2.6F, 0, -41, 1.6F), .ramp = &tint_frost, .tone = 0.3F, .level = 1.5F,
     .rise = 1.6F, .edged = true, .spin = 6},
    {STROKE(0, -17, 1.8F, 9, -25, 1), .ramp = &tint_frost, .tone = 0.3F, .level = 1.5F,
     .rise = 1.2F, .times = 2, .step = {0, -11}, .spin = 6, .mirror = true},
    {POLYGON(0, -12, 10.4F, -6, 10.4F, 6, 0, 12, -10.4F, 6, -10.4F, -6), .ramp = &tint_silver,
     .tone = 0.1F, .level = 3, .rise = 1.5F, .bevel = 2, .edged = true},
    {DISC(0, 0, 6), .ramp = &tint_lamp_ice, .tone = 0.1F},
    {DISC(-1, -1, 4), .tone = 0.4F, .bevel = 4},
};

static void craze_ice(Spot *spot, Point at)
{
    float out = point_length((Point){at.x - 64, at.y - 64});
    spot->tone +=
        out / 170 - 0.22F + 0.18F * tiled_hairline(at, 4, 5) + 0.08F * tiled_rough(at, 5, 5, 1);
}

void door_ice(Relief *relief)
{
    const Mark slab = {BOX(-51, -51, 51, 51), .rise = 1.8F, .bevel = 6, .finish = craze_ice};
    door_leaf(relief, &tint_ice, &tint_steel, 0.04F);
    mark_draw(relief, &slab, (Placing){ON_MIDDLE});
    DRAW(relief, snowflake, ON_MIDDLE);
}

static const Mark halo[] = {
    {STROKE(0, -30, 0.9F, 0, -44, 0.5F), .ramp = &tint_glass, .tone = 0.35F, .spin = 24},
    {DISC(0, 0, 48), .ramp = &tint_silver, .tone = -0.05F, .dome = 1, .band = 2.2F},
    {POLYGON(-51, -51, -35, -51, -51, -35), .ramp = &tint_silver, .rise = 1.6F, .spin = 4},
};

void door_glass(Relief *relief)
{
    door_leaf(relief, &tint_glass, &tint_silver, -0.06F);
    DRAW(relief, halo, ON_MIDDLE);
    emblem_visage(relief, &tint_silver, &tint_lamp_ice, (Placing){{64, 68}, .scale = 1.4F});
}

static const Mark ribcage[] = {
    {STROKE(3, 62, 2.2F, 22, 58, 2.8F, 39, 63, 2.4F, 47, 72, 1), .ramp = &tint_bone, .tone = 0.08F,
     .level = 0.2F, .dome = 2.2F, .edged = true, .times = 5, .step = {-2, 11}, .mirror = true},
    {ROUNDED(-6, 54, 6, 62, 3), .ramp = &tint_bone, .tone = 0.1F, .level = 2, .dome = 2.4F,
     .edged = true, .times = 7, .step = {0, 9}},
    {STROKE(14, 30, 4.5F, 30, 37, 3.8F, 41, 30, 2.6F, 43, 16, 0.5F), .ramp = &tint_bone,
     .level = 0.2F, .dome = 3, .edged = true, .mirror = true},
};

void door_bone(Relief *relief)
{
    door_leaf(relief, &tint_carpet, &tint_iron, -0.16F);
    DRAW(relief, ribcage, ON_WALL);
    emblem_skull(relief, (Placing){{64, 36}, .scale = 1.35F, .level = 2});
}

static const Mark lock_dial[] = {
    {DISC(0, 0, 49), .ramp = &ramp_brass, .tone = 0.04F, .level = 0.2F, .rise = 1.3F, .bevel = 1.5F,
     .band = 9, .edged = true},
    {BOX(-0.7F, -47, 0.7F, -42), .tone = -0.3F, .spin = 24},
    {DISC(44, 44, 4), .ramp = &tint_silver, .dome = 3, .spin = 4},
};

void door_brass(Relief *relief)
{
    door_leaf(relief, &tint_lapis, &tint_old_brass, -0.08F);
    DRAW(relief, lock_dial, ON_MIDDLE);
    emblem_cog(relief, &ramp_brass, 18, (Placing){ON_MIDDLE});
}

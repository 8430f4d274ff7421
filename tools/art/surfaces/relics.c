// What the Court has cut into the black glass.
#include "emblems.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Mark rune_tablet[] = {
    {POLYGON(-30, 6, 30, 6, 42, 20, 42, 108, 30, 122, -30, 122, -42, 108, -42, 20),
     .ramp = &tint_glass, .tone = -0.08F, .level = 4, .rise = 2.5F, .bevel = 4, .edged = true},
    {POLYGON(-27, 13, 27, 13, 35, 23, 35, 105, 27, 115, -27, 115, -35, 105, -35, 23),
     .ramp = &tint_lamp_violet, .tone = -0.25F, .band = 1.3F},
};

void relic_runes(Relief *relief)
{
    DRAW(relief, rune_tablet, ON_WALL);
    for (Rune i = 0; i < RUNE_COUNT; i++)
        emblem_rune(relief, i, &tint_lamp_violet,
                    (Placing){{i & 1 ? 80 : 48, i & 2 ? 87 : 41}, .scale = 1.05F});
}

void relic_mask(Relief *relief)
{
    static const Mark roundel[] = {
        {DISC(0, 0, 57), .ramp = &tint_glass, .tone = 0.1F, .level = 4, .dome = 2, .bevel = 3,
         .edged = true},
        {DISC(0, 0, 51), .ramp = &tint_glass, .tone = -0.3F, .level = 3},
        {DISC(0, 0, 51), .ramp = &tint_lamp_teal, .tone = -0.2F, .band = 1.2F},
    };
    static const Ramp polished = {.keys = {0x080610, 0x282044, 0x5C5088, 0xD0C8F8}};
    DRAW(relief, roundel, ON_MIDDLE);
    emblem_visage(relief, &polished, &tint_lamp_teal,
                  (Placing){{64, 70}, .scale = 1.8F, .level = 2});
}

static void silver_glass(Spot *spot, Point at)
{
    float slant = at.x + 0.6F * at.y;
    spot->tone +=
        0.14F - 0.003F * at.y + (fabsf(slant - 78) < 6 || fabsf(slant - 90) < 1.5F ? 0.16F : 0);
}

// Whoever looks into it is wearing a mask.
static const Mark mirror[] = {
    {OVAL(0, 66, 37, 52), .ramp = &tint_dungeon_grey, .level = 4},
    {POLYGON(-36, 120, -30, 88, -9, 78, -6, 66, 6, 66, 9, 78, 30, 88, 36, 120), .tone = -0.2F,
     .only = &tint_dungeon_grey},
    {OVAL(0, 66, 41, 56), .ramp = &tint_silver, .level = 5, .dome = 2.2F, .band = 4.6F,
     .edged = true},
    {POLYGON(0, 1, 8, 11, 0, 20, -8, 11), .ramp = &tint_silver, .level = 7, .rise = 2.5F,
     .edged = true},
    {POLYGON(39, 56, 45, 66, 39, 76, 33, 66), .ramp = &tint_silver, .level = 7, .rise = 2.5F,
     .edged = true, .mirror = true},
};

void relic_mirror(Relief *relief)
{
    const Mark sheen = {OVAL(0, 66, 36, 51), .finish = silver_glass};
    DRAW(relief, mirror, ON_WALL);
    emblem_visage(relief, &tint_dungeon_grey, &tint_sable,
                  (Placing){{64, 56}, .scale = 0.9F, .level = 2});
    mark_draw(relief, &sheen, (Placing){ON_WALL});
}

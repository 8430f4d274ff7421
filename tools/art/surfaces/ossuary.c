// Walls and floors of bone.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "openings.h"
#include "tiled.h"
#include "tints.h"

static const Ramp old_bone = {.keys = {0x181210, 0x5C5040, 0xA09478, 0xE0D8B8}};
static const Ramp bone_dust = {.keys = {0x1C1816, 0x484036, 0x746A58, 0xB0A688}};

static void fill_with_dust(Spot *spot, Point at)
{
    *spot = (Spot){&bone_dust, 0.5F * tiled_rough(at, 12, 12, 1), -0.17F};
}

// The knuckle of a bone that is stacked end on.
static const Mark knuckle[] = {
    {OVAL(2.8F, 0, 4.4F, 4.8F), .ramp = &tint_bone, .tone = 0.02F, .level = 2, .dome = 2.4F,
     .mirror = true},
};

static void stain_bones(Spot *spot, Point at)
{
    spot->tone += 0.1F * tiled_rough(at, 6, 6, 3);
}

// Skulls, two courses of knuckles and one of long bones, twice over.
void wall_bones(Relief *relief)
{
    relief_finish(relief, fill_with_dust);
    for (int half = 0; half < 2; half++) {
        float top = 64 * half;
        for (int i = 0; i < 18; i++) {
            int id = 18 * half + i, course = i / 9;
            Point at = {(i % 9 + 0.5F * course) * TILE / 9, top + 38 + 10 * course};
            marks_wrap(relief, knuckle, COUNT_OF(knuckle),
                       (Placing){at, .turns = 0.16F * tiled_chance(id, 1) - 0.08F});
        }
        for (int i = 0; i < 3; i++)
            emblem_bone(relief, (Placing){{64 * i + 20 * half, top + 58}, .scale = 0.88F});
        for (int i = 0; i < 6; i++) {
            int id = 5 * half + i % 5;
            emblem_skull(relief, (Placing){{(i + 0.5F * half) * TILE / 5, top + 16},
                                           .scale = 0.86F + 0.08F * tiled_chance(id, 2),
                                           .turns = 0.05F * tiled_chance(id, 3) - 0.025F});
        }
    }
    relief_swap(relief, &tint_bone, &old_bone);
    relief_finish(relief, stain_bones);
}

static void light_niche(Spot *spot, Point at)
{
    spot->tone = 0.05F - point_length((Point){fabsf(at.x - 64) - 21, at.y - 80}) / 70;
}

static const Mark shrine[] = {
    {ROUNDED(-16, 90, 16, 104, 4), .ramp = &tint_carpet, .tone = 0.16F, .level = -3, .dome = 3},
    {STROKE(23, 102, 2.8F, 23, 86, 2.4F), .ramp = &tint_bone, .tone = 0.25F, .level = -2,
     .dome = 1.5F, .mirror = true},
    {STROKE(23, 80, 2.6F, 23, 71, 0.4F), .ramp = &tint_lamp_ice, .tone = 0.35F, .mirror = true},
};

static const Mark crown[] = {
    {POLYGON(-14, 60, -16, 44, -8, 51, 0, 41, 8, 51, 16, 44, 14, 60), .ramp = &ramp_brass,
     .tone = 0.08F, .level = 6, .dome = 2, .edged = true},
    {DISC(0, 55, 2.2F), .ramp = &tint_lamp_ice},
};

void open_shrine(Relief *relief)
{
    arch_draw(relief, &(Arch){31, 52, 104, &tint_slate, &tint_lapis, light_niche});
    DRAW(relief, shrine, ON_WALL);
    emblem_skull(relief, (Placing){{64, 73}, .scale = 1.15F, .level = -1});
    DRAW(relief, crown, ON_WALL);
}

static void tread_flat(Spot *spot, Point at)
{
    stain_bones(spot, at);
    spot->height *= 0.4F;
    spot->tone += 0.06F;
}

void floor_bones(Relief *relief)
{
    enum { BONES = 34, SKULLS = 3 };
    relief_finish(relief, fill_with_dust);
    mark_scatter(relief,
                 &(Mark){STROKE(-6, 0, 0.7F, 0, -2, 1.1F, 6, 0, 0.6F), .ramp = &tint_bone,
                         .tone = -0.05F, .level = 1, .dome = 1},
                 50, 20);
    for (int i = 0; i < (BONES + SKULLS) * WRAPPED_COPIES; i++) {
        int id = i / WRAPPED_COPIES;
        Point at = {TILE * fraction_of(id * 0.755F), TILE * fraction_of(id * 0.57F)};
        Placing placing = {wrapped_copy(at, i % WRAPPED_COPIES),
                           .scale = 0.42F + 0.2F * tiled_chance(id, 3),
                           .turns = tiled_chance(id, 4), .level = 0.05F * id};
        (id < BONES ? emblem_bone : emblem_skull)(relief, placing);
    }
    relief_swap(relief, &tint_bone, &bone_dust);
    relief_finish(relief, tread_flat);
}

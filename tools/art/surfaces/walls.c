// Walls that are more than blocks in mortar.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// Rails run past both edges, so that they have no bevel there and join the next wall's.
static const Mark panelling[] = {
    {BOX(-70, -5, 70, 135), .ramp = &ramp_wood, .tone = 0.02F, .finish = finish_grain_down},
    {BOX(6, 8, 58, 120), .ramp = &ramp_wood, .finish = finish_grain_across, .mirror = true},
    {BOX(6, 15, 58, 78), .ramp = &ramp_wood, .tone = -0.13F, .rise = -2.2F, .bevel = 2.5F,
     .mirror = true},
    {BOX(11, 20, 53, 73), .ramp = &ramp_wood, .tone = 0.09F, .rise = 2.4F, .bevel = 4,
     .finish = finish_grain_down, .mirror = true},
    {BOX(6, 92, 58, 114), .ramp = &ramp_wood, .tone = -0.13F, .rise = -2.2F, .bevel = 2.5F,
     .mirror = true},
    {BOX(11, 96, 53, 110), .ramp = &ramp_wood, .tone = 0.07F, .rise = 1.7F, .bevel = 3,
     .finish = finish_grain_across, .mirror = true},
    {BOX(-80, -4, 80, 9), .ramp = &tint_wood_dark, .tone = 0.1F, .edged = true, .dome = 2,
     .bevel = 2.5F, .finish = finish_grain_across},
    {BOX(-62, 3, -58, 7), .tone = 0.08F, .rise = 1, .bevel = 0.7F, .times = 16, .step = {8, 0}},
    {BOX(-80, 82, 80, 88), .ramp = &ramp_wood, .tone = 0.08F, .dome = 2.4F, .edged = true,
     .finish = finish_grain_across},
    {BOX(-80, 118, 80, 134), .ramp = &tint_wood_dark, .tone = 0.04F, .edged = true, .dome = 2,
     .bevel = 2.5F, .finish = finish_grain_across},
    {DISC(-64, 19, 1.8F), .ramp = &ramp_brass, .dome = 1.5F, .times = 3, .step = {64, 0}},
    {DISC(-64, 74, 1.8F), .ramp = &ramp_brass, .dome = 1.5F, .times = 3, .step = {64, 0}},
};

void wall_wood(Relief *relief)
{
    DRAW(relief, panelling, ON_WALL);
}

static const Mark battens[] = {
    {BOX(-80, 14, 80, 25), .ramp = &tint_wood_dark, .tone = 0.16F, .level = 0.5F, .rise = 2,
     .bevel = 1.5F, .finish = finish_grain_across, .times = 2, .step = {0, 88}},
    {DISC(-56, 19.5F, 1.8F), .ramp = &tint_iron, .tone = 0.1F, .dome = 1.4F, .times = 8,
     .step = {16, 0}},
    {DISC(-56, 107.5F, 1.8F), .ramp = &tint_iron, .tone = 0.1F, .dome = 1.4F, .times = 8,
     .step = {16, 0}},
};

void wall_panel(Relief *relief)
{
    DRAW(relief, battens, ON_WALL);
}

static const Mark steel_bands[] = {
    {BOX(-80, -4, 80, 8), .ramp = &tint_iron, .tone = 0.12F, .level = 0.5F, .rise = 1.8F,
     .bevel = 1.5F, .finish = finish_brushed},
    {BOX(-80, 116, 80, 132), .ramp = &tint_iron, .tone = 0.12F, .level = 0.5F, .rise = 1.8F,
     .bevel = 1.5F, .finish = finish_brushed},
    {ROUNDED(12, 20, 52, 52, 4), .tone = 0.04F, .rise = 1, .bevel = 2, .mirror = true},
    {ROUNDED(12, 76, 52, 104, 4), .tone = 0.02F, .rise = 1, .bevel = 2, .mirror = true},
};

void wall_steel(Relief *relief)
{
    DRAW(relief, steel_bands, ON_WALL);
    static const float columns[] = {5.5F, 58.5F, 69.5F, 122.5F};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        emblem_rivets(relief, (Point){columns[i], 14.5F}, (Point){0, 11}, 5, 1.8F);
        emblem_rivets(relief, (Point){columns[i], 69.5F}, (Point){0, 10}, 5, 1.8F);
    }
    emblem_rivets(relief, (Point){8, 122.5F}, (Point){16, 0}, 8, 2.2F);
    emblem_rust(relief, (Point){58.5F, 28}, 7);
    emblem_rust(relief, (Point){122.5F, 82}, 6);
}

static const Mark shuttering[] = {
    {DISC(14, 14, 2.6F), .tone = -0.12F, .dome = -2, .mirror = true, .times = 2, .step = {36, 0}},
    {DISC(14, 50, 2.6F), .tone = -0.12F, .dome = -2, .mirror = true, .times = 2, .step = {36, 0}},
    {DISC(14, 78, 2.6F), .tone = -0.12F, .dome = -2, .mirror = true, .times = 2, .step = {36, 0}},
    {STROKE(-50, 18, 2, -50, 36, 0.6F), .tone = -0.1F, .ragged = 1},
    {STROKE(14, 54, 2, 14, 62, 1), .tone = -0.1F, .ragged = 1},
    {STROKE(50, 18, 2, 50, 28, 0.6F), .tone = -0.1F, .ragged = 1},
    {STROKE(-14, 82, 2, -14, 96, 0.6F), .tone = -0.1F, .ragged = 1},
};

// Army paint to waist height under a stripe, flaking, and damp creeping down from the roof.
static void paint_dado(Spot *spot, Point at)
{
    spot->tone -= 0.14F * eased(22, 0, at.y + 22 * tiled_noise(at, 26, 1, 5));
    if (at.y < 90 || tiled_rough(at, 10, 12, 6) > 0.52F)
        return;
    spot->ramp = at.y < 94 ? &tint_hazard : &tint_olive;
    spot->tone -= 0.04F + 0.12F * eased(112, 128, at.y);
}

void wall_concrete(Relief *relief)
{
    DRAW(relief, shuttering, ON_WALL);
    relief_finish(relief, paint_dado);
}

static const Mark marble_courses[] = {
    {BOX(-80, -4, 80, 12), .ramp = &tint_marble_red, .level = 0.5F, .rise = 1.5F, .bevel = 1.5F,
     .finish = finish_marble},
    {POLYGON(-56, 1.5F, -52, 5, -56, 8.5F, -60, 5), .ramp = &ramp_brass, .rise = 1.4F, .times = 8,
     .step = {16, 0}},
    {BOX(-80, 99, 80, 134), .ramp = &tint_marble_red, .tone = -0.02F, .level = 1,
     .finish = finish_marble},
    {BOX(5, 106, 59, 122), .rise = -1.2F, .bevel = 1.5F, .mirror = true},
    {BOX(-80, 10, 80, 13), .ramp = &ramp_brass, .level = 1.5F, .dome = 1.2F},
    {BOX(-80, 97, 80, 101), .ramp = &ramp_brass, .level = 1.5F, .dome = 1.6F},
};

void wall_marble(Relief *relief)
{
    DRAW(relief, marble_courses, ON_WALL);
}

static const Mark tile_border[] = {
    {BOX(-63.5F, 80.5F, -48.5F, 95.5F), .ramp = &tint_bone, .tone = 0.1F, .times = 8,
     .step = {16, 0}},
    {POLYGON(-56, 82, -50, 88, -56, 94, -62, 88), .ramp = &tint_glaze, .tone = -0.18F, .rise = 0.8F,
     .times = 8, .step = {16, 0}},
    {BOX(-80, 96, 80, 130), .tone = -0.14F},
    {BOX(-80, 77, 80, 81), .ramp = &tint_glaze, .tone = -0.15F, .level = 0.2F, .dome = 1.6F,
     .times = 2, .step = {0, 18}},
};

void wall_tile(Relief *relief)
{
    DRAW(relief, tile_border, ON_WALL);
}

static const Mark shard[] = {
    {POLYGON(-2, 0, -3.2F, -11, 0, -17, 3.2F, -11, 2, 0), .ramp = &tint_lamp_violet, .tone = -0.25F,
     .level = 1, .rise = 2, .edged = true},
    {POLYGON(-2, 0, -3.2F, -11, 0, -17, 0.3F, -11, 0, 0), .tone = 0.3F},
    {POLYGON(-3.2F, -11, 0, -17, 0.3F, -11), .tone = 0.3F},
};

void wall_crystals(Relief *relief)
{
    static const Placing shards[] = {
        {{27, 45}, .scale = 0.7F, .turns = -0.13F}, {{31, 45}, .scale = 0.8F, .turns = 0.11F},
        {{29, 46}, .scale = 1.1F, .turns = -0.02F}, {{96, 106}, .scale = 0.6F, .turns = 0.16F},
        {{93, 106}, .scale = 0.9F, .turns = 0.04F}, {{91, 107}, .scale = 0.6F, .turns = -0.09F},
        {{99, 27}, .scale = 0.55F, .turns = 0.07F}, {{46, 98}, .scale = 0.5F, .turns = -0.08F},
    };
    for (int i = 0; i < COUNT_OF(shards); i++)
        marks_draw(relief, shard, COUNT_OF(shard), shards[i]);
}

// Holes in walls, and walls that are mostly hole.
#include "openings.h"

#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

void arch_draw(Relief *relief, const Arch *arch)
{
    float r = arch->radius, out = r + 11, drop = arch->sill - arch->spring;
    Placing placing = {.origin = {64, arch->spring}};
    // Nine wedges make the half circle; each spans this much to either side per pixel of radius.
    const float spread = 0.176F;
    Mark stone = {POLYGON(-r * spread, 1 - r, -out * spread + 0.3F, -out, out * spread - 0.3F, -out,
                          r * spread, 1 - r),
                  .ramp = arch->stone,
                  .tone = 0.12F,
                  .level = 0.5F,
                  .dome = 2.2F,
                  .bevel = 2,
                  .ragged = 0.6F,
                  .edged = true,
                  .finish = finish_worn};
    for (int i = -4; i <= 4; i++)
        mark_draw(relief, &stone, (Placing){.origin = placing.origin, .turns = i / 18.0F});
    stone.shape = (FlatShape)POLYGON(-4, 1 - r, -7, -out - 3, 7, -out - 3, 4, 1 - r);
    stone.level = 2;
    mark_draw(relief, &stone, placing);

    int courses = (int)(drop / 14 + 0.5F);
    stone.level = 0.5F;
    stone.mirror = true;
    for (int i = 0; i < courses; i++) {
        stone.shape = (FlatShape)BOX(r - 1, drop * i / courses + 0.3F, out + (i % 2 ? -1 : 3),
                                     drop * (i + 1) / courses - 0.3F);
        mark_draw(relief, &stone, placing);
    }
    const Mark hollow[] = {
        {DISC(0, 0, r), .ramp = arch->inside, .level = -5, .finish = arch->finish},
        {BOX(-r, 0, r, drop), .ramp = arch->inside, .level = -5, .finish = arch->finish},
        {BOX(-out - 4, drop, out + 4, drop + 8), .ramp = arch->stone, .tone = 0.12F, .level = 2,
         .dome = 2, .bevel = 2, .ragged = 0.6F, .edged = true, .finish = finish_worn},
    };
    marks_draw(relief, hollow, COUNT_OF(hollow), placing);
}

// The far wall of a cell, dim but for some light on the floor.
static void paint_cell(Spot *spot, Point at)
{
    int course = (int)(at.y / 9);
    bool joint = fraction_of(at.y / 9) < 0.14F || fraction_of(at.x / 16 + course * 0.5F) < 0.08F;
    spot->tone = -0.4F + 0.2F * eased(30, 100, at.y) + 0.05F * tiled_rough(at, 16, 16, 2);
    if (at.y > 99 + 5 * tiled_noise(at, 50, 4, 3)) {
        spot->ramp = &tint_sandstone;
        spot->tone = -0.25F + 0.3F * tiled_noise((Point){at.x + 2 * at.y, at.y}, 12, 70, 4);
    } else if (joint) {
        spot->tone -= 0.12F;
    }
}

static const Arch cell_arch = {36, 50, 112, &tint_dungeon_grey, &tint_dungeon, paint_cell};

static const Mark cell_bars[] = {
    {BOX(-26, 24, -22, 112), .ramp = &tint_steel, .tone = -0.04F, .level = -1, .dome = 1.8F,
     .finish = finish_forged, .mirror = true},
    {BOX(-10, 15, -6, 112), .ramp = &tint_steel, .tone = -0.04F, .level = -1, .dome = 1.8F,
     .finish = finish_forged, .mirror = true},
    {BOX(-36, 36, 36, 41), .ramp = &tint_rust, .level = 0.3F, .rise = 1, .bevel = 1,
     .finish = finish_forged, .times = 2, .step = {0, 62}},
    {DISC(-24, 38.5F, 1.6F), .ramp = &tint_steel, .dome = 1.3F, .times = 4, .step = {16, 0}},
    {DISC(-24, 100.5F, 1.6F), .ramp = &tint_steel, .dome = 1.3F, .times = 4, .step = {16, 0}},
};

static const Mark shackles[] = {
    {OVAL(16, 45, 1.8F, 3), .ramp = &tint_iron, .tone = 0.1F, .dome = 1, .band = 1.2F, .times = 4,
     .step = {0, 4.5F}, .mirror = true},
    {DISC(16, 65, 4), .ramp = &tint_iron, .tone = 0.15F, .dome = 1, .band = 1.8F, .mirror = true},
};

void open_cell(Relief *relief)
{
    arch_draw(relief, &cell_arch);
    DRAW(relief, shackles, ON_WALL);
    DRAW(relief, cell_bars, ON_WALL);
}

static const Mark skeleton[] = {
    {STROKE(0, 62, 1.5F, 0, 94, 1.5F), .ramp = &tint_bone, .level = -3, .dome = 1},
    {STROKE(1, 73, 1, 8, 72, 1.1F, 13, 76, 1), .ramp = &tint_bone, .tone = 0.1F, .level = -3,
     .dome = 1, .times = 4, .step = {-0.7F, 4}, .mirror = true},
    {STROKE(2, 69, 1.2F, 14, 67, 1.8F, 19, 56, 1.4F, 16, 45, 1.3F), .ramp = &tint_bone,
     .tone = 0.1F, .level = -3, .dome = 1.2F, .mirror = true},
    {OVAL(5, 94, 5.5F, 3.5F), .ramp = &tint_bone, .level = -3, .dome = 1.5F, .mirror = true},
    {STROKE(7, 96, 1.8F, 18, 90, 2, 17, 108, 1.4F, 22, 110, 1.4F), .ramp = &tint_bone, .tone = 0.1F,
     .level = -2.5F, .dome = 1.2F, .mirror = true},
};

void open_cell_with_bones(Relief *relief)
{
    arch_draw(relief, &cell_arch);
    DRAW(relief, skeleton, ON_WALL);
    DRAW(relief, cell_bars, ON_WALL);
    emblem_skull(relief, (Placing){{64, 56}, .scale = 0.66F, .turns = 0.03F, .level = -2});
}

static void curve_niche(Spot *spot, Point at)
{
    spot->height -= 3 * eased(30, 0, fabsf(at.x - 64));
    spot->tone = -0.2F + 0.06F * tiled_rough(at, 12, 12, 6);
}

// A suit of armour, its hands on a sword.
static const Mark sentinel[] = {
    {STROKE(7, 78, 5, 8, 93, 4, 8, 104, 3.2F), .ramp = &tint_steel, .level = -4, .dome = 3.5F,
     .edged = true, .mirror = true},
    {OVAL(8, 92, 4.5F, 3.5F), .ramp = &tint_steel, .dome = 1.5F, .edged = true, .mirror = true},
    {OVAL(9.5F, 107.5F, 6, 3), .ramp = &tint_steel, .level = -2, .dome = 2.5F, .mirror = true},
    {POLYGON(-9, 68, 9, 68, 14, 83, -14, 83), .ramp = &tint_crimson, .level = -1, .dome = 2,
     .edged = true},
    {OVAL(0, 59, 12, 14), .ramp = &tint_steel, .tone = 0.05F, .level = -2, .dome = 6,
     .edged = true},
    {STROKE(15, 53, 3.6F, 18, 65, 3.4F, 4, 69, 2.8F), .ramp = &tint_steel, .level = 1, .dome = 2.6F,
     .edged = true, .mirror = true},
    {OVAL(14, 51, 7, 5.5F), .ramp = &tint_steel, .tone = 0.08F, .level = 2, .dome = 3.5F,
     .edged = true, .mirror = true},
    {POLYGON(-2.5F, 75, 2.5F, 75, 2.5F, 104, 0, 110, -2.5F, 104), .ramp = &tint_silver,
     .tone = 0.15F, .level = 3, .rise = 1, .edged = true},
    {STROKE(-9, 75, 1.4F, 9, 75, 1.4F), .ramp = &ramp_brass, .level = 4, .dome = 1.4F},
    {DISC(0, 63, 2.4F), .ramp = &ramp_brass, .level = 4.5F, .dome = 2},
    {DISC(2.5F, 69, 3.4F), .ramp = &tint_steel, .level = 4, .dome = 2, .edged = true,
     .mirror = true},
    {ROUNDED(-7.5F, 28, 7.5F, 48, 6), .ramp = &tint_steel, .tone = 0.1F, .level = 0.5F, .dome = 5,
     .edged = true},
    {POLYGON(-6, 36, 6, 36, 6, 38, 1, 39, 1, 46, -1, 46, -1, 39, -6, 38), .ramp = &tint_sable,
     .tone = -0.4F},
    {STROKE(0, 24, 1.5F, 0, 31, 1.2F), .ramp = &ramp_brass, .level = 4, .dome = 1.5F},
};

void open_niche(Relief *relief)
{
    arch_draw(relief, &(Arch){29, 46, 110, &tint_stone_warm, &ramp_stone, curve_niche});
    DRAW(relief, sentinel, ON_WALL);
}

static const Mark vent[] = {
    {ROUNDED(-37, -33, 37, 33, 3), .ramp = &tint_steel, .level = 1, .rise = 1.8F, .bevel = 1.5F,
     .edged = true, .finish = finish_painted},
    {DISC(31, -27, 2.3F), .dome = 1.8F, .times = 2, .step = {0, 54}, .mirror = true},
    {DISC(0, 0, 30), .ramp = &tint_iron, .tone = 0.15F, .dome = 1.4F, .band = 3.5F},
    {DISC(0, 0, 26.5F), .ramp = &tint_sable, .tone = -0.35F, .level = -3},
    {STROKE(0, 0, 1, 3, -12, 4.5F, 9, -17, 6), .ramp = &tint_steel, .tone = -0.12F, .level = -2,
     .swell = 1.6F, .spin = 5},
    {BOX(-27, -0.8F, 27, 0.8F), .ramp = &tint_steel, .level = 2, .dome = 0.8F, .spin = 4},
    {DISC(0, 0, 17), .ramp = &tint_steel, .level = 2, .dome = 0.8F, .band = 1.6F},
    {DISC(0, 0, 5.5F), .ramp = &ramp_brass, .level = 2, .dome = 3, .edged = true},
};

void open_vent(Relief *relief)
{
    DRAW(relief, vent, .origin = {64, 46});
    emblem_rust(relief, (Point){33, 76}, 17);
    emblem_rust(relief, (Point){95, 76}, 11);
    emblem_rust(relief, (Point){70, 77}, 24);
}

static void corrode(Spot *spot, Point at)
{
    if (!spot->ramp)
        return;
    finish_forged(spot, at);
    if (tiled_rough(at, 24, 10, 14) + at.y / 400 > 0.55F)
        spot->ramp = &tint_bronze;
}

static const Mark lattice[] = {
    {BOX(-51, -9, -45, 140), .ramp = &tint_iron, .tone = 0.2F, .level = 0.1F, .rise = 1.2F,
     .bevel = 1.4F, .times = 4, .step = {32, 0}},
    {BOX(-80, 13, 80, 19), .ramp = &tint_iron, .tone = 0.2F, .level = 1, .rise = 1.2F,
     .bevel = 1.4F, .times = 4, .step = {0, 32}},
    {BOX(-66, -9, -62, 140), .ramp = &tint_iron, .tone = 0.1F, .level = 0.1F, .dome = 1.2F,
     .times = 5, .step = {32, 0}},
    {BOX(-80, -3, 80, 3), .ramp = &tint_iron, .tone = 0.15F, .level = 1, .rise = 1.2F,
     .bevel = 1.4F, .times = 2, .step = {0, 128}},
};

void open_grate(Relief *relief)
{
    DRAW(relief, lattice, ON_WALL);
    const Mark boss = {POLYGON(-48, 9, -41, 16, -48, 23, -55, 16),
                       .ramp = &tint_iron,
                       .tone = 0.14F,
                       .level = 2,
                       .rise = 2.2F,
                       .times = 4,
                       .step = {32, 0}};
    for (int row = 0; row < 4; row++)
        mark_draw(relief, &boss, (Placing){.origin = {64, row * 32}});
    relief_finish(relief, corrode);
}

static const Mark prison_bars[] = {
    {BOX(-56, -9, -50, 140), .ramp = &tint_steel, .tone = -0.04F, .dome = 2.6F, .times = 6,
     .step = {128 / 6.0F, 0}},
    {BOX(-80, -4, 80, 8), .ramp = &tint_iron, .tone = 0.18F, .level = 2.5F, .rise = 1.3F,
     .bevel = 1.5F, .times = 2, .step = {0, 124}},
    {BOX(-80, 80, 80, 87), .ramp = &tint_iron, .tone = 0.18F, .level = 2.5F, .rise = 1.3F,
     .bevel = 1.5F},
};

void open_bars(Relief *relief)
{
    DRAW(relief, prison_bars, ON_WALL);
    static const float rails[] = {3.5F, 83.5F, 124};
    for (int i = 0; i < COUNT_OF(rails); i++)
        emblem_rivets(relief, (Point){11, rails[i]}, (Point){128 / 6.0F, 0}, 6, 2);
    relief_finish(relief, corrode);
}

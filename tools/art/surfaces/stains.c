// What time and violence leave on walls.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// From 0 at the left and right edges to 1 well inside.
static float off_the_edges(Point at)
{
    return eased(64, 46, fabsf(at.x - 64));
}

// Moss starts in the joints and near the floor.
static void grow_moss(Spot *spot, Point at)
{
    float tufts = tiled_noise(at, 48, 48, 2);
    float damp = tiled_rough(at, 4, 5, 1) + 0.16F * tufts - 0.17F * spot->height +
                 0.4F * eased(60, 128, at.y) + 0.45F * off_the_edges(at) - 0.78F;
    if (damp < 0)
        return;
    spot->ramp = &tint_moss;
    spot->height = between(spot->height, 0.8F, 0.7F * eased(0, 0.3F, damp)) + 0.55F * tufts;
    spot->tone = 0.04F + 0.12F * tiled_noise(at, 14, 14, 3);
}

void stain_moss(Relief *relief)
{
    relief_finish(relief, grow_moss);
}

// Runs of liquid from a line across the wall, each ending in a bead.
static void draw_runs(Relief *relief, const Ramp *liquid, Point from, float width, float longest)
{
    int count = (int)(width / 5);
    for (int i = 0; i < count; i++) {
        int seed = (int)(from.x + from.y);
        float along = (i + 0.8F * tiled_chance(i, seed)) / count, luck = tiled_chance(i, seed + 1);
        float length =
            longest * (0.15F + 0.85F * luck * luck) * (0.35F + 2.6F * along * (1 - along));
        const Mark run = {
            STROKE(0, 0, 2.8F, 0, length / 4, 1.3F, 0, length - 3, 0.9F, 0, length, 1.7F),
            .ramp = liquid, .tone = 0.03F, .dome = 0.7F, .ragged = 1};
        mark_draw(relief, &run, (Placing){.origin = {from.x + (along - 0.5F) * width, from.y}});
    }
}

static const Mark ooze[] = {
    {OVAL(0, 0, 50, 13), .ramp = &tint_slime, .level = 0.8F, .dome = 2, .ragged = 5,
     .finish = finish_forged},
    {OVAL(-4, 130, 40, 8), .ramp = &tint_slime, .level = 0.8F, .dome = 2, .ragged = 4,
     .finish = finish_forged},
};

void stain_slime(Relief *relief)
{
    draw_runs(relief, &tint_slime, (Point){64, 4}, 92, 112);
    DRAW(relief, ooze, ON_WALL);
}

static void draw_splash(Relief *relief, Point middle, float radius)
{
    draw_runs(relief, &tint_blood, middle, radius * 1.9F, radius * 3.2F);
    const Mark blot = {DISC(0, 0, radius), .ramp = &tint_blood, .tone = 0.06F,
                       .ragged = radius / 2};
    mark_draw(relief, &blot, (Placing){.origin = middle});
    for (int i = 0; i < 16; i++) {
        int seed = (int)middle.x;
        float reach = radius * (1.1F + 0.8F * tiled_chance(i, seed));
        float size = 0.7F + radius * 0.09F * tiled_chance(i, seed + 1);
        const Mark flung[] = {
            {STROKE(0, radius * 0.6F, 2 * size, 0, reach * 0.85F, 0.3F), .ramp = &tint_blood,
             .tone = 0.06F, .ragged = 1},
            {OVAL(0, reach + 2, size, 1.4F * size), .ramp = &tint_blood, .tone = 0.08F},
        };
        DRAW(relief, flung, .origin = middle, .turns = (i + tiled_chance(i, seed + 2)) / 16);
    }
}

void stain_drips(Relief *relief)
{
    draw_splash(relief, (Point){46, 44}, 7);
    draw_splash(relief, (Point){83, 72}, 5);
}

void stain_splash(Relief *relief)
{
    draw_splash(relief, (Point){66, 50}, 16);
}

static const Mark handprint[] = {
    {OVAL(0, 0, 5, 5.5F), .ramp = &tint_blood, .tone = 0.08F, .ragged = 1},
    {STROKE(-4.5F, -6, 1.1F, -4.5F, -12, 1.1F), .ramp = &tint_blood, .tone = 0.08F, .ragged = 1,
     .times = 4, .step = {3.2F, 0}},
    {STROKE(-4, 1, 1.5F, -10, -4, 1.2F), .ramp = &tint_blood, .tone = 0.08F},
    {STROKE(-3, 4, 1.3F, -3, 26, 0.3F), .ramp = &tint_blood, .ragged = 1.5F, .times = 3,
     .step = {3.2F, 0}},
};

void stain_gore(Relief *relief)
{
    draw_splash(relief, (Point){52, 44}, 20);
    draw_splash(relief, (Point){88, 30}, 8);
    DRAW(relief, handprint, .origin = {99, 78}, .turns = 0.03F);
    const Mark pool = {OVAL(-8, 130, 38, 9), .ramp = &tint_blood, .ragged = 5};
    mark_draw(relief, &pool, (Placing){ON_WALL});
}

// Shallow, and with no hole or rays, so that it is not taken for a wall that a blast will break.
static const Mark spalling[] = {
    {POLYGON(-44, 10, -20, 4, 8, 9, 14, 24, -6, 34, -24, 30, -40, 37), .ramp = &tint_concrete,
     .tone = -0.04F, .level = -0.1F, .rise = -2.5F, .bevel = 3, .ragged = 4,
     .finish = finish_craggy},
    {STROKE(-40, 17, 1.3F, 9, 16, 1.3F), .ramp = &tint_rust, .tone = 0.08F, .level = -1.5F,
     .dome = 1.2F, .times = 2, .step = {-1, 10}},
    {STROKE(-30, 10, 1.3F, -30, 30, 1.3F), .ramp = &tint_rust, .tone = 0.08F, .level = -1,
     .dome = 1.2F, .times = 3, .step = {13, 0}},
    {STROKE(12, 24, 0.8F, 24, 40, 0.7F, 21, 56, 0.6F, 33, 74, 0.5F, 30, 92, 0.3F), .tone = -0.2F,
     .rise = -1, .ragged = 3},
    {POLYGON(14, 116, 26, 105, 42, 109, 48, 127, 12, 127), .ramp = &tint_concrete, .tone = -0.04F,
     .level = -0.1F, .rise = -2, .bevel = 3, .ragged = 3, .finish = finish_craggy},
};

void stain_cracks(Relief *relief)
{
    DRAW(relief, spalling, ON_WALL);
    emblem_rust(relief, (Point){34, 35}, 30);
    emblem_rust(relief, (Point){47, 33}, 17);
    emblem_rust(relief, (Point){60, 34}, 24);
}

// Boarding, hulls and stacked logs.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

// Tilts each of so many boards, so that it hangs over the next.
static void lap_boards(Relief *relief, int boards, const Mark *nails)
{
    for (int i = 0; i < relief_count(relief); i++)
        relief->spots[i].height += 1.7F * fraction_of(relief_point_of(relief, i).y * boards / TILE);
    for (int row = 0; row < boards; row++)
        mark_draw(relief, nails, (Placing){.origin = {0, (float)TILE * row / boards}});
}

void wall_weatherboards(Relief *relief)
{
    const Mark nails = {DISC(16, 10, 1.2F), .ramp = &tint_iron, .dome = 0.8F, .times = 2,
                        .step = {64, 0}};
    lap_boards(relief, 8, &nails);
    emblem_rust(relief, (Point){16, 44}, 7);
    emblem_rust(relief, (Point){80, 92}, 9);
}

void wall_hull(Relief *relief)
{
    const Mark roves = {DISC(8, 15, 1.9F), .ramp = &tint_copper, .tone = 0.14F,
                        .dome = 1.4F,      .times = 8,           .step = {16, 0}};
    lap_boards(relief, 6, &roves);
}

static const Mark log_end[] = {
    {DISC(0, 0, 17), .ramp = &tint_wood_dark, .tone = 0.04F, .level = 0.5F, .dome = 2, .bevel = 3,
     .ragged = 1.2F, .edged = true, .finish = finish_fired},
    {DISC(0, 0, 14), .ramp = &tint_sapwood, .tone = 0.12F, .ragged = 0.8F, .finish = finish_adzed},
    {DISC(0.5F, 0, 11), .tone = -0.15F, .band = 1.1F, .ragged = 0.8F},
    {DISC(1, 0, 7.5F), .tone = -0.15F, .band = 1.1F, .ragged = 0.8F},
    {DISC(1.5F, 0, 3.8F), .tone = -0.12F},
    {STROKE(1.5F, 0, 0.3F, 13, 3, 0.9F), .tone = -0.3F, .rise = -0.6F},
};

static void shade_stack(Spot *spot, Point at)
{
    *spot = (Spot){&tint_wood_dark, -3, 0.1F * tiled_noise(at, 20, 20, 1) - 0.25F};
}

void wall_logs(Relief *relief)
{
    relief_finish(relief, shade_stack);
    // The thin ones go in first, and show in the gaps.
    for (int i = 0; i < 32; i++) {
        int row = i / 4 % 4;
        bool thin = i < 16;
        Point at = {8 + 32 * (i % 4) + 16 * (row % 2) + 4 * tiled_chance(i, 1),
                    (thin ? 27 : 14) + 32 * row + 4 * tiled_chance(i, 2)};
        at.x -= thin ? 16 : 0;
        marks_wrap(relief, log_end, COUNT_OF(log_end),
                   (Placing){at, .scale = (thin ? 0.38F : 0.86F) + 0.2F * tiled_chance(i, 3),
                             .turns = tiled_chance(i, 4),
                             .level = thin ? -1 : 1.5F * tiled_chance(i, 5)});
    }
}

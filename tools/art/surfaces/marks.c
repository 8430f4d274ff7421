#include "marks.h"

#include "tiled.h"

// One copy of a mark, as it lies on the relief.
typedef struct {
    Point origin, across, down; // the last two are the design's axes, of length 1
    float scale, level;
} Copy;

static Point copy_to_relief(const Copy *copy, Point p)
{
    return (Point){copy->origin.x + (copy->across.x * p.x + copy->down.x * p.y) * copy->scale,
                   copy->origin.y + (copy->across.y * p.x + copy->down.y * p.y) * copy->scale};
}

static Inset inset_of(const Mark *mark, const Copy *copy, Point at)
{
    Point offset =
        point_minus(mark->ragged > 0 ? tiled_warp(at, 12, mark->ragged, 5) : at, copy->origin);
    Inset in = flat_inset(&mark->shape, (Point){point_dot(offset, copy->across) / copy->scale,
                                                point_dot(offset, copy->down) / copy->scale});
    if (mark->band > 0)
        in = (Inset){fminf(in.inset, mark->band - in.inset), mark->band / 2};
    return in;
}

static void mark_spot(Spot *spot, const Mark *mark, const Copy *copy, Point at)
{
    if (mark->only && spot->ramp != mark->only)
        return;
    Inset in = inset_of(mark, copy, at);
    if (in.inset < 0) {
        if (mark->edged && in.inset * copy->scale > -1)
            spot->tone -= 0.25F;
        return;
    }
    float up = within_unit(in.inset / (mark->bevel > 0 ? mark->bevel : in.thickness));
    float gain =
        mark->rise * up + mark->dome * sqrtf(up * (2 - up)) + mark->swell * eased(0, 1, up);
    if (mark->level != 0)
        spot->height = copy->level + mark->level * copy->scale;
    spot->height += gain * copy->scale;
    if (mark->ramp || mark->hole) {
        spot->ramp = mark->ramp;
        spot->tone = mark->tone;
    } else {
        spot->tone += mark->tone * (mark->bevel > 0 ? up : 1);
    }
    if (mark->finish)
        mark->finish(spot, at);
}

static void draw_copy(Relief *relief, const Mark *mark, const Copy *copy)
{
    Extent own = flat_extent(&mark->shape);
    Extent extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < 4; i++) {
        Point corner = {i % 2 ? own.most.x : own.least.x, i / 2 ? own.most.y : own.least.y};
        extent_include(&extent, copy_to_relief(copy, corner), mark->ragged + 2);
    }
    int left = (int)(extent.least.x * SPOTS_PER_PIXEL);
    int right = (int)(extent.most.x * SPOTS_PER_PIXEL);
    int top = (int)(extent.least.y * SPOTS_PER_PIXEL);
    int bottom = (int)(extent.most.y * SPOTS_PER_PIXEL);
    // A mark is cut off at the edges, so that an ornament never shows on the far side of its wall.
    for (int row = max_int(top, 0); row <= min_int(bottom, relief->rows - 1); row++)
        for (int column = max_int(left, 0); column <= min_int(right, relief->columns - 1); column++)
            mark_spot(relief_spot(relief, column, row), mark, copy, relief_point(column, row));
}

void mark_draw(Relief *relief, const Mark *mark, Placing placing)
{
    int sides = mark->mirror ? 2 : 1, spin = max_int(mark->spin, 1);
    for (int i = 0; i < sides * spin; i++) {
        float turns = placing.turns + (float)(i % spin) / spin;
        Copy copy = {.origin = placing.origin,
                     .across =
                         point_turned((Point){(i < spin) != placing.flipped ? 1 : -1, 0}, turns),
                     .down = point_turned((Point){0, 1}, turns),
                     .scale = placing.scale > 0 ? placing.scale : 1,
                     .level = placing.level};
        for (int repeat = 0; repeat < max_int(mark->times, 1); repeat++) {
            draw_copy(relief, mark, &copy);
            copy.origin = copy_to_relief(&copy, mark->step);
        }
    }
}

void marks_draw(Relief *relief, const Mark *marks, int count, Placing placing)
{
    for (int i = 0; i < count; i++)
        mark_draw(relief, &marks[i], placing);
}

Point wrapped_copy(Point at, int copy)
{
    if (copy & 1)
        at.x += at.x < TILE / 2.0F ? TILE : -TILE;
    if (copy & 2)
        at.y += at.y < TILE / 2.0F ? TILE : -TILE;
    return at;
}

void marks_wrap(Relief *relief, const Mark *marks, int count, Placing placing)
{
    Point origin = placing.origin;
    for (int copy = 0; copy < WRAPPED_COPIES; copy++) {
        placing.origin = wrapped_copy(origin, copy);
        marks_draw(relief, marks, count, placing);
    }
}

void mark_scatter(Relief *relief, const Mark *mark, int count, int seed)
{
    for (int id = 0; id < count; id++)
        marks_wrap(relief, mark, 1,
                   (Placing){{TILE * tiled_chance(id, seed), TILE * tiled_chance(id, seed + 1)},
                             .scale = 0.5F + tiled_chance(id, seed + 2),
                             .turns = tiled_chance(id, seed + 3)});
}

// Walls, in blocks of LANES columns by BAND_ROWS rows. Part of kernel.c.
#pragma once
#include "render/kernel_rows.h"
#include "render/kernel_shade.h"

// Where a block goes. The flags are constants wherever it is used, and choose the code.
typedef struct {
    const WallGroup *wall;
    int lane; // its first column in the group
    Rows below, above;
    Sides sides;
    bool shaded;
    bool ragged; // the wall begins or ends within it
    RowRuns runs;
    Gains gains;
} WallPen;

ALWAYS_INLINE Pixels shade_wall(WallPen pen, Pixels texels)
{
    return pen.shaded ? apply_shade(texels, pen.gains, load(pen.wall->hazes + pen.lane)) : texels;
}

ALWAYS_INLINE Rows put_wall(WallPen pen, Rows rows, int row, Pixels wall)
{
    uint32_t *pixels = next_row(&rows, row);
    store(pixels, pen.ragged ? choose(runs_cover(pen.runs, row), wall, load(pixels)) : wall);
    return rows;
}

ALWAYS_INLINE Rows put_four_rows(WallPen pen, Rows rows, int row, Fours texels)
{
    rows = put_wall(pen, rows, row, shade_wall(pen, texels.first));
    rows = put_wall(pen, rows, row + 1, shade_wall(pen, texels.second));
    rows = put_wall(pen, rows, row + 2, shade_wall(pen, texels.third));
    return put_wall(pen, rows, row + 3, shade_wall(pen, texels.fourth));
}

ALWAYS_INLINE void draw_far_side(WallPen pen, const WallBlock *block, Side side)
{
    Eights texels = wall_block_read(block, side == ABOVE);
    Rows rows = put_four_rows(pen, side == ABOVE ? pen.above : pen.below, 0, texels.near);
    put_four_rows(pen, rows, 4, texels.far);
}

ALWAYS_INLINE void draw_far_block(WallPen pen, Mask start)
{
    WallBlock block;
    wall_block_plan(&block, pen.wall->texels + pen.lane, pen.wall->steps + pen.lane, start);
    if (pen.sides & DRAW_BELOW)
        draw_far_side(pen, &block, BELOW);
    if (pen.sides & DRAW_ABOVE)
        draw_far_side(pen, &block, ABOVE);
}

// The next `count` texels of each column, outward and shaded.
ALWAYS_INLINE Fours read_near_texels(WallPen pen, Side side, Mask first, int count)
{
    const uint32_t *const *middles = pen.wall->texels + pen.lane;
    Fours in = count == 2 ? wall_pairs_read(middles, side == ABOVE ? -2 - first : first)
                          : wall_fours_read(middles, side == ABOVE ? -4 - first : first);
    if (side == ABOVE)
        in = count == 2 ? (Fours){.first = in.second, .second = in.first}
                        : (Fours){in.fourth, in.third, in.second, in.first};
    return (Fours){shade_wall(pen, in.first), shade_wall(pen, in.second), shade_wall(pen, in.third),
                   shade_wall(pen, in.fourth)};
}

// `left` is what remains of the first texel, which is below zero once past it.
ALWAYS_INLINE Pixels near_row(Fours texels, Mask left, int furthest)
{
    Pixels wall = furthest > 0 ? choose(left, texels.second, texels.first) : texels.first;
    if (furthest > 1)
        wall = choose(left + (1 << WALL_FRACTION), texels.third, wall);
    return furthest > 2 ? choose(left + (2 << WALL_FRACTION), texels.fourth, wall) : wall;
}

// So near that each column shows only `count` texels, which are shaded once for all its rows.
ALWAYS_INLINE void draw_near_block(WallPen pen, Mask start, Mask steps, int count)
{
    Fours below = read_near_texels(pen, pen.sides & DRAW_BELOW ? BELOW : ABOVE,
                                   start >> WALL_FRACTION, count);
    Fours above = pen.sides == DRAW_BOTH
                      ? read_near_texels(pen, ABOVE, start >> WALL_FRACTION, count)
                      : below;
    Mask left = ~start & ((1 << WALL_FRACTION) - 1);
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++, left -= steps) {
        int furthest = (row * (count - 1) + BAND_ROWS - 2) / (BAND_ROWS - 1);
        if (pen.sides & DRAW_BELOW)
            pen.below = put_wall(pen, pen.below, row, near_row(below, left, furthest));
        if (pen.sides & DRAW_ABOVE)
            pen.above = put_wall(pen, pen.above, row, near_row(above, left, furthest));
    }
}

ALWAYS_INLINE bool spans_at_most(const WallPen *pen, uint32_t texels)
{
    return pen->wall->longest_step <= ((texels - 1) << WALL_FRACTION) / (BAND_ROWS - 1);
}

// `start` is each column's place in its texture at the band's first row.
ALWAYS_INLINE void draw_wall_block(WallPen pen, Mask start, Mask steps)
{
    if (spans_at_most(&pen, 2))
        draw_near_block(pen, start, steps, 2);
    else if (spans_at_most(&pen, 3))
        draw_near_block(pen, start, steps, 3);
    else if (spans_at_most(&pen, 4))
        draw_near_block(pen, start, steps, 4);
    else
        draw_far_block(pen, start);
}

ALWAYS_INLINE Pixels wall_start(Pixels steps, int first_row)
{
    return steps * (uint32_t)first_row + (steps >> 1);
}

// One group of the ground, in one band.
typedef struct {
    const WallGroup *wall;
    const int32_t *rows;
    Rows below, above;
    int first_row;
} GroundSweep;

ALWAYS_INLINE void draw_ground_group(GroundSweep sweep, bool shaded, bool ragged)
{
#pragma GCC unroll 1
    for (int lane = 0; lane < GROUP; lane += LANES) {
        WallPen pen = {sweep.wall,
                       lane,
                       rows_along(sweep.below, lane),
                       rows_along(sweep.above, lane),
                       DRAW_BOTH,
                       shaded,
                       ragged,
                       .runs.end = (Mask)load(sweep.rows + lane) - sweep.first_row,
                       .gains = gains_load(sweep.wall->gains + lane)};
        Pixels steps = load(sweep.wall->steps + lane);
        Mask start = (Mask)wall_start(steps, sweep.first_row);
        if (ragged && !any(pen.runs.end > 0))
            continue;
        if (ragged)
            start &= pen.runs.end > 0; // or a column that has ended would read past its texels
        draw_wall_block(pen, start, (Mask)steps);
    }
}

// In the classic look, the flat floor and ceiling are drawn in the same sweep.
ALWAYS_INLINE void draw_ground_lanes(const Frame *frame, const Band *original, bool shaded)
{
    // Copies, which the compiler knows that no pixel can overwrite.
    const Columns columns = frame->columns;
    const Band band = *original;
    const uint32_t ceiling = frame->flat_ceiling;
    const uint32_t floor = frame->flat_floor;
    const bool flat = !shaded || !frame->scene.light;
    const Rows below = rows_at(&band, BELOW, 0);
    const Rows above = rows_at(&band, ABOVE, 0);
    for (ptrdiff_t group = 0, x = 0; x < band.sides[BELOW].width; group++, x += GROUP) {
        GroundSweep sweep = {&columns.walls[group], columns.rows + x, rows_along(below, x),
                             rows_along(above, x), band.first_row};
        bool covered = columns.least_rows[group] >= band.first_row + BAND_ROWS;
        if (covered || flat) {
            prefetch_rows(&band, below, (int)x);
            prefetch_rows(&band, above, (int)x);
        }
        if (covered) {
            draw_ground_group(sweep, shaded, false);
            continue;
        }
        if (flat)
            fill_group(sweep.below, floor);
        if (flat && columns.ceiling_rows[group] > band.first_row)
            fill_group(sweep.above, ceiling);
        if (columns.most_rows[group] > band.first_row)
            draw_ground_group(sweep, shaded, true);
    }
}

static NEVER_INLINE void draw_shaded_ground(const Frame *frame, const Band *band)
{
    draw_ground_lanes(frame, band, true);
}

static NEVER_INLINE void draw_unshaded_ground(const Frame *frame, const Band *band)
{
    draw_ground_lanes(frame, band, false);
}

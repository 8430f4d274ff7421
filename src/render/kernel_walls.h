// Walls, in blocks of LANES columns by BAND_ROWS rows. Part of kernel.c.
#pragma once
#include "render/kernel_rows.h"
#include "render/kernel_shade.h"

// Where a block goes. The flags are constants wherever it is used, and choose the code.
typedef struct {
    const WallGroup *wall;
    const Band *band;
    int x;
    Sides sides;
    bool shaded;
    bool ragged; // the wall begins or ends within it
    RowRuns runs;
    Gains gains;
} WallPen;

ALWAYS_INLINE Pixels shade_wall(const WallPen *pen, Pixels texels)
{
    if (!pen->shaded)
        return texels;
    return apply_shade(texels, pen->gains, load(pen->wall->hazes + pen->x % GROUP));
}

ALWAYS_INLINE void put_wall(const WallPen *pen, Rows *rows, int row, Pixels wall)
{
    uint32_t *pixels = next_row(rows, row);
    store(pixels, pen->ragged ? choose(runs_cover(pen->runs, row), wall, load(pixels)) : wall);
}

ALWAYS_INLINE void draw_far_block(const WallPen *pen, Mask start)
{
    const int lane = pen->x % GROUP;
    WallBlock block;
    wall_block_plan(&block, pen->wall->texels + lane, pen->wall->steps + lane, start);
#pragma GCC unroll 2
    for (Side side = 0; side < SIDES; side++) {
        if (!(pen->sides & 1 << side))
            continue;
        Pixels texels[BAND_ROWS];
        Rows rows = rows_at(pen->band, side, pen->x);
        wall_block_read(&block, side == ABOVE, texels);
#pragma GCC unroll 8
        for (int row = 0; row < BAND_ROWS; row++)
            put_wall(pen, &rows, row, shade_wall(pen, texels[row]));
    }
}

// The next `count` texels of each column, outward and shaded.
ALWAYS_INLINE void read_near_texels(const WallPen *pen, Side side, Mask first, int count,
                                    Pixels *out)
{
    const uint32_t *const *middles = pen->wall->texels + pen->x % GROUP;
    const int read = count == 2 ? 2 : 4;
    Pixels texels[4];
    if (count == 2)
        wall_pairs_read(middles, side == ABOVE ? -read - first : first, texels);
    else
        wall_fours_read(middles, side == ABOVE ? -read - first : first, texels);
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        out[i] = shade_wall(pen, texels[side == ABOVE ? read - 1 - i : i]);
}

// So near that each column shows only `count` texels, which are shaded once for all its rows.
ALWAYS_INLINE void draw_near_block(const WallPen *pen, Mask start, Mask steps, int count)
{
    Pixels texels[SIDES][4];
    Rows rows[SIDES];
#pragma GCC unroll 2
    for (Side side = 0; side < SIDES; side++) {
        if (pen->sides & 1 << side)
            read_near_texels(pen, side, start >> WALL_FRACTION, count, texels[side]);
        rows[side] = rows_at(pen->band, side, pen->x);
    }
    Mask left = ~start & ((1 << WALL_FRACTION) - 1); // of the first texel: below zero once past it
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++, left -= steps) {
        int furthest = (row * (count - 1) + BAND_ROWS - 2) / (BAND_ROWS - 1);
#pragma GCC unroll 2
        for (Side side = 0; side < SIDES; side++) {
            if (!(pen->sides & 1 << side))
                continue;
            Pixels wall = texels[side][0];
#pragma GCC unroll 3
            for (int i = 1; i <= furthest; i++)
                wall = choose(left + ((i - 1) << WALL_FRACTION), texels[side][i], wall);
            put_wall(pen, &rows[side], row, wall);
        }
    }
}

ALWAYS_INLINE bool spans_at_most(Mask steps, int texels)
{
    return !any(steps > ((texels - 1) << WALL_FRACTION) / (BAND_ROWS - 1));
}

// `start` is each column's place in its texture at the band's first row.
ALWAYS_INLINE void draw_wall_block(const WallPen *pen, Mask start, Mask steps)
{
    if (spans_at_most(steps, 2))
        draw_near_block(pen, start, steps, 2);
    else if (spans_at_most(steps, 3))
        draw_near_block(pen, start, steps, 3);
    else if (spans_at_most(steps, 4))
        draw_near_block(pen, start, steps, 4);
    else
        draw_far_block(pen, start);
}

ALWAYS_INLINE Pixels wall_start(Pixels steps, const Band *band)
{
    return steps * (uint32_t)band->first_row + (steps >> 1);
}

ALWAYS_INLINE void draw_ground_block(const Columns *columns, const Band *band, int x, bool shaded,
                                     bool ragged)
{
    const WallGroup *wall = &columns->walls[x / GROUP];
    WallPen pen = {wall,
                   band,
                   x,
                   DRAW_BOTH,
                   shaded,
                   ragged,
                   .runs.end = (Mask)load(columns->rows + x) - band->first_row,
                   .gains = gains_load(wall->gains + x % GROUP)};
    Pixels steps = load(wall->steps + x % GROUP);
    Mask start = (Mask)wall_start(steps, band);
    if (ragged)
        start &= pen.runs.end > 0; // or a column that has ended would read past its texels
    draw_wall_block(&pen, start, (Mask)steps);
}

// In the classic look, the flat floor and ceiling are drawn in the same sweep.
ALWAYS_INLINE void draw_ground_lanes(const Frame *frame, const Band *original, bool shaded)
{
    // Copies, which the compiler knows that no pixel can overwrite.
    const Columns columns = frame->columns;
    const Band band = *original;
    const Pixels ceiling = splat(frame->flat_ceiling);
    const Pixels floor = splat(frame->flat_floor);
    const bool flat = !frame->scene.light;
    for (unsigned x = 0; x < (unsigned)band.sides[BELOW].width; x += LANES) {
        bool covered = columns.least_rows[x / GROUP] >= band.first_row + BAND_ROWS;
        if ((covered || flat) &&
            x % LINE_PIXELS == 0) // each side's turn comes once in a cache line
            prefetch_rows(&band, BELOW, (int)x);
        else if ((covered || flat) && x % GROUP == 0)
            prefetch_rows(&band, ABOVE, (int)x);
        if (covered) {
            draw_ground_block(&columns, &band, (int)x, shaded, false);
            continue;
        }
        if (flat)
            fill_block(&band, BELOW, (int)x, floor);
        if (flat && columns.ceiling_rows[x / GROUP] > band.first_row)
            fill_block(&band, ABOVE, (int)x, ceiling);
        if (columns.most_rows[x / GROUP] > band.first_row)
            draw_ground_block(&columns, &band, (int)x, shaded, true);
    }
}

static NEVER_INLINE void draw_ground(const Frame *frame, const Band *band)
{
    if (frame->shaded)
        draw_ground_lanes(frame, band, true);
    else
        draw_ground_lanes(frame, band, false);
}

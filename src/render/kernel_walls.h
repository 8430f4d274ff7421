// Walls, in blocks of LANES columns by BAND_ROWS rows on both sides of the horizon.
// Part of kernel.c.
#pragma once
#include "render/kernel_shade.h"

enum { PREFETCH_PIXELS = 96, LINE_PIXELS = IMAGE_ALIGNMENT / 4 };

// Walks out from the horizon, a row at a time.
typedef struct {
    uint32_t *pixels;
    ptrdiff_t pitch;
} Rows;

ALWAYS_INLINE Rows rows_at(const Band *band, bool above, int x)
{
    return above ? (Rows){image_row(band->above, BAND_ROWS - 1) + x, -band->above.pitch}
                 : (Rows){band->below.pixels + x, band->below.pitch};
}

ALWAYS_INLINE uint32_t *next_row(Rows *rows, int row)
{
    rows->pixels += row ? rows->pitch : 0;
    __asm__("" : "+r"(rows->pixels)); // or the compiler keeps all sixteen addresses, on the stack
    return rows->pixels;
}

// Where a block goes. The flags are constants wherever it is used, and choose the code.
typedef struct {
    const Columns *columns;
    const Band *band;
    int x;
    bool shaded;
    bool ragged; // the wall ends within it
    Mask rows;   // how many of its rows each column covers
} WallPen;

ALWAYS_INLINE Pixels shade_wall(const WallPen *pen, Pixels texels)
{
    if (!pen->shaded)
        return texels;
    return apply_shade(texels, gains_load(pen->columns->gains + pen->x),
                       load(pen->columns->hazes + pen->x));
}

ALWAYS_INLINE void put_wall(const WallPen *pen, Rows *rows, int row, Pixels wall)
{
    uint32_t *pixels = next_row(rows, row);
    store(pixels, pen->ragged ? choose(pen->rows > row, wall, load(pixels)) : wall);
}

ALWAYS_INLINE void draw_far_block(const WallPen *pen, Pixels start)
{
    WallBlock block;
    wall_block_plan(&block, pen->columns, pen->x, start);
#pragma GCC unroll 2
    for (int above = 0; above < 2; above++) {
        Pixels texels[BAND_ROWS];
        Rows rows = rows_at(pen->band, above, pen->x);
        wall_block_read(&block, above, texels);
#pragma GCC unroll 8
        for (int row = 0; row < BAND_ROWS; row++)
            put_wall(pen, &rows, row, shade_wall(pen, texels[row]));
    }
}

// So near that each column shows just two texels, which are shaded once for all its rows.
ALWAYS_INLINE void draw_near_block(const WallPen *pen, Pixels start, Pixels steps)
{
    enum { TO_TOP_BIT = 31 - WALL_FRACTION };
    const uint32_t *const *middles = pen->columns->texels + pen->x;
    Pixels below[2];
    Pixels above[2];
    wall_pairs_read(middles, (Mask)(start >> WALL_FRACTION), below);
    wall_pairs_read(middles, -2 - (Mask)(start >> WALL_FRACTION), above);
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        below[i] = shade_wall(pen, below[i]);
        above[i] = shade_wall(pen, above[i]);
    }
    Rows down = rows_at(pen->band, false, pen->x);
    Rows up = rows_at(pen->band, true, pen->x);
    Pixels onward = start << TO_TOP_BIT & INT32_MAX; // the top bit says that the second has begun
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++, onward += steps << TO_TOP_BIT) {
        put_wall(pen, &down, row, choose((Mask)onward, below[1], below[0]));
        put_wall(pen, &up, row, choose((Mask)onward, above[0], above[1]));
    }
}

ALWAYS_INLINE void draw_wall_block(const Columns *columns, const Band *band, int x, bool shaded,
                                   bool ragged)
{
    WallPen pen = {columns, band,   x,
                   shaded,  ragged, (Mask)load(columns->rows + x) - band->first_row};
    Pixels steps = load(columns->steps + x);
    Pixels start = steps * (uint32_t)band->first_row + (steps >> 1);
    if (ragged)
        start &= (Pixels)(pen.rows > 0); // or a column that has ended would read past its texels
    if (any((Mask)steps > (1 << WALL_FRACTION) / (BAND_ROWS - 1)))
        draw_far_block(&pen, start);
    else
        draw_near_block(&pen, start, steps);
}

// Sixteen rows at once are more than the processor follows by itself.
ALWAYS_INLINE void prefetch_rows(const Band *band, int x)
{
    bool above = x % LINE_PIXELS != 0; // each side's turn comes once in a cache line
    int ahead = x + PREFETCH_PIXELS;
    if (x % GROUP != 0 || (ahead >= band->below.width && !band->followed))
        return;
    Rows rows = rows_at(band, above, 0);
    rows.pixels +=
        ahead < band->below.width ? ahead : BAND_ROWS * rows.pitch + ahead % band->below.width;
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++)
        __builtin_prefetch(next_row(&rows, row), 1);
}

ALWAYS_INLINE void fill_block(const Band *band, int x, Pixels ceiling, Pixels floor)
{
    Rows down = rows_at(band, false, x);
    Rows up = rows_at(band, true, x);
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++) {
        store(next_row(&up, row), ceiling);
        store(next_row(&down, row), floor);
    }
}

// In the classic look, the flat floor and ceiling are drawn in the same sweep.
ALWAYS_INLINE void draw_walls(const Frame *frame, const Band *original, bool shaded)
{
    // Copies, which the compiler knows that no pixel can overwrite.
    const Columns columns = frame->columns;
    const Band band = *original;
    const Pixels ceiling = splat(frame->flat_ceiling);
    const Pixels floor = splat(frame->flat_floor);
    const bool flat = !frame->scene.light;
    for (int x = 0; x < band.below.width; x += LANES) {
        bool covered = columns.least_rows[x / GROUP] >= band.first_row + BAND_ROWS;
        if (covered || flat)
            prefetch_rows(&band, x);
        if (covered) {
            draw_wall_block(&columns, &band, x, shaded, false);
            continue;
        }
        if (flat)
            fill_block(&band, x, ceiling, floor);
        if (columns.most_rows[x / GROUP] > band.first_row)
            draw_wall_block(&columns, &band, x, shaded, true);
    }
}

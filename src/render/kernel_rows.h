// Walking a band's rows outward from the horizon. Part of kernel.c.
#pragma once
#include "render/lanes.h"

enum { PREFETCH_PIXELS = 96, LINE_PIXELS = IMAGE_ALIGNMENT / 4 };

// Which sides of the horizon are drawn together.
typedef enum { DRAW_BELOW = 1 << BELOW, DRAW_ABOVE = 1 << ABOVE, DRAW_BOTH = 3 } Sides;

typedef struct {
    uint32_t *pixels;
    ptrdiff_t pitch;
} Rows;

ALWAYS_INLINE Rows rows_at(const Band *band, Side side, int x)
{
    const Image *image = &band->sides[side];
    return side == ABOVE ? (Rows){image_row(*image, BAND_ROWS - 1) + x, -image->pitch}
                         : (Rows){image->pixels + x, image->pitch};
}

ALWAYS_INLINE uint32_t *next_row(Rows *rows, int row)
{
    rows->pixels += row ? rows->pitch : 0;
    __asm__("" : "+r"(rows->pixels)); // or the compiler keeps all sixteen addresses, on the stack
    return rows->pixels;
}

// Sixteen rows at once are more than the processor follows by itself.
ALWAYS_INLINE void prefetch_rows(const Band *band, Side side, int x)
{
    const int width = band->sides[side].width;
    int ahead = x + PREFETCH_PIXELS;
    if (ahead >= width && !band->followed)
        return;
    Rows rows = rows_at(band, side, 0);
    rows.pixels += ahead < width ? ahead : BAND_ROWS * rows.pitch + ahead % width;
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++)
        __builtin_prefetch(next_row(&rows, row), 1);
}

ALWAYS_INLINE void fill_block(const Band *band, Side side, int x, Pixels colour)
{
    Rows rows = rows_at(band, side, x);
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++)
        store(next_row(&rows, row), colour);
}

// The rows of a band that each column covers: none, all, or a run of them.
typedef struct {
    Mask first, end;
} RowRuns;

ALWAYS_INLINE Mask runs_cover(RowRuns runs, int row)
{
    return (runs.end > row) & ~(runs.first > row);
}

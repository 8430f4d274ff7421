// Walking a band's rows outward from the horizon. Part of kernel.c.
#pragma once
#include "render/lanes.h"

enum { PREFETCH_PIXELS = 80 };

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

ALWAYS_INLINE Rows rows_along(Rows rows, ptrdiff_t columns)
{
    return (Rows){rows.pixels + columns, rows.pitch};
}

// Sixteen rows at once are more than the processor follows by itself. `rows` are at column 0.
ALWAYS_INLINE void prefetch_rows(const Band *band, Rows rows, int x)
{
    static_assert(GROUP * sizeof(uint32_t) == IMAGE_ALIGNMENT, "a group is a cache line wide");
    const int width = band->sides[BELOW].width;
    int ahead = x + PREFETCH_PIXELS;
    if (ahead >= width && !band->followed)
        return;
    rows.pixels += ahead < width ? ahead : BAND_ROWS * rows.pitch + ahead % width;
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++)
        __builtin_prefetch(next_row(&rows, row), 1);
}

ALWAYS_INLINE void fill_group(Rows rows, uint32_t colour)
{
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++) {
        uint32_t *pixels = next_row(&rows, row);
#pragma GCC unroll 4
        for (int lane = 0; lane < GROUP; lane += LANES)
            store(pixels + lane, splat(colour));
    }
}

// The rows of a band that each column covers: none, all, or a run of them.
typedef struct {
    Mask first, end;
} RowRuns;

ALWAYS_INLINE Mask runs_cover(RowRuns runs, int row)
{
    return (runs.end > row) & ~(runs.first > row);
}

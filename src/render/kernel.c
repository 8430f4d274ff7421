// Draws one band: floor and ceiling wherever a wall does not cover all of its rows, then the walls
// in blocks, then the overlays. Compiled once for each kind of lanes, as DRAW_BAND.
#include "render/kernel_flats.h"
#include "render/kernel_overlays.h"

static void fill_rows(Image strip, int first, int end, uint32_t colour)
{
    for (int y = 0; y < BAND_ROWS; y++)
        for (uint32_t *pixels = image_row(strip, y) + first, *stop = pixels + (end - first);
             pixels < stop; pixels += LANES)
            store(pixels, splat(colour));
}

static void draw_open_spans(const Frame *frame, const Band *band)
{
    const int32_t *least_rows = frame->columns.least_rows;
    const int groups = frame->padded_width / GROUP;
    const int end_row = band->first_row + BAND_ROWS;
    FloorRow rows[BAND_ROWS];
    bool planned = false;
    for (int group = 0; group < groups; group++) {
        int first = group * GROUP;
        while (group < groups && least_rows[group] < end_row)
            group++;
        int end = group * GROUP;
        if (first == end)
            continue;
        if (!frame->scene.light) {
            fill_rows(band->above, first, end, frame->flat_ceiling);
            fill_rows(band->below, first, end, frame->flat_floor);
            continue;
        }
        for (int i = 0; i < BAND_ROWS; i++) {
            if (!planned)
                rows[i] = floor_row_plan(frame, band->first_row + i);
            draw_flats(frame, band, i, &rows[i], first, end);
        }
        planned = true;
    }
}

// `rows` is how many of the block's rows each column covers; it is ignored unless `ragged`.
ALWAYS_INLINE void draw_wall_side(const Columns *columns, const WallBlock *block, int x,
                                  Image strip, Mask rows, bool above, bool shaded, bool ragged)
{
    Pixels texels[BAND_ROWS];
    wall_block_read(block, above, texels);
    const Gains gains = shaded ? gains_load(columns->gains + x) : (Gains){{0}, {0}};
    const Pixels haze = shaded ? load(columns->hazes + x) : splat(0);
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++) {
        uint32_t *pixels = image_row(strip, above ? BAND_ROWS - 1 - row : row) + x;
        Pixels wall = shaded ? apply_shade(texels[row], gains, haze) : texels[row];
        store(pixels, ragged ? choose(rows > row, wall, load(pixels)) : wall);
    }
}

ALWAYS_INLINE void draw_wall_block(const Columns *columns, const Band *band, int x, bool shaded,
                                   bool ragged)
{
    Pixels steps = load(columns->steps + x);
    Pixels start = steps * (uint32_t)band->first_row + (steps >> 1);
    Mask rows = (Mask)load(columns->rows + x) - band->first_row;
    WallBlock block;
    wall_block_plan(&block, columns, x, ragged ? start & (Pixels)(rows > 0) : start);
    draw_wall_side(columns, &block, x, band->below, rows, false, shaded, ragged);
    draw_wall_side(columns, &block, x, band->above, rows, true, shaded, ragged);
}

ALWAYS_INLINE void draw_walls(const Frame *frame, const Band *original, bool shaded)
{
    // Copies, which the compiler knows that no pixel can overwrite.
    const Columns columns = frame->columns;
    const Band band = *original;
    const int width = frame->padded_width;
    for (int x = 0; x < width; x += LANES) {
        if (columns.least_rows[x / GROUP] >= band.first_row + BAND_ROWS)
            draw_wall_block(&columns, &band, x, shaded, false);
        else if (columns.most_rows[x / GROUP] > band.first_row)
            draw_wall_block(&columns, &band, x, shaded, true);
    }
}

void DRAW_BAND(const Frame *frame, const Band *band)
{
    draw_open_spans(frame, band);
    if (frame->shaded)
        draw_walls(frame, band, true);
    else
        draw_walls(frame, band, false);
    draw_overlays(frame, band->above, frame->horizon - band->first_row - BAND_ROWS);
    draw_overlays(frame, band->below, frame->horizon + band->first_row);
}

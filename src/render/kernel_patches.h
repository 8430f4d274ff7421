// What height adds to a band: upper storeys, low walls, other ceilings and sky. Part of kernel.c.
#pragma once
#include "render/kernel_flats.h"
#include "render/kernel_walls.h"

typedef float Reals __attribute__((vector_size(4 * LANES)));

ALWAYS_INLINE bool fills_band(const Patch *patch, const Band *band)
{
    return patch->whole_first <= band->first_row && patch->whole_end >= band->first_row + BAND_ROWS;
}

ALWAYS_INLINE RowRuns patch_runs(const Patch *patch, const Band *band, int lane)
{
    return (RowRuns){(Mask)load(patch->first_rows + lane) - band->first_row,
                     (Mask)load(patch->end_rows + lane) - band->first_row};
}

// The vector form of light_fade, on the wall's two gains.
ALWAYS_INLINE Gains faded_gains(const Patch *patch, int lane, float slope)
{
    Reals fade = ((Reals)load(patch->depths + lane) * slope - 0.5F) * FADE_PER_STOREY;
    fade = (Reals)choose(fade < FADE_MOST, (Pixels)fade & (Pixels)(fade > 0),
                         (Pixels)((Reals){0} + FADE_MOST));
    Gains share = gains_spread((Pixels) __builtin_convertvector(fade, Mask));
    Gains low = gains_load(patch->wall.gains + lane);
    Gains high = gains_load(patch->high_gains + lane);
    return (Gains){low.low - multiply_high(low.low, share.low) + multiply_high(high.low, share.low),
                   low.high - multiply_high(low.high, share.high) +
                       multiply_high(high.high, share.high)};
}

ALWAYS_INLINE void draw_wall_lanes(const Patch *patch, const Band *band, float slope, Side side,
                                   bool shaded, bool ragged)
{
#pragma GCC unroll 1
    for (int lane = 0; lane < GROUP; lane += LANES) {
        Rows rows = rows_at(band, side, patch->x + lane);
        WallPen pen = {&patch->wall, lane,   rows,   rows,
                       1 << side,    shaded, ragged, .runs = patch_runs(patch, band, lane)};
        if (shaded)
            pen.gains = side == ABOVE ? faded_gains(patch, lane, slope)
                                      : gains_load(patch->wall.gains + lane);
        Pixels steps = load(patch->wall.steps + lane);
        Pixels half = load(patch->sizes + lane) << (WALL_FRACTION - 1);
        Pixels start = ((wall_start(steps, band->first_row) + half) & (2 * half - 1)) - half;
        draw_wall_block(pen, (Mask)start, (Mask)steps);
    }
}

ALWAYS_INLINE void draw_wall_patch(const Patch *patch, const Band *band, float slope, bool shaded)
{
    if (patch->look.side == BELOW)
        draw_wall_lanes(patch, band, slope, BELOW, shaded, true);
    else if (fills_band(patch, band))
        draw_wall_lanes(patch, band, slope, ABOVE, shaded, false);
    else
        draw_wall_lanes(patch, band, slope, ABOVE, shaded, true);
}

ALWAYS_INLINE void fill_patch(const Patch *patch, const Band *band, uint32_t colour)
{
    if (fills_band(patch, band)) {
        fill_group(rows_at(band, patch->look.side, patch->x), colour);
        return;
    }
    for (int lane = 0; lane < GROUP; lane += LANES) {
        RowRuns runs = patch_runs(patch, band, lane);
        Rows rows = rows_at(band, patch->look.side, patch->x + lane);
        for (int row = 0; row < BAND_ROWS; row++) {
            uint32_t *pixels = next_row(&rows, row);
            store(pixels, choose(runs_cover(runs, row), splat(colour), load(pixels)));
        }
    }
}

ALWAYS_INLINE void draw_sky_lanes(const Frame *frame, const Patch *patch, const Band *band,
                                  const uint32_t *const *sky, bool ragged)
{
    const Shade shade = frame->sky_shade;
#pragma GCC unroll 1
    for (int lane = 0; lane < GROUP; lane += LANES) {
        const SkyColumns columns = sky_columns(frame, patch->x + lane);
        const RowRuns runs = patch_runs(patch, band, lane);
        Rows rows = rows_at(band, ABOVE, patch->x + lane);
        Pixels colours = {0};
#pragma GCC unroll 8
        for (int row = 0; row < BAND_ROWS; row++) {
            uint32_t *pixels = next_row(&rows, row);
            if (row == 0 || sky[row] != sky[row - 1])
                colours = sky_pixels(shade, sky[row], columns);
            store(pixels, ragged ? choose(runs_cover(runs, row), colours, load(pixels)) : colours);
        }
    }
}

ALWAYS_INLINE void draw_sky_patch(const Frame *frame, const Patch *patch, const Band *band,
                                  const uint32_t *const *sky)
{
    if (fills_band(patch, band))
        draw_sky_lanes(frame, patch, band, sky, false);
    else
        draw_sky_lanes(frame, patch, band, sky, true);
}

// The pixels of a block that a flat only partly covers.
typedef struct {
    const Patch *patch;
    Pixels rows[GROUP / LANES][BAND_ROWS];
} KeptBlock;

ALWAYS_INLINE void exchange_block(KeptBlock *kept, const Band *band, bool keeping)
{
    const Patch *patch = kept->patch;
    for (int lane = 0; lane < GROUP; lane += LANES) {
        RowRuns runs = patch_runs(patch, band, lane);
        Rows rows = rows_at(band, patch->look.side, patch->x + lane);
#pragma GCC unroll 8
        for (int row = 0; row < BAND_ROWS; row++) {
            uint32_t *pixels = next_row(&rows, row);
            Pixels *old = &kept->rows[lane / LANES][row];
            if (keeping)
                *old = load(pixels);
            else
                store(pixels, choose(runs_cover(runs, row), load(pixels), *old));
        }
    }
}

// A flat is drawn in whole rows through all the patches that are linked to this one, and what it
// should not have covered is then put back.
static NEVER_INLINE void draw_flat_patches(FlatPen *pen, int index)
{
    enum { MOST_KEPT = 24 };
    const Patches *patches = &pen->frame->patches;
    const Band *band = pen->band;
    KeptBlock kept[MOST_KEPT];
    for (bool more = true; more;) {
        const Patch *first = &patches->list[index];
        const Patch *last = first;
        int count = 0;
        for (; more && count < MOST_KEPT; index += last->right) {
            last = &patches->list[index];
            more = last->right && patch_is_in_band(patches, index + last->right, band->first_row);
            if (!fills_band(last, band)) {
                kept[count].patch = last;
                exchange_block(&kept[count++], band, true);
            }
        }
        draw_flat(pen, first->look.height, 1 << first->look.side, first->x, last->x + GROUP);
        while (count > 0)
            exchange_block(&kept[--count], band, false);
    }
}

// A bit for each of LANES patches that reaches into the band.
ALWAYS_INLINE unsigned patches_in_band(const Patches *patches, int first, int first_row)
{
    return lane_bits(((Mask)load(patches->first_rows + first) < first_row + BAND_ROWS) &
                     ((Mask)load(patches->end_rows + first) > first_row) &
                     ((Mask)LANE_NUMBERS < patches->count - first));
}

ALWAYS_INLINE void draw_patch_lanes(FlatPen *pen, bool shaded)
{
    const Frame *frame = pen->frame;
    const Patches patches = frame->patches;
    const Band band = *pen->band;
    const float slope = band_slope(frame, band.first_row);
    const bool has_sky = frame_has_sky(frame);
    const uint32_t *sky[BAND_ROWS] = {0};
    for (int row = 0; has_sky && row < BAND_ROWS; row++)
        sky[row] = sky_row(frame, band.first_row + row);
    for (int first = 0; first < patches.count; first += LANES) {
        for (unsigned bits = patches_in_band(&patches, first, band.first_row); bits;
             bits &= bits - 1) {
            int index = first + __builtin_ctz(bits);
            const Patch *patch = &patches.list[index];
            bool in_rows = patch->look.kind == PATCH_FLAT && frame->scene.light;
            if (!in_rows && patch->look.side == ABOVE && shaded)
                prefetch_rows(&band, rows_at(&band, ABOVE, 0), patch->x);
            if (patch->look.kind == PATCH_WALL)
                draw_wall_patch(patch, &band, slope, shaded);
            else if (patch->look.kind == PATCH_SKY && has_sky)
                draw_sky_patch(frame, patch, &band, sky);
            else if (!in_rows)
                fill_patch(patch, &band,
                           patch->look.side == ABOVE ? frame->flat_ceiling : frame->flat_top);
            else if (!patch->left ||
                     !patch_is_in_band(&patches, index - patch->left, band.first_row))
                draw_flat_patches(pen, index);
        }
    }
}

static NEVER_INLINE void draw_patches(FlatPen *pen)
{
    if (pen->frame->shaded)
        draw_patch_lanes(pen, true);
    else
        draw_patch_lanes(pen, false);
}

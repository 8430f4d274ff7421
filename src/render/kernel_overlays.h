// Sprites, shadows and panels, over one side of a band while it is still in the cache.
// Part of kernel.c.
#pragma once
#include "render/kernel_shade.h"

// The screen rows of an overlay that fall in a strip.
typedef struct {
    Image pixels; // just those rows
    int top;
    Side side;
    int first_row; // of its band
    bool patched;  // a constant wherever it is used: patches may lie in front
} Slice;

// Takes which columns show in front of the ground, and gives which rows of the band show in each
// column, as a bit for each. Depths are floats, which compare as their bits do.
ALWAYS_INLINE Mask rows_in_front(const Frame *frame, Slice slice, int x, Mask depths, Mask shows)
{
    const Patches *patches = &frame->patches;
    const int lane = x % GROUP;
    for (int i = patches->starts[x / GROUP]; i < patches->starts[x / GROUP + 1]; i++) {
        const Patch *patch = &patches->list[i];
        if (!patch_is_in_band(patches, i, slice.first_row) || patch->look.side != slice.side)
            continue;
        Mask first = clamp_lanes((Mask)load(patch->first_rows + lane) - slice.first_row, BAND_ROWS);
        Mask end = clamp_lanes((Mask)load(patch->end_rows + lane) - slice.first_row, BAND_ROWS);
        Mask rows = (1 << end) - (1 << first);
        shows = (shows & ~rows) | (rows & ((Mask)load(patch->depths + lane) > depths));
    }
    return shows & ((1 << BAND_ROWS) - 1);
}

// Of those bits, the one for a row of the slice, as the top one.
ALWAYS_INLINE Mask row_in_front(const Frame *frame, Slice slice, int index, Mask rows)
{
    int y = slice.top + index - frame->horizon;
    return (Mask)((Pixels)rows << (31 - ((slice.side == ABOVE ? ~y : y) - slice.first_row)));
}

ALWAYS_INLINE Pixels in_shadow(Pixels pixels, Pixels texels)
{
    Pixels factor = 256 - (texels & 0xFF);
    return ((pixels & 0xFF00FF) * factor >> 8 & 0xFF00FF) |
           ((pixels & 0xFF00) * factor >> 8 & 0xFF00);
}

ALWAYS_INLINE Pixels seen_through(Pixels pixels, Pixels over, uint32_t opacity)
{
    uint32_t rest = 256 - opacity;
    return (((pixels & 0xFF00FF) * rest + (over & 0xFF00FF) * opacity) >> 8 & 0xFF00FF) |
           (((pixels & 0xFF00) * rest + (over & 0xFF00) * opacity) >> 8 & 0xFF00);
}

// The first screen column that shows a texel at or past the given one.
static int column_of_texel(const Overlay *overlay, int texel)
{
    int distance = max_int((texel << SPRITE_FRACTION) - overlay->u, 0);
    return min_int(overlay->left + (distance + overlay->du - 1) / overlay->du, overlay->right);
}

// Screen rows that show the same row of texels are drawn together. Returns how many such runs the
// slice has; `drawn` is the texels that any of them draws.
ALWAYS_INLINE int find_sources(const Overlay *overlay, Slice slice, const uint32_t **sources,
                               int *ends, TexelRun *drawn)
{
    int runs = 0;
    *drawn = (TexelRun){INT16_MAX, 0};
    for (int i = 0, last_v = -1; i < slice.pixels.height; i++) {
        int v = (overlay->v + overlay->dv * (slice.top + i - overlay->top)) >> SPRITE_FRACTION;
        TexelRun run = overlay->level->runs[v];
        runs += runs == 0 || v != last_v;
        last_v = v;
        sources[runs - 1] = image_row(overlay->level->image, v);
        ends[runs - 1] = i + 1;
        if (run.end > 0)
            *drawn = (TexelRun){(int16_t)min_int(drawn->first, run.first),
                                (int16_t)max_int(drawn->end, run.end)};
    }
    return runs;
}

ALWAYS_INLINE Mask row_shows(const Frame *frame, Slice slice, int row, Mask rows)
{
    return slice.patched ? row_in_front(frame, slice, row, rows) : (Mask)splat(UINT32_MAX);
}

ALWAYS_INLINE void draw_picture(const Frame *frame, const Overlay *original, Slice slice,
                                OverlayKind kind, bool near)
{
    const bool shadow = kind == OVERLAY_SHADOW;
    const Overlay overlay = *original;
    const uint32_t *sources[BAND_ROWS];
    int ends[BAND_ROWS];
    TexelRun drawn;
    const int runs = find_sources(&overlay, slice, sources, ends, &drawn);
    if (drawn.end == 0)
        return;

    const int left = column_of_texel(&overlay, drawn.first);
    const int right = column_of_texel(&overlay, drawn.end);
    const Gains gains = gains_splat(overlay.shade.gain);
    const Pixels haze = splat(overlay.shade.haze);
    int32_t depth; // floats that are not negative compare as their bits do
    memcpy(&depth, &overlay.depth, sizeof depth);

    for (int x = left / LANES * LANES; x < right; x += LANES) {
        Mask columns = (Mask)LANE_NUMBERS + x;
        Mask rows =
            shadow ? (Mask)splat(UINT32_MAX) : (Mask)load(frame->columns.depths + x) > depth;
        if (slice.patched)
            rows = rows_in_front(frame, slice, x, (Mask)splat((uint32_t)depth), rows);
        Mask shows = (columns >= left) & (columns < right) & (slice.patched ? rows != 0 : rows);
        if (!any(shows))
            continue;
        uint32_t first = (uint32_t)(overlay.u + overlay.du * (max_int(x, left) - overlay.left)) >>
                         SPRITE_FRACTION;
        Pixels u = (uint32_t)overlay.u + (uint32_t)overlay.du * (Pixels)(columns - overlay.left);
        Pixels order = ((u >> SPRITE_FRACTION) - first) & (Pixels)shows;

        for (int run = 0, i = 0; run < runs; run++) {
            Pixels texels = near ? gather_near(sources[run] + first, order)
                                 : gather(sources[run] + first, order);
            Mask covered = shows & (Mask)(texels << 7);
            Pixels shaded = shadow ? texels : apply_shade(texels, gains, haze);
            for (; i < ends[run]; i++) {
                uint32_t *pixels = image_row(slice.pixels, i) + x;
                Pixels under = load(pixels);
                if (shadow)
                    shaded =
                        choose((Mask)load(frame->columns.rows + x) > slice.top + i - frame->horizon,
                               under, in_shadow(under, texels));
                Pixels over =
                    kind == OVERLAY_GHOST ? seen_through(under, shaded, overlay.opacity) : shaded;
                store(pixels, choose(covered & row_shows(frame, slice, i, rows), over, under));
            }
        }
    }
}

static void draw_panel(const Frame *frame, const Overlay *overlay, Slice slice)
{
    const PanelColumns *pool = &frame->panel_columns;
    const Image image = overlay->level->image;
    const Gains gains = gains_splat(overlay->shade.gain);
    const Pixels haze = splat(overlay->shade.haze);
    for (int x = overlay->left; x < overlay->right; x += LANES) {
        Pixels u = load(pool->texels + (overlay->columns + x));
        Pixels step = load(pool->dv + (overlay->columns + x));
        Pixels v =
            load(pool->v + (overlay->columns + x)) + step * (uint32_t)(slice.top - overlay->top);
        Mask depths = (Mask)load(pool->depths + (overlay->columns + x));
        Mask rows = (Mask)load(frame->columns.depths + x) > depths;
        if (slice.patched)
            rows = rows_in_front(frame, slice, x, depths, rows);
        for (int i = 0; i < slice.pixels.height; i++, v += step) {
            Mask shows = ((Mask)u >= 0) & ((Mask)(v >> SPRITE_FRACTION) < image.height) &
                         row_in_front(frame, slice, i, rows) >> 31;
            if (!any(shows))
                continue;
            uint32_t *pixels = image_row(slice.pixels, i) + x;
            Pixels texels = gather(
                image.pixels, ((v >> SPRITE_FRACTION) * (uint32_t)image.pitch + u) & (Pixels)shows);
            store(pixels, choose(shows & (Mask)(texels << 7), apply_shade(texels, gains, haze),
                                 load(pixels)));
        }
    }
}

ALWAYS_INLINE void draw_slice(const Frame *frame, const Overlay *overlay, Slice slice, bool patched)
{
    bool near = overlay->du <= 1 << SPRITE_FRACTION;
    slice.patched = patched;
    if (overlay->kind == OVERLAY_PANEL)
        draw_panel(frame, overlay, slice);
    else if (overlay->kind == OVERLAY_SHADOW)
        draw_picture(frame, overlay, slice, OVERLAY_SHADOW, near);
    else if (overlay->kind == OVERLAY_GHOST)
        draw_picture(frame, overlay, slice, OVERLAY_GHOST, false);
    else if (near)
        draw_picture(frame, overlay, slice, OVERLAY_SPRITE, true);
    else
        draw_picture(frame, overlay, slice, OVERLAY_SPRITE, false);
}

static void draw_overlay(const Frame *frame, const Overlay *overlay, const Band *band, Side side)
{
    static_assert(TEXEL_SOLID << 7 == 1U << 31, "a shifted texel is its own mask");
    Image strip = band->sides[side];
    int top = frame->horizon + (side == ABOVE ? -band->first_row - BAND_ROWS : band->first_row);
    int first = max_int(overlay->top, top);
    int end = min_int(overlay->bottom, top + BAND_ROWS);
    if (first >= end)
        return;
    Slice slice = {image_window(strip, 0, first - top, strip.width, end - first), first, side,
                   .first_row = band->first_row};
    if (frame->patches.counts[side] > 0 && overlay->depth > 0)
        draw_slice(frame, overlay, slice, true);
    else
        draw_slice(frame, overlay, slice, false);
}

static void draw_overlays(const Frame *frame, const Band *band)
{
    const uint64_t *order = frame->order;
    const uint32_t first_row = (uint32_t)band->first_row;
    for (int place = 0, count = frame->overlay_count; place < count; place++) {
        if (order[place] >> 32 <= first_row) // most of a crowd is far off, and hugs the horizon
            continue;
        draw_overlay(frame, frame_overlay(frame, place), band, ABOVE);
        draw_overlay(frame, frame_overlay(frame, place), band, BELOW);
    }
}

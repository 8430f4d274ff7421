// Floors, ceilings and sky, a row at a time. A floor and the ceiling over it share their place in
// the texture and their light. Part of kernel.c.
#pragma once
#include "render/kernel_shade.h"

// The drawing of one row, as it moves from left to right.
typedef struct {
    const Frame *frame;
    FloorRow row;
    FlatStride stride;
    uint32_t *below, *above;
    int x;
    FlatPoint point;
    Words light, light_step;
} FlatPen;

ALWAYS_INLINE Pixels sky_pixels(const FlatPen *pen)
{
    const Frame *frame = pen->frame;
    const int32_t *places = frame->columns.sky_texels + pen->x;
    Pixels indices = load(places);
    bool near = (uint32_t)(places[LANES - 1] - places[0]) < GROUP &&
                places[0] + GROUP <= frame->scene.stage->sky.width;
    Pixels texels = near ? gather_near(pen->row.sky + places[0], indices - (uint32_t)places[0])
                         : gather(pen->row.sky, indices);
    return multiply_add(texels, gains_splat(frame->sky_shade.gain), splat(frame->sky_shade.haze));
}

ALWAYS_INLINE void put_flats(FlatPen *pen, const Pixels texels[2], const Mask *sky)
{
    Words gain = pen->light >> KNOT_FRACTION;
    Pixels haze = splat(pen->row.air.haze);
    Pixels ceiling = apply_shade(texels[1], (Gains){gain, gain}, haze);
    store(pen->below + pen->x, apply_shade(texels[0], (Gains){gain, gain}, haze));
    store(pen->above + pen->x, sky ? choose(*sky, sky_pixels(pen), ceiling) : ceiling);
    pen->light += pen->light_step;
    pen->x += LANES;
}

// The sky has no flat, so the floor's stands in.
ALWAYS_INLINE void find_textures(const FlatPen *pen, StageFlats flats, const uint32_t *out[2])
{
    const Surface *surfaces = pen->frame->scene.stage->surfaces;
    out[0] = surfaces[flats.floor].floor->levels[pen->row.level];
    out[1] = flats.ceiling == SURFACE_SKY ? out[0]
                                          : surfaces[flats.ceiling].ceiling->levels[pen->row.level];
}

ALWAYS_INLINE void draw_plain_lanes(FlatPen pen, int end, const uint32_t *const textures[2],
                                    bool tall, bool sky)
{
    const Mask everywhere = (Mask)splat(UINT32_MAX);
    FlatWalk walk = flat_walk(&pen.stride, pen.point);
    pen.stride.tall = tall;
    while (pen.x < end) {
        Pixels texels[2];
        flat_walk_read(&walk, &pen.stride, &pen.row, textures, texels);
        put_flats(&pen, texels, sky ? &everywhere : NULL);
    }
}

// The hottest loop of the full look. It is a function of its own so that it has every register.
static __attribute__((noinline)) void draw_plain(const FlatPen *pen, int end, StageFlats flats)
{
    const uint32_t *textures[2];
    find_textures(pen, flats, textures);
    if (flats.ceiling == SURFACE_SKY)
        draw_plain_lanes(*pen, end, textures, pen->stride.tall, true);
    else if (pen->stride.tall)
        draw_plain_lanes(*pen, end, textures, true, false);
    else
        draw_plain_lanes(*pen, end, textures, false, false);
}

ALWAYS_INLINE void draw_plain_run(FlatPen *pen, int end, StageFlats flats)
{
    draw_plain(pen, end, flats);
    pen->point = flat_step(&pen->row, pen->point, end - pen->x);
    pen->light += pen->light_step * (uint16_t)((end - pen->x) / LANES);
    pen->x = end;
}

// One vector that crosses from one kind of floor or ceiling to another.
ALWAYS_INLINE void draw_mixed_lanes(FlatPen *pen)
{
    uint32_t texels[2][LANES];
    int32_t sky[LANES];
    for (int lane = 0; lane < LANES; lane++, pen->point = flat_step(&pen->row, pen->point, 1)) {
        const uint32_t *textures[2];
        StageFlats flats = flats_at(pen->frame->scene.stage, &pen->row, pen->point);
        find_textures(pen, flats, textures);
        texels[0][lane] = textures[0][flat_offset(pen->row.level, pen->point)];
        texels[1][lane] = textures[1][flat_offset(pen->row.level, pen->point)];
        sky[lane] = -(flats.ceiling == SURFACE_SKY);
    }
    Mask mask = (Mask)load(sky);
    put_flats(pen, (const Pixels[]){load(texels[0]), load(texels[1])}, any(mask) ? &mask : NULL);
}

ALWAYS_INLINE bool flats_equal(StageFlats a, StageFlats b)
{
    return a.floor == b.floor && a.ceiling == b.ceiling;
}

// Whether the pen meets only one kind before `end`. It moves less than a tile on each axis.
ALWAYS_INLINE bool stays_plain(const FlatPen *pen, int end, StageFlats *flats)
{
    const Stage *stage = pen->frame->scene.stage;
    const FloorRow *row = &pen->row;
    FlatPoint from = pen->point;
    FlatPoint to = flat_step(row, from, end - 1 - pen->x);
    *flats = flats_at(stage, row, from);
    return ((from.u ^ to.u) | (from.v ^ to.v)) >> (FLAT_FRACTION + row->level) == 0 ||
           (flats_equal(*flats, flats_at(stage, row, to)) &&
            flats_equal(*flats, flats_at(stage, row, (FlatPoint){from.u, to.v})) &&
            flats_equal(*flats, flats_at(stage, row, (FlatPoint){to.u, from.v})));
}

ALWAYS_INLINE void draw_chunk(FlatPen *pen, int end)
{
    while (pen->x < end) {
        StageFlats flats;
        int stop = end;
        bool plain = stays_plain(pen, stop, &flats);
        if (!plain) {
            stop = pen->x + LANES;
            plain = stays_plain(pen, stop, &flats);
        }
        if (plain)
            draw_plain_run(pen, stop, flats);
        else
            draw_mixed_lanes(pen);
    }
}

ALWAYS_INLINE void draw_flat_span(FlatPen *pen, int first, int end)
{
    const FloorRow *row = &pen->row;
    int chunk = 1 << row->chunk_log2;
    int knot = first & -chunk;
    Ints4 light = knot_light(pen->frame, row, knot);
    Ints4 next = knot_light(pen->frame, row, knot + chunk);
    for (pen->x = first; pen->x < end; knot += chunk) {
        // Fetched a chunk early, so that its long chain of arithmetic overlaps the drawing.
        Ints4 after = knot + chunk < end ? knot_light(pen->frame, row, knot + 2 * chunk) : next;
        Ints4 step = (next - light) >> (row->chunk_log2 - LIGHT_RUN_LOG2);
        pen->light = words_ramp(light + step * ((pen->x - knot) >> LIGHT_RUN_LOG2), step);
        pen->light_step = words_ramp(step * (LANES >> LIGHT_RUN_LOG2), (Ints4){0});
        pen->point = flat_step(row, knot_point(row, knot), pen->x - knot);
        draw_chunk(pen, min_int(knot + chunk, end));
        light = next;
        next = after;
    }
}

static void draw_flats(const Frame *frame, const Band *band, int offset, const FloorRow *row,
                       int first, int end)
{
    FlatPen pen = {
        .frame = frame,
        .row = *row,
        .stride = flat_stride(row),
        .below = image_row(band->below, offset),
        .above = image_row(band->above, BAND_ROWS - 1 - offset),
    };
    draw_flat_span(&pen, first, end);
}

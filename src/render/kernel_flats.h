// Floors, ceilings and the tops of walls, a chunk of all a band's rows at a time. The floor and the
// ceiling a storey over it share their place in the texture and their light. Part of kernel.c.
#pragma once
#include <stdlib.h>

#include "render/kernel_rows.h"
#include "render/kernel_shade.h"

enum { FLAT_PREFETCH = 128 }; // pixels

// The drawing of one flat in one band.
typedef struct {
    const Frame *frame;
    const Band *band;
    int height; // of the flat that is planned, or -1
    FlatBand plan;
    FlatStride strides[BAND_ROWS];
    Sides sides;
    int knot;                       // where the chunk begins
    Ints4 lights[2][BAND_ROWS + 1]; // there and at the next, by the chunk's number's last bit
} FlatPen;

// Where one row of it has got to.
typedef struct {
    uint32_t *pixels[SIDES];
    FlatPoint point;
    Words light, light_step;
    Pixels haze;
} RowPen;

static void flat_pen_plan(FlatPen *pen, int height)
{
    if (pen->height == height)
        return;
    pen->height = height;
    flat_band_plan(&pen->plan, pen->frame, height, pen->band->first_row);
    for (int i = 0; i < BAND_ROWS; i++)
        pen->strides[i] = flat_stride(&pen->plan.rows[i]);
}

ALWAYS_INLINE Pixels sky_pixels(const Frame *frame, const uint32_t *sky, int x)
{
    const int32_t *places = frame->columns.sky_texels + x;
    Pixels indices = load(places);
    bool near = (uint32_t)(places[LANES - 1] - places[0]) < GROUP &&
                places[0] + GROUP <= frame->scene.stage->sky.width;
    Pixels texels =
        near ? gather_near(sky + places[0], indices - (uint32_t)places[0]) : gather(sky, indices);
    return multiply_add(texels, gains_splat(frame->sky_shade.gain), splat(frame->sky_shade.haze));
}

ALWAYS_INLINE FlatPoint point_at(const FlatPen *pen, int index, int x)
{
    const FlatRow *row = &pen->plan.rows[index];
    return flat_step(row, knot_point(row, pen->knot), x - pen->knot);
}

ALWAYS_INLINE RowPen row_pen(const FlatPen *pen, int index, int x)
{
    const int chunk = pen->knot >> pen->plan.chunk_log2;
    Ints4 light = pen->lights[chunk & 1][index];
    Ints4 step =
        (pen->lights[~chunk & 1][index] - light) >> (pen->plan.chunk_log2 - LIGHT_RUN_LOG2);
    if (x != pen->knot)
        light += step * ((x - pen->knot) >> LIGHT_RUN_LOG2);
    return (RowPen){
        .pixels = {image_row(pen->band->sides[BELOW], index),
                   image_row(pen->band->sides[ABOVE], BAND_ROWS - 1 - index)},
        .point = point_at(pen, index, x),
        .light = words_ramp(light, step),
        .light_step = words_ramp(step * (LANES >> LIGHT_RUN_LOG2), (Ints4){0}),
        .haze = splat(pen->plan.rows[index].air.haze),
    };
}

ALWAYS_INLINE Pixels shade_flat(const RowPen *row, Pixels texels, bool glows)
{
    Words gain = row->light >> KNOT_FRACTION;
    Gains gains = {gain, gain};
    return glows ? apply_shade(texels, gains, row->haze) : multiply_add(texels, gains, row->haze);
}

// The sky has no flat, so the floor's stands in.
ALWAYS_INLINE const FlatTexture *flat_texture(const FlatPen *pen, StageFlats flats, Side side)
{
    const Surface *surfaces = pen->frame->scene.stage->surfaces;
    return side == BELOW || flats.ceiling == SURFACE_SKY ? surfaces[flats.floor].floor
                                                         : surfaces[flats.ceiling].ceiling;
}

// What is drawn where the floor and ceiling do not change. All but the textures are constants
// wherever it is used, and choose the code.
typedef struct {
    const FlatTexture *textures[SIDES];
    Sides sides;
    bool sky, glows;
} PlainFlats;

// The hottest loop of the full look.
ALWAYS_INLINE void draw_plain_row(const FlatPen *pen, int index, int x, int end, PlainFlats plain,
                                  bool tall)
{
    const Frame *frame = pen->frame;
    const FlatRow *plan = &pen->plan.rows[index];
    const uint32_t *floor = plain.textures[BELOW]->levels[plan->level];
    const uint32_t *ceiling = plain.sky ? sky_row(frame, pen->band->first_row + index)
                                        : plain.textures[ABOVE]->levels[plan->level];
    RowPen row = row_pen(pen, index, x);
    FlatCorners corners;
    FlatWalk walk = flat_walk(&corners, &pen->strides[index], plan, row.point, end - x);
    for (ptrdiff_t at = x; at < end;
         at += LANES, row.light += row.light_step, flat_walk_on(&walk)) {
        Pixels pixels[SIDES];
        if (plain.sides & DRAW_BELOW)
            pixels[BELOW] = shade_flat(&row, flat_walk_read(&walk, floor, tall), plain.glows);
        if (plain.sides & DRAW_ABOVE)
            pixels[ABOVE] =
                plain.sky ? sky_pixels(frame, ceiling, (int)at)
                          : shade_flat(&row, flat_walk_read(&walk, ceiling, tall), plain.glows);
#pragma GCC unroll 2
        for (Side side = 0; side < SIDES; side++) {
            if (plain.sides & 1 << side) {
                __builtin_prefetch(row.pixels[side] + at + FLAT_PREFETCH, 1);
                store(row.pixels[side] + at, pixels[side]);
            }
        }
    }
}

// Rows `first` up to `end`, and the columns likewise.
typedef struct {
    int first, end, left, right;
} FlatBox;

ALWAYS_INLINE void draw_plain_rows(const FlatPen *pen, FlatBox box, PlainFlats plain, Sides sides,
                                   bool sky, bool glows)
{
    plain.sides = sides;
    plain.sky = sky;
    plain.glows = glows;
    for (int i = box.first; i < box.end; i++) {
        if (pen->strides[i].tall)
            draw_plain_row(pen, i, box.left, box.right, plain, true);
        else
            draw_plain_row(pen, i, box.left, box.right, plain, false);
    }
}

static NEVER_INLINE void draw_plain(const FlatPen *pen, FlatBox box, StageFlats flats)
{
    PlainFlats plain = {
        .textures = {flat_texture(pen, flats, BELOW), flat_texture(pen, flats, ABOVE)}};
    if (pen->sides == DRAW_BELOW)
        draw_plain_rows(pen, box, plain, DRAW_BELOW, false, true);
    else if (pen->sides == DRAW_ABOVE)
        draw_plain_rows(pen, box, plain, DRAW_ABOVE, false, true);
    else if (flats.ceiling == SURFACE_SKY)
        draw_plain_rows(pen, box, plain, DRAW_BOTH, true, true);
    else if (plain.textures[BELOW]->glows || plain.textures[ABOVE]->glows)
        draw_plain_rows(pen, box, plain, DRAW_BOTH, false, true);
    else
        draw_plain_rows(pen, box, plain, DRAW_BOTH, false, false);
}

// One vector that crosses from one kind of floor or ceiling to another.
static void draw_mixed_lanes(const FlatPen *pen, int index, int x)
{
    const FlatRow *plan = &pen->plan.rows[index];
    RowPen row = row_pen(pen, index, x);
    uint32_t texels[SIDES][LANES];
    int32_t sky[LANES];
    for (int lane = 0; lane < LANES; lane++, row.point = flat_step(plan, row.point, 1)) {
        StageFlats flats = flats_at(pen->frame->scene.stage, plan, row.point);
        for (Side side = 0; side < SIDES; side++)
            texels[side][lane] = flat_texture(pen, flats, side)
                                     ->levels[plan->level][flat_offset(plan->level, row.point)];
        sky[lane] = -(flats.ceiling == SURFACE_SKY);
    }
    if (pen->sides & DRAW_BELOW)
        store(row.pixels[BELOW] + x, shade_flat(&row, load(texels[BELOW]), true));
    if (!(pen->sides & DRAW_ABOVE))
        return;
    Pixels ceiling = shade_flat(&row, load(texels[ABOVE]), true);
    if (any((Mask)load(sky)))
        ceiling = choose(
            (Mask)load(sky),
            sky_pixels(pen->frame, sky_row(pen->frame, pen->band->first_row + index), x), ceiling);
    store(row.pixels[ABOVE] + x, ceiling);
}

// Whether all tiles from one corner to the other look alike on the sides that are drawn. Any box
// that is large or reaches outside the stage counts as mixed.
ALWAYS_INLINE bool tiles_are_plain(const FlatPen *pen, Ints4 corners, StageFlats *out)
{
    enum { MOST_TILES = 3 };
    const Stage *stage = pen->frame->scene.stage;
    if (!stage_contains(stage, corners[0], corners[1]) ||
        !stage_contains(stage, corners[2], corners[3]) || corners[2] - corners[0] >= MOST_TILES ||
        corners[3] - corners[1] >= MOST_TILES)
        return false;
    *out = stage->flats[corners[1] * stage->width + corners[0]];
    int floors = 0;
    int ceilings = 0;
    for (int y = corners[1]; y <= corners[3]; y++) {
        for (int x = corners[0]; x <= corners[2]; x++) {
            floors |= stage->flats[y * stage->width + x].floor ^ out->floor;
            ceilings |= stage->flats[y * stage->width + x].ceiling ^ out->ceiling;
        }
    }
    return !(floors && pen->sides & DRAW_BELOW) && !(ceilings && pen->sides & DRAW_ABOVE);
}

// Whether a box shows one kind of floor and ceiling, going by its corners. The margin is more than
// whole steps can stray from a row's line, unless they are at their limit.
ALWAYS_INLINE bool box_is_plain(const FlatPen *pen, FlatBox box, StageFlats *out)
{
    const int64_t margin = (int64_t)1
                           << (32 - FLAT_FRACTION - FLAT_MIN_LOG2 + FLAT_MOST_CHUNK_LOG2);
    const FlatRow *rows[2] = {&pen->plan.rows[box.first], &pen->plan.rows[box.end - 1]};
    Ints4 corners = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    if (max_int(abs(rows[0]->step_u), abs(rows[0]->step_v)) == FLAT_MAX_STEP)
        return false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int column = i % 2 ? box.right : box.left;
        int64_t x = rows[i / 2]->x + column * rows[i / 2]->dx;
        int64_t y = rows[i / 2]->y + column * rows[i / 2]->dy;
        corners = (Ints4){min_int(corners[0], (int)((x - margin) >> 32)),
                          min_int(corners[1], (int)((y - margin) >> 32)),
                          max_int(corners[2], (int)((x + margin) >> 32)),
                          max_int(corners[3], (int)((y + margin) >> 32))};
    }
    return tiles_are_plain(pen, corners, out);
}

// The same for part of one row, going by the very steps.
ALWAYS_INLINE bool row_is_plain(const FlatPen *pen, int index, int x, int end, StageFlats *out)
{
    const int shift = FLAT_FRACTION + pen->plan.rows[index].level;
    FlatPoint from = point_at(pen, index, x);
    FlatPoint to = flat_step(&pen->plan.rows[index], from, end - 1 - x);
    const int u[2] = {(int)(from.u >> shift), (int)(to.u >> shift)};
    const int v[2] = {(int)(from.v >> shift), (int)(to.v >> shift)};
    *out = flats_at(pen->frame->scene.stage, &pen->plan.rows[index], from);
    return (u[0] == u[1] && v[0] == v[1]) ||
           tiles_are_plain(pen,
                           (Ints4){min_int(u[0], u[1]), min_int(v[0], v[1]), max_int(u[0], u[1]),
                                   max_int(v[0], v[1])},
                           out);
}

// Halves the row until each part is plain, or is one vector.
static void draw_mixed_row(const FlatPen *pen, int index, int x, int end)
{
    StageFlats flats;
    int middle = x + (end - x) / (2 * LANES) * LANES;
    if (row_is_plain(pen, index, x, end, &flats)) {
        draw_plain(pen, (FlatBox){index, index + 1, x, end}, flats);
    } else if (middle == x) {
        draw_mixed_lanes(pen, index, x);
    } else {
        draw_mixed_row(pen, index, x, middle);
        draw_mixed_row(pen, index, middle, end);
    }
}

ALWAYS_INLINE void light_knot(FlatPen *pen, int knot)
{
    const FlatBand *plan = &pen->plan;
    const int spacing = 1 << plan->lit_rows_log2;
    Ints4 *lights = pen->lights[knot >> plan->chunk_log2 & 1];
    for (int i = 0; i <= BAND_ROWS; i += spacing)
        lights[i] = knot_light(pen->frame, plan, i, knot);
    for (int i = 0; i < BAND_ROWS; i += spacing) {
        Ints4 light = lights[i];
        Ints4 step = (lights[i + spacing] - light) >> plan->lit_rows_log2;
        for (int between = 1; between < spacing; between++)
            lights[i + between] = light += step;
    }
}

// Whole rows of the band, from column `first` up to `end`.
static NEVER_INLINE void draw_flat(FlatPen *pen, int height, Sides sides, int first, int end)
{
    flat_pen_plan(pen, height);
    const int chunk = 1 << pen->plan.chunk_log2;
    pen->sides = sides;
    light_knot(pen, first & -chunk);
    for (pen->knot = first & -chunk; pen->knot < end; pen->knot += chunk) {
        FlatBox box = {0, BAND_ROWS, max_int(first, pen->knot), min_int(pen->knot + chunk, end)};
        StageFlats flats;
        light_knot(pen, pen->knot + chunk);
        if (box_is_plain(pen, box, &flats))
            draw_plain(pen, box, flats);
        else
            for (int i = 0; i < BAND_ROWS; i++)
                draw_mixed_row(pen, i, box.left, box.right);
    }
}

// Floors, ceilings and the tops of walls, a chunk of all a band's rows at a time. The floor and the
// ceiling a storey over it share their place in the texture and their light. Part of kernel.c.
#pragma once
#include "render/kernel_rows.h"
#include "render/kernel_shade.h"

enum { FLAT_PREFETCH = 192, CHANNELS = 4 };

// Of each row in a band. These are kept as arrays so that all rows are worked out at once.
typedef struct {
    uint32_t u[BAND_ROWS], v[BAND_ROWS];
} FlatPoints;

typedef struct {
    int16_t channels[BAND_ROWS * CHANNELS];
} FlatLights;

// The drawing of one flat in one band.
typedef struct {
    const Frame *frame;
    const Band *band;
    uint32_t *pixels[SIDES][BAND_ROWS];

    int height; // of the flat that is planned, or -1
    FlatBand plan;
    FlatStride strides[BAND_ROWS];
    FlatPoints origins, steps, chunk_steps;
    uint32_t tile_shifts[BAND_ROWS];

    Sides sides;
    int left, right;   // the columns of the chunk that are drawn
    FlatPoints points; // at `left`
    FlatLights lights, light_steps;
    Words light_runs; // from the chunk's knot to each lane at `left`
} FlatPen;

static void flat_pen_plan(FlatPen *pen, int height)
{
    if (pen->height == height)
        return;
    pen->height = height;
    flat_band_plan(&pen->plan, pen->frame, height, pen->band->first_row);
    for (int i = 0; i < BAND_ROWS; i++) {
        const FlatRow *row = &pen->plan.rows[i];
        pen->pixels[BELOW][i] = image_row(pen->band->sides[BELOW], i);
        pen->pixels[ABOVE][i] = image_row(pen->band->sides[ABOVE], BAND_ROWS - 1 - i);
        pen->strides[i] = flat_stride(row);
        pen->origins.u[i] = row->origin.u;
        pen->origins.v[i] = row->origin.v;
        pen->steps.u[i] = (uint32_t)row->step_u;
        pen->steps.v[i] = (uint32_t)row->step_v;
        pen->chunk_steps.u[i] = row->chunk_step.u;
        pen->chunk_steps.v[i] = row->chunk_step.v;
        pen->tile_shifts[i] = (uint32_t)(FLAT_FRACTION + row->level);
    }
}

// Where a vector of columns falls in any row of the sky.
typedef struct {
    Pixels indices;
    int32_t first; // or -1 if they are too far apart for one load
} SkyColumns;

ALWAYS_INLINE SkyColumns sky_columns(const Frame *frame, ptrdiff_t x)
{
    const int32_t *places = frame->columns.sky_texels + x;
    bool near = (uint32_t)(places[LANES - 1] - places[0]) < LANES &&
                places[0] + LANES <= frame->scene.stage->sky.width;
    return (SkyColumns){load(places) - (near ? (uint32_t)places[0] : 0), near ? places[0] : -1};
}

ALWAYS_INLINE Pixels sky_pixels(Shade shade, const uint32_t *sky, SkyColumns columns)
{
    Pixels texels = columns.first >= 0 ? gather_near(sky + columns.first, columns.indices)
                                       : gather(sky, columns.indices);
    return multiply_add(texels, gains_splat(shade.gain), splat(shade.haze));
}

// The light along one row.
typedef struct {
    Words light, step;
    Pixels haze;
} RowShade;

ALWAYS_INLINE RowShade row_shade(const FlatPen *pen, ptrdiff_t index)
{
    Words step = words_repeat(pen->light_steps.channels + index * CHANNELS);
    return (RowShade){words_repeat(pen->lights.channels + index * CHANNELS) +
                          step * pen->light_runs,
                      step * (LANES >> LIGHT_RUN_LOG2), splat(pen->plan.rows[index].air.haze)};
}

ALWAYS_INLINE Pixels shade_flat(RowShade shade, Pixels texels, bool glows)
{
    Words gain = shade.light >> KNOT_FRACTION;
    Gains gains = {gain, gain};
    return glows ? apply_shade(texels, gains, shade.haze) : multiply_add(texels, gains, shade.haze);
}

// What is drawn where the floor and ceiling do not change. All but the textures are constants
// wherever it is used, and choose the code.
typedef struct {
    const FlatTexture *floor, *ceiling;
    Sides sides;
    bool sky, glows;
} PlainFlats;

// The sky has no flat, so the floor's stands in.
ALWAYS_INLINE PlainFlats flats_of(const FlatPen *pen, StageFlats flats)
{
    const Surface *surfaces = pen->frame->scene.stage->surfaces;
    const FlatTexture *floor = surfaces[flats.floor].floor;
    bool sky = flats.ceiling == SURFACE_SKY;
    return (PlainFlats){floor, sky ? floor : surfaces[flats.ceiling].ceiling, .sky = sky};
}

ALWAYS_INLINE void put_flat(uint32_t *pixels, Pixels flat)
{
    __builtin_prefetch(pixels + FLAT_PREFETCH, 1);
    store(pixels, flat);
}

// The hottest loop of the full look.
ALWAYS_INLINE void draw_plain_row(const FlatPen *pen, ptrdiff_t index, PlainFlats plain, int loads)
{
    const Frame *frame = pen->frame;
    const FlatRow *plan = &pen->plan.rows[index];
    const uint32_t *floor = plain.floor->levels[plan->level];
    const uint32_t *ceiling = plain.sky ? sky_row(frame, pen->band->first_row + (int)index)
                                        : plain.ceiling->levels[plan->level];
    uint32_t *below = pen->pixels[BELOW][index];
    uint32_t *above = pen->pixels[ABOVE][index];
    RowShade shade = row_shade(pen, index);
    FlatCorners corners;
    FlatWalk walk =
        flat_walk(&corners, &pen->strides[index], plan,
                  (FlatPoint){pen->points.u[index], pen->points.v[index]}, pen->right - pen->left);
    const ptrdiff_t right = pen->right;
    ptrdiff_t x = pen->left;
    do {
        Pixels under = flat_walk_read(&walk, floor, loads);
        Pixels over = plain.sky
                          ? sky_pixels(frame->sky_shade, ceiling, sky_columns(frame, x))
                          : shade_flat(shade, flat_walk_read(&walk, ceiling, loads), plain.glows);
        if (plain.sides & DRAW_BELOW)
            put_flat(below + x, shade_flat(shade, under, plain.glows));
        if (plain.sides & DRAW_ABOVE)
            put_flat(above + x, over);
        shade.light += shade.step;
        flat_walk_on(&walk);
    } while ((x += LANES) < right);
}

ALWAYS_INLINE void draw_plain_rows(const FlatPen *pen, int first, int end, PlainFlats plain,
                                   Sides sides, bool sky, bool glows)
{
    plain = (PlainFlats){plain.floor, plain.ceiling, sides, sky, glows};
    for (ptrdiff_t i = first; i < end; i++) {
        if (pen->strides[i].loads == 1)
            draw_plain_row(pen, i, plain, 1);
        else if (pen->strides[i].loads == 2 || FLAT_MOST_LOADS == 2)
            draw_plain_row(pen, i, plain, 2);
        else
            draw_plain_row(pen, i, plain, FLAT_MOST_LOADS);
    }
}

// The chunk's rows from `first` up to `end`.
static NEVER_INLINE void draw_plain(const FlatPen *pen, int first, int end, StageFlats flats)
{
    PlainFlats plain = flats_of(pen, flats);
    if (pen->sides == DRAW_BELOW)
        draw_plain_rows(pen, first, end, plain, DRAW_BELOW, false, true);
    else if (pen->sides == DRAW_ABOVE)
        draw_plain_rows(pen, first, end, plain, DRAW_ABOVE, false, true);
    else if (plain.sky)
        draw_plain_rows(pen, first, end, plain, DRAW_BOTH, true, true);
    else if (plain.floor->glows || plain.ceiling->glows)
        draw_plain_rows(pen, first, end, plain, DRAW_BOTH, false, true);
    else
        draw_plain_rows(pen, first, end, plain, DRAW_BOTH, false, false);
}

// The vector form of flats_at's index.
ALWAYS_INLINE Mask tiles_at(const Stage *stage, Pixels u, Pixels v, uint32_t shift)
{
    return clamp_lanes((Mask)(v >> shift), stage->height - 1) * stage->width +
           clamp_lanes((Mask)(u >> shift), stage->width - 1);
}

// A row that crosses from one kind of floor or ceiling to another. Each vector is read once for
// each tile that it touches.
static NEVER_INLINE void draw_mixed_row(const FlatPen *pen, int index)
{
    const Frame *frame = pen->frame;
    const Stage *stage = frame->scene.stage;
    const FlatRow *plan = &pen->plan.rows[index];
    FlatPoint point = {pen->points.u[index], pen->points.v[index]};
    RowShade shade = row_shade(pen, index);
    FlatCorners corners;
    FlatWalk walk = flat_walk(&corners, &pen->strides[index], plan, point, pen->right - pen->left);
    Pixels u = point.u + (uint32_t)plan->step_u * LANE_NUMBERS;
    Pixels v = point.v + (uint32_t)plan->step_v * LANE_NUMBERS;
    for (int x = pen->left; x < pen->right;
         x += LANES, shade.light += shade.step, flat_walk_on(&walk)) {
        Mask tiles = tiles_at(stage, u, v, pen->tile_shifts[index]);
        Pixels floor = {0};
        Pixels ceiling = {0};
        Mask sky = {0};
        for (unsigned left = (1U << LANES) - 1; left;) {
            int tile = tiles[__builtin_ctz(left)];
            Mask here = tiles == tile;
            PlainFlats plain = flats_of(pen, stage->flats[tile]);
            floor |= (Pixels)here &
                     flat_walk_read(&walk, plain.floor->levels[plan->level], FLAT_MOST_LOADS);
            ceiling |= (Pixels)here &
                       flat_walk_read(&walk, plain.ceiling->levels[plan->level], FLAT_MOST_LOADS);
            sky = plain.sky ? sky | here : sky;
            left &= ~lane_bits(here);
        }
        ceiling = shade_flat(shade, ceiling, true);
        if (any(sky))
            ceiling =
                choose(sky,
                       sky_pixels(frame->sky_shade, sky_row(frame, pen->band->first_row + index),
                                  sky_columns(frame, x)),
                       ceiling);
        if (pen->sides & DRAW_BELOW)
            store(pen->pixels[BELOW][index] + x, shade_flat(shade, floor, true));
        if (pen->sides & DRAW_ABOVE)
            store(pen->pixels[ABOVE][index] + x, ceiling);
        u += (uint32_t)(LANES * plan->step_u);
        v += (uint32_t)(LANES * plan->step_v);
    }
}

typedef struct {
    int low, high;
} TileSpan;

// The tiles that some rows of the chunk touch, along one axis.
ALWAYS_INLINE TileSpan tiles_touched(const FlatPen *pen, const uint32_t *points,
                                     const uint32_t *steps, int first, int end, int side)
{
    TileSpan span = {INT32_MAX, 0};
#pragma GCC unroll 1
    for (int i = first; i < end; i++) {
        int from = (int)(points[i] >> pen->tile_shifts[i]);
        int to = (int)((points[i] + steps[i] * (uint32_t)(pen->right - 1 - pen->left)) >>
                       pen->tile_shifts[i]);
        span.low = min_int(span.low, min_int(from, to));
        span.high = max_int(span.high, max_int(from, to));
    }
    // West and north of the stage, the numbers wrap round.
    bool wraps = span.high - span.low > INT32_MAX >> pen->tile_shifts[end - 1];
    return (TileSpan){wraps ? 0 : min_int(span.low, side - 1), min_int(span.high, side - 1)};
}

// Whether those rows show one kind of flat on each side that is drawn.
ALWAYS_INLINE bool rows_are_plain(const FlatPen *pen, int first, int end, StageFlats *out)
{
    enum { MOST_TILES = 4 };
    const Stage *stage = pen->frame->scene.stage;
    TileSpan across = tiles_touched(pen, pen->points.u, pen->steps.u, first, end, stage->width);
    TileSpan down = tiles_touched(pen, pen->points.v, pen->steps.v, first, end, stage->height);
    if (across.high - across.low >= MOST_TILES || down.high - down.low >= MOST_TILES)
        return false;
    *out = stage->flats[down.low * stage->width + across.low];
    for (int y = down.low; y <= down.high; y++) {
        for (int x = across.low; x <= across.high; x++) {
            StageFlats flats = stage->flats[y * stage->width + x];
            if ((flats.floor != out->floor && pen->sides & DRAW_BELOW) ||
                (flats.ceiling != out->ceiling && pen->sides & DRAW_ABOVE))
                return false;
        }
    }
    return true;
}

ALWAYS_INLINE void draw_chunk(const FlatPen *pen)
{
    StageFlats flats;
    if (rows_are_plain(pen, 0, BAND_ROWS, &flats)) {
        draw_plain(pen, 0, BAND_ROWS, flats);
        return;
    }
    for (int i = 0; i < BAND_ROWS; i++) {
        if (rows_are_plain(pen, i, i + 1, &flats))
            draw_plain(pen, i, i + 1, flats);
        else
            draw_mixed_row(pen, i);
    }
}

ALWAYS_INLINE void light_knot(FlatLights *out, const FlatPen *pen, int knot)
{
    typedef int16_t Shorts4 __attribute__((vector_size(8)));
    const FlatBand *plan = &pen->plan;
    const int spacing = 1 << plan->lit_rows_log2;
    Ints4 next = knot_light(pen->frame, plan, 0, knot);
    for (int lit = 0; lit < BAND_ROWS; lit += spacing) {
        Shorts4 light = __builtin_convertvector(next, Shorts4);
        next = knot_light(pen->frame, plan, lit + spacing, knot);
        Shorts4 step =
            (__builtin_convertvector(next, Shorts4) - light) >> (int16_t)plan->lit_rows_log2;
        for (int i = lit; i < lit + spacing; i++, light += step)
            memcpy(out->channels + i * CHANNELS, &light, sizeof light);
    }
}

// Whole rows of the band, from column `first` up to `end`.
static NEVER_INLINE void draw_flat(FlatPen *pen, int height, Sides sides, int first, int end)
{
    flat_pen_plan(pen, height);
    const int chunk_log2 = pen->plan.chunk_log2;
    FlatLights next;
    pen->sides = sides;
    light_knot(&next, pen, first >> chunk_log2 << chunk_log2);
    for (int chunk = first >> chunk_log2; chunk << chunk_log2 < end; chunk++) {
        pen->left = max_int(first, chunk << chunk_log2);
        pen->right = min_int((chunk + 1) << chunk_log2, end);
        uint32_t skipped = (uint32_t)(pen->left - (chunk << chunk_log2));
        pen->light_runs = RUN_NUMBERS + (uint16_t)(skipped >> LIGHT_RUN_LOG2);
        pen->lights = next;
        light_knot(&next, pen, (chunk + 1) << chunk_log2);
#pragma GCC unroll 1
        for (int i = 0; i < BAND_ROWS * CHANNELS; i++)
            pen->light_steps.channels[i] = (int16_t)((next.channels[i] - pen->lights.channels[i]) >>
                                                     (chunk_log2 - LIGHT_RUN_LOG2));
#pragma GCC unroll 1
        for (int i = 0; i < BAND_ROWS; i++) {
            pen->points.u[i] = pen->origins.u[i] + pen->chunk_steps.u[i] * (uint32_t)chunk +
                               pen->steps.u[i] * skipped;
            pen->points.v[i] = pen->origins.v[i] + pen->chunk_steps.v[i] * (uint32_t)chunk +
                               pen->steps.v[i] * skipped;
        }
        draw_chunk(pen);
    }
}

// Plans a band of floor, ceiling and sky.
#include <stdlib.h>

#include "render/frame.h"

// A row may stride over this many texels in depth before a smaller copy is used. Less would blur
// the floor sideways, where it is still magnified; more would make it sparkle.
#define MOST_TEXELS_PER_ROW 3.0F
#define MOST_TILES_BETWEEN_KNOTS 0.28F
#define SKY_HEIGHT_SLOPE 0.52F // how far up from the horizon the top of the sky's picture is

enum { LEAST_CHUNK_LOG2 = 4, BAND_ROWS_LOG2 = 3 };

static int64_t in_texels(int64_t tiles, int level)
{
    int shift = 32 - FLAT_FRACTION - level;
    return (tiles + ((int64_t)1 << (shift - 1))) >> shift;
}

static FlatPoint point_of(int64_t x, int64_t y, int level)
{
    return (FlatPoint){(uint32_t)in_texels(x, level), (uint32_t)in_texels(y, level)};
}

static int32_t texel_step(int64_t tiles, int level)
{
    int64_t step = in_texels(tiles, level);
    if (step < -FLAT_MAX_STEP)
        return -FLAT_MAX_STEP;
    return step > FLAT_MAX_STEP ? FLAT_MAX_STEP : (int32_t)step;
}

const uint32_t *sky_row(const Frame *frame, int row)
{
    Image sky = frame->scene.stage->sky;
    float part = ((float)row + 0.5F) / frame->focal / SKY_HEIGHT_SLOPE;
    return image_row(sky, max_int(sky.height - 1 - (int)(part * (float)sky.height), 0));
}

// `rise` is the storeys between the eye and the flat.
static void plan_row(FlatRow *out, const Frame *frame, float rise, int row)
{
    const Scene *scene = &frame->scene;
    const double unit = 4294967296.0;
    float storeys_per_row = rise / ((float)row + 0.5F);
    float tiles_per_column = storeys_per_row * (1 + scene->camera.stretch);
    float depth = storeys_per_row * frame->focal;
    float tiles_per_row = depth * storeys_per_row / rise;
    double aside = (0.5 - scene->width / 2.0) * tiles_per_column;
    *out = (FlatRow){
        .x = (int64_t)((scene->camera.x + (double)frame->forward.x * depth +
                        frame->right.x * aside) *
                       unit),
        .y = (int64_t)((scene->camera.y + (double)frame->forward.y * depth +
                        frame->right.y * aside) *
                       unit),
        .dx = (int64_t)(frame->right.x * unit * tiles_per_column),
        .dy = (int64_t)(frame->right.y * unit * tiles_per_column),
        .level = scene->stage->flat_size_log2,
        .depth = depth,
        .air = frame_air(frame, depth),
    };
    while (out->level > FLAT_MIN_LOG2 &&
           (tiles_per_row * (float)(1 << out->level) > MOST_TEXELS_PER_ROW ||
            tiles_per_column * (float)(1 << (out->level + FLAT_FRACTION)) > FLAT_MAX_STEP))
        out->level--;
    out->origin = point_of(out->x, out->y, out->level);
    out->step_u = texel_step(out->dx, out->level);
    out->step_v = texel_step(out->dy, out->level);
}

void flat_band_plan(FlatBand *out, const Frame *frame, int height, int first_row)
{
    static_assert(BAND_ROWS == 1 << BAND_ROWS_LOG2, "knots are a power of two of rows apart");
    float rise = (float)abs(height - STAGE_EYE) / STAGE_STOREY;
    for (int i = 0; i <= BAND_ROWS; i++)
        plan_row(&out->rows[i], frame, rise, first_row + i);

    const FlatRow *rows = out->rows;
    out->chunk_log2 = FLAT_MOST_CHUNK_LOG2;
    while (out->chunk_log2 > LEAST_CHUNK_LOG2 && rows->depth * (float)(1 << out->chunk_log2) >
                                                     MOST_TILES_BETWEEN_KNOTS * frame->focal_across)
        out->chunk_log2--;
    for (FlatRow *row = out->rows; row < out->rows + BAND_ROWS; row++)
        row->chunk_step = point_of(row->dx * (1 << out->chunk_log2),
                                   row->dy * (1 << out->chunk_log2), row->level);
    out->lit_rows_log2 = BAND_ROWS_LOG2;
    while (out->lit_rows_log2 > 0 &&
           rows->depth - rows[1 << out->lit_rows_log2].depth > MOST_TILES_BETWEEN_KNOTS)
        out->lit_rows_log2--;

    float fade = (float)light_fade((float)(height - STAGE_EYE) / STAGE_STOREY) / FADE_ONE;
    out->lamp_share = 1 - fade;
    out->high_light = frame->high_light[0] * fade;
}

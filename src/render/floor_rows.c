// Plans a row of floor, ceiling and sky.
#include <math.h>

#include "render/frame.h"

// A row may stride over this many texels in depth before a smaller copy is used. Less would blur
// the floor sideways, where it is still magnified; more would make it sparkle.
#define MOST_TEXELS_PER_ROW 3.0F
#define MOST_TILES_PER_CHUNK 0.28F
#define SKY_HEIGHT_SLOPE 0.52F // how far up from the horizon the top of the sky's picture is

enum { LEAST_CHUNK_LOG2 = 3, MOST_CHUNK_LOG2 = 7 };

static int32_t texel_step(int64_t tiles, int level)
{
    int shift = 32 - FLAT_FRACTION - level;
    int64_t step = (tiles + ((int64_t)1 << (shift - 1))) >> shift;
    if (step < -FLAT_MAX_STEP)
        return -FLAT_MAX_STEP;
    return step > FLAT_MAX_STEP ? FLAT_MAX_STEP : (int32_t)step;
}

FloorRow floor_row_plan(const Frame *frame, int row)
{
    const Scene *scene = &frame->scene;
    const double unit = 4294967296.0;
    float slope = ((float)row + 0.5F) / frame->focal;
    float depth = 0.5F / slope;
    float tiles_per_column = depth / frame->focal;
    float tiles_per_row = 2 * depth * tiles_per_column;
    double aside = (0.5 - scene->width / 2.0) * tiles_per_column;

    FloorRow plan = {
        .x = (int64_t)((scene->camera.x + (double)frame->forward.x * depth +
                        frame->right.x * aside) *
                       unit),
        .y = (int64_t)((scene->camera.y + (double)frame->forward.y * depth +
                        frame->right.y * aside) *
                       unit),
        .dx = (int64_t)(frame->right.x * unit * tiles_per_column),
        .dy = (int64_t)(frame->right.y * unit * tiles_per_column),
        .level = scene->stage->flat_size_log2,
        .chunk_log2 = MOST_CHUNK_LOG2,
        .air = frame_air(frame, depth),
    };
    while (plan.level > FLAT_MIN_LOG2 &&
           (tiles_per_row * (float)(1 << plan.level) > MOST_TEXELS_PER_ROW ||
            tiles_per_column * (float)(1 << (plan.level + FLAT_FRACTION)) > FLAT_MAX_STEP))
        plan.level--;
    while (plan.chunk_log2 > LEAST_CHUNK_LOG2 &&
           tiles_per_column * (float)(1 << plan.chunk_log2) > MOST_TILES_PER_CHUNK)
        plan.chunk_log2--;
    plan.step_u = texel_step(plan.dx, plan.level);
    plan.step_v = texel_step(plan.dy, plan.level);

    Image sky = scene->stage->sky;
    if (sky.pixels)
        plan.sky = image_row(
            sky, max_int(sky.height - 1 - (int)(slope / SKY_HEIGHT_SLOPE * (float)sky.height), 0));
    return plan;
}

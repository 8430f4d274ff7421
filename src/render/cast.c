// Rays are cast sparingly. If two show the same things and end in the same tile, so do all between
// them, as nothing a tile wide fits between them unseen; those columns come straight from the
// planes of the faces.
#include "render/cast.h"

#include <string.h>

#include "render/patches.h"
#include "render/wall_columns.h"

enum { COLUMNS_PER_RAY = 128 };

// Columns that show the same are gathered, and planned together.
typedef struct {
    Caster caster;
    RayView shown;
    int first; // of the columns that show that
} Sweep;

static void plan_columns(const Sweep *sweep, int end)
{
    wall_columns_plan_ground(&sweep->caster, &sweep->shown.ground, sweep->first, end);
    if (sweep->caster.stage->heights)
        patches_add(&sweep->caster, &sweep->shown, sweep->first, end);
}

static void begin_columns(Sweep *sweep, const RayView *view, int first)
{
    sweep->first = first;
    sweep->shown.id = view->id;
    sweep->shown.ground = view->ground;
    for (int side = 0; side < SIDES && sweep->caster.stage->heights; side++) {
        const Pieces *pieces = &view->sides[side];
        memcpy(&sweep->shown.sides[side], pieces,
               offsetof(Pieces, list) + (size_t)pieces->count * sizeof(Piece));
    }
}

// Goes on from column `left`, which is already gathered, to `right`.
static void sweep_to(Sweep *sweep, int left, int right, const RayView *right_view)
{
    while (sweep->shown.id != right_view->id) {
        if (right - left == 1) {
            plan_columns(sweep, right);
            begin_columns(sweep, right_view, right);
            return;
        }
        RayView view;
        int middle = (left + right) / 2;
        column_ray_cast(&sweep->caster, middle, &view);
        sweep_to(sweep, left, middle, &view);
        left = middle;
    }
}

static void summarise_groups(Frame *frame)
{
    const Columns *columns = &frame->columns;
    for (int group = 0; group < frame->padded_width / GROUP; group++) {
        const int32_t *rows = columns->rows + group * GROUP;
        int least = rows[0];
        int most = rows[0];
        for (int i = 1; i < GROUP; i++) {
            least = min_int(least, rows[i]);
            most = max_int(most, rows[i]);
        }
        columns->least_rows[group] = least;
        columns->most_rows[group] = most;
    }
}

static Caster caster_of(Frame *frame, Sighting *sighting)
{
    Stage *stage = frame->scene.stage;
    const double eye[2] = {frame->scene.camera.x, frame->scene.camera.y};
    const int sides[2] = {stage->width, stage->height};
    const float forward[2] = {frame->forward.x, frame->forward.y};
    const float right[2] = {frame->right.x, frame->right.y};
    Caster caster = {frame, stage, sighting, .first[AXIS_NONE] = 1};
    for (int axis = 0; axis < 2; axis++) {
        caster.home[axis] = clamp_int((int)eye[axis], 0, sides[axis] - 1);
        caster.inside[axis] = clamp_float((float)(eye[axis] - caster.home[axis]), 1e-5F, 1 - 1e-5F);
        caster.turn[axis] = right[axis] / frame->focal_across;
        caster.first[axis] =
            forward[axis] + caster.turn[axis] * (0.5F - (float)frame->scene.width / 2);
    }
    return caster;
}

void cast_columns(Frame *frame, Sighting *out)
{
    Sweep sweep;
    sweep.caster = caster_of(frame, out);
    out->grate_count = 0;
    out->range.low_x = out->range.high_x = sweep.caster.home[AXIS_X];
    out->range.low_y = out->range.high_y = sweep.caster.home[AXIS_Y];
    Patches *patches = &frame->patches;
    patches->count = patches->counts[BELOW] = patches->counts[ABOVE] = patches->starts[0] = 0;
    for (int group = 0; group < frame->padded_width / GROUP; group++)
        frame->columns.ceiling_rows[group] = frame->scene.stage->heights ? 0 : frame->row_count;

    RayView view;
    column_ray_cast(&sweep.caster, 0, &view);
    begin_columns(&sweep, &view, 0);
    for (int x = 0; x < frame->padded_width - 1; x += COLUMNS_PER_RAY) {
        int right = min_int(x + COLUMNS_PER_RAY, frame->padded_width - 1);
        column_ray_cast(&sweep.caster, right, &view);
        sweep_to(&sweep, x, right, &view);
    }
    plan_columns(&sweep, frame->padded_width);
    summarise_groups(frame);
}

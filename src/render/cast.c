// Rays are cast sparingly. If two meet the same face of the same tile, so do all between them, as
// nothing a tile wide fits between them unseen; those columns come straight from the face's plane.
#include "render/cast.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NEAREST_DEPTH 0.002F
#define FURTHEST_DEPTH 4096.0F
#define LIGHT_OFFSET 0.375F // a wall takes its light from beyond its own shade on the floor

enum { COLUMNS_PER_RAY = 128, NEAR_TILES = 64, AXIS_X = 0, AXIS_Y = 1 };

// A piece of a plane, with all lengths measured from the eye.
typedef struct {
    int id;       // equal for rays that meet the same face
    int axis;     // of its normal
    float plane;  // where it crosses that axis
    float origin; // where its texture starts, along the other axis
    float sense;  // 1 if the texture runs the way that axis does, and otherwise -1
    int surface;
} Face;

typedef struct {
    float direction[2];
    int tile[2];
    int step[2];
} Ray;

typedef struct {
    Frame *frame;
    Stage *stage;
    Sighting *sighting;
    int home[2];             // the eye's tile
    float inside[2];         // and its place there
    float first[2], turn[2]; // the direction of column 0, and the change for each column
} Caster;

static void mark(Caster *caster, StageTile *tile, int x, int y)
{
    Sighting *sighting = caster->sighting;
    int index = (int)(tile - caster->stage->tiles);
    tile->seen = caster->stage->stamp;
    sighting->range.low_x = min_int(sighting->range.low_x, x);
    sighting->range.low_y = min_int(sighting->range.low_y, y);
    sighting->range.high_x = max_int(sighting->range.high_x, x);
    sighting->range.high_y = max_int(sighting->range.high_y, y);
    if (tile->shape == SHAPE_GRATE && sighting->grate_count < CAST_MAX_GRATES)
        sighting->grates[sighting->grate_count++] = index;
    LightMap *light = caster->frame->scene.light;
    if (light && max_int(abs(x - caster->home[AXIS_X]), abs(y - caster->home[AXIS_Y])) > NEAR_TILES)
        light_map_prepare_far(light, x, y);
    else if (light)
        light_map_prepare(light, x, y, 1);
}

// Where the ray's tile starts on an axis.
static float corner(const Caster *caster, const Ray *ray, int axis)
{
    return (float)(ray->tile[axis] - caster->home[axis]) - caster->inside[axis];
}

static int face_id(const Ray *ray, int kind)
{
    return ((ray->tile[AXIS_Y] + 1) * 2048 + ray->tile[AXIS_X] + 1) * 8 + kind;
}

// A face of a block with that north-west corner. Seen from outside, each reads left to right.
static Face block_face(const Ray *ray, const float corners[2], int axis, int kind, int surface)
{
    bool reversed = (ray->step[axis] > 0) == (axis == AXIS_Y);
    return (Face){face_id(ray, kind + axis),
                  axis,
                  corners[axis] + (float)(ray->step[axis] < 0),
                  corners[1 - axis] + (float)reversed,
                  reversed ? -1.0F : 1.0F,
                  surface};
}

static bool meets_slab(const Caster *caster, const Ray *ray, const StageTile *door, Face *out)
{
    int axis = door->faces_north ? AXIS_Y : AXIS_X;
    float plane = corner(caster, ray, axis) + 0.5F;
    float start = corner(caster, ray, 1 - axis);
    float edge = start + (float)door->opening / 65535;
    float depth = plane / ray->direction[axis];
    float along = depth * ray->direction[1 - axis];
    *out = (Face){face_id(ray, 2), axis, plane, edge, 1, door->surface};
    return depth > 0 && along >= edge && along <= start + 1 && door->opening < UINT16_MAX;
}

static bool meets_sliding_wall(const Caster *caster, const Ray *ray, const StageTile *tile,
                               Face *out)
{
    Vec2 block = caster->stage->sliding_corner;
    const float corners[2] = {block.x - (float)caster->home[AXIS_X] - caster->inside[AXIS_X],
                              block.y - (float)caster->home[AXIS_Y] - caster->inside[AXIS_Y]};
    float enters[2];
    float leaves[2];
    for (int axis = 0; axis < 2; axis++) {
        enters[axis] = (corners[axis] + (float)(ray->step[axis] < 0)) / ray->direction[axis];
        leaves[axis] = (corners[axis] + (float)(ray->step[axis] > 0)) / ray->direction[axis];
    }
    int axis = enters[AXIS_Y] > enters[AXIS_X];
    *out = block_face(ray, corners, axis, 4, tile->surface);
    return enters[axis] > 0 && enters[axis] <= fminf(leaves[AXIS_X], leaves[AXIS_Y]);
}

// The wall that the ray has just entered along the axis, from the tile `before`.
static Face wall_face(const Caster *caster, const Ray *ray, int axis, const StageTile *before,
                      int surface)
{
    const float corners[2] = {corner(caster, ray, AXIS_X), corner(caster, ray, AXIS_Y)};
    bool framed = before->shape == SHAPE_DOOR && before->faces_north == (axis == AXIS_X);
    return block_face(ray, corners, axis, 0, framed ? caster->stage->door_frame : surface);
}

static Face cast_ray(Caster *caster, int column)
{
    Stage *stage = caster->stage;
    Ray ray;
    float spacing[2]; // in depth, between boundaries
    float next[2];
    for (int axis = 0; axis < 2; axis++) {
        float direction = caster->first[axis] + caster->turn[axis] * (float)column;
        ray.direction[axis] = fabsf(direction) < 1e-9F ? 1e-9F : direction;
        ray.step[axis] = ray.direction[axis] < 0 ? -1 : 1;
        ray.tile[axis] = caster->home[axis];
        spacing[axis] = 1 / fabsf(ray.direction[axis]);
        next[axis] =
            (ray.step[axis] < 0 ? caster->inside[axis] : 1 - caster->inside[axis]) * spacing[axis];
    }

    // The eye's own tile never counts as a wall, so there is always something to see.
    for (StageTile *tile = stage_tile(stage, ray.tile[AXIS_X], ray.tile[AXIS_Y]);;) {
        Face face;
        if (tile->seen != caster->stage->stamp)
            mark(caster, tile, ray.tile[AXIS_X], ray.tile[AXIS_Y]);
        if ((tile->shape == SHAPE_DOOR && meets_slab(caster, &ray, tile, &face)) ||
            (tile->shape == SHAPE_SLIDING && meets_sliding_wall(caster, &ray, tile, &face)))
            return face;

        bool by_row = next[AXIS_Y] <= next[AXIS_X];
        ray.tile[AXIS_X] += by_row ? 0 : ray.step[AXIS_X];
        ray.tile[AXIS_Y] += by_row ? ray.step[AXIS_Y] : 0;
        next[AXIS_X] += by_row ? 0 : spacing[AXIS_X];
        next[AXIS_Y] += by_row ? spacing[AXIS_Y] : 0;
        if (!stage_contains(stage, ray.tile[AXIS_X], ray.tile[AXIS_Y]))
            return wall_face(caster, &ray, by_row, tile, stage->outside);
        StageTile *entered = stage_tile(stage, ray.tile[AXIS_X], ray.tile[AXIS_Y]);
        if (entered->shape == SHAPE_WALL)
            return wall_face(caster, &ray, by_row, tile, entered->surface);
        tile = entered;
    }
}

static inline int floor_log2(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 23 & 0xFF) - 127;
}

static inline float clamp_float(float value, float low, float high)
{
    value = value > low ? value : low; // also for not-a-number
    return value < high ? value : high;
}

static void light_columns(const Caster *caster, const Face *face, int first, int end)
{
    Frame *frame = caster->frame;
    int other = 1 - face->axis;
    float before = face->plane + (face->plane > 0 ? -LIGHT_OFFSET : LIGHT_OFFSET);
    float across = (float)caster->home[face->axis] + caster->inside[face->axis] + before;
    float eye = (float)caster->home[other] + caster->inside[other];
    for (int x = first; x < end; x++) {
        float depth = frame->columns.depths[x];
        float along = eye + depth * (caster->first[other] + caster->turn[other] * (float)x);
        Air air = frame_air(frame, depth);
        Floats4 light = frame_light(frame, face->axis == AXIS_X ? (Vec2){across, along}
                                                                : (Vec2){along, across});
        frame->columns.gains[x] = gain_of(light * air.clarity);
        frame->columns.hazes[x] = air.haze;
    }
}

static void fill_columns(const Caster *caster, const Face *face, int first, int end)
{
    const Columns columns = caster->frame->columns;
    const WallTexture *texture = caster->stage->surfaces[face->surface].walls[face->axis == AXIS_X];
    const Face plane = *face;
    const float focal = caster->frame->focal;
    const float toward[2] = {caster->first[plane.axis], caster->turn[plane.axis]};
    const float beside[2] = {caster->first[1 - plane.axis], caster->turn[1 - plane.axis]};
    const int largest = texture->size_log2;

    for (int x = first; x < end; x++) {
        float squareness = toward[0] + toward[1] * (float)x;
        float depth = clamp_float(plane.plane / squareness, NEAREST_DEPTH, FURTHEST_DEPTH);
        float u = clamp_float(
            (depth * (beside[0] + beside[1] * (float)x) - plane.origin) * plane.sense, 0, 0.99999F);
        float height = focal / depth;

        // The largest copy with at least a pixel for each texel, down and then across.
        int level = clamp_int(floor_log2(height), WALL_MIN_LOG2, largest);
        int squeeze = clamp_int(level - floor_log2(1.3F * height * squareness), 0,
                                min_int(WALL_SQUEEZES - 1, level));
        int column = (int)(u * (float)(1 << (level - squeeze)));
        columns.texels[x] = texture->middles[level][squeeze] + column * wall_column_pitch(level);
        columns.steps[x] = (uint32_t)(int32_t)clamp_float(
            (float)(1 << level) / height * (1 << WALL_FRACTION), 0, 1 << WALL_FRACTION);
        columns.rows[x] = (int32_t)(0.5F * height + 0.5F);
        columns.depths[x] = depth;
    }
    if (caster->frame->shaded)
        light_columns(caster, face, first, end);
}

// Fills the columns from `left` up to but not including `right`.
static void cast_between(Caster *caster, int left, const Face *left_face, int right,
                         const Face *right_face)
{
    if (left_face->id == right_face->id || right - left == 1) {
        fill_columns(caster, left_face, left, right);
        return;
    }
    int middle = (left + right) / 2;
    Face middle_face = cast_ray(caster, middle);
    cast_between(caster, left, left_face, middle, &middle_face);
    cast_between(caster, middle, &middle_face, right, right_face);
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

void cast_columns(Frame *frame, Sighting *out)
{
    Stage *stage = frame->scene.stage;
    const double eye[2] = {frame->scene.camera.x, frame->scene.camera.y};
    const int sides[2] = {stage->width, stage->height};
    const float forward[2] = {frame->forward.x, frame->forward.y};
    const float right[2] = {frame->right.x, frame->right.y};
    Caster caster = {.frame = frame, .stage = stage, .sighting = out};
    for (int axis = 0; axis < 2; axis++) {
        caster.home[axis] = clamp_int((int)eye[axis], 0, sides[axis] - 1);
        caster.inside[axis] = clamp_float((float)(eye[axis] - caster.home[axis]), 1e-5F, 1 - 1e-5F);
        caster.turn[axis] = right[axis] / frame->focal;
        caster.first[axis] =
            forward[axis] + caster.turn[axis] * (0.5F - (float)frame->scene.width / 2);
    }
    out->grate_count = 0;
    out->range.low_x = out->range.high_x = caster.home[AXIS_X];
    out->range.low_y = out->range.high_y = caster.home[AXIS_Y];

    Face left = cast_ray(&caster, 0);
    for (int x = 0; x < frame->padded_width; x += COLUMNS_PER_RAY) {
        int end = min_int(x + COLUMNS_PER_RAY, frame->padded_width);
        Face next = cast_ray(&caster, end);
        cast_between(&caster, x, &left, end, &next);
        left = next;
    }
    summarise_groups(frame);
}

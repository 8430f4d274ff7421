#include "render/wall_columns.h"

#include <string.h>

#define LIGHT_OFFSET 0.375F // a wall takes its light from beyond its own shade on the floor
#define SLANT_SHARPNESS 1.3F

enum { LIGHT_RUN = 1 << LIGHT_RUN_LOG2 };

static inline int floor_log2(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 23 & 0xFF) - 127;
}

// What a face shows in a whole group, including any columns that are past its ends.
typedef struct {
    float depths[GROUP];
    uint32_t steps[GROUP];
    int32_t levels[GROUP], squeezes[GROUP];
    float across[GROUP]; // from 0 to 1
} FaceGroup;

// A loop with no branch, which compilers turn into vector code.
static inline void project_group(FaceGroup *restrict out, const Caster *caster, const Face *face,
                                 int largest, int left)
{
    const float focal = caster->frame->focal;
    const int other = 1 - face->axis;
    for (int i = 0; i < GROUP; i++) {
        float x = (float)(left + i);
        float squareness = caster->first[face->axis] + caster->turn[face->axis] * x;
        float depth = face_depth(caster, face, left + i);
        float along = depth * (caster->first[other] + caster->turn[other] * x);
        float height = focal / depth;

        // The largest copy with at least a pixel for each texel, down and then across.
        int level = clamp_int(floor_log2(height), WALL_MIN_LOG2, largest);
        uint32_t bits = (uint32_t)(level + WALL_FRACTION + 127) << 23;
        float texels;
        memcpy(&texels, &bits, sizeof texels);
        out->levels[i] = level;
        out->squeezes[i] = clamp_int(level - floor_log2(SLANT_SHARPNESS * height * squareness), 0,
                                     min_int(WALL_SQUEEZES - 1, level));
        out->across[i] = clamp_float((along - face->origin) * face->sense, 0, 0.99999F);
        out->steps[i] = (uint32_t)(int32_t)clamp_float(texels / height, 0, 1 << WALL_FRACTION);
        out->depths[i] = depth;
    }
}

// The columns must lie in one group. `sizes` may be NULL; it is given each column's texels.
// `fresh` says that they are the group's first.
static inline void plan_texels(const Caster *caster, const Face *face, WallGroup *wall,
                               float *depths, uint32_t *sizes, int first, int end, bool fresh)
{
    const WallTexture *texture =
        caster->stage->surfaces[face->surface].walls[face->ends][face->axis == AXIS_X];
    int left = first / GROUP * GROUP;
    FaceGroup group;
    project_group(&group, caster, face, texture->size_log2, left);
    uint32_t longest = fresh ? 0 : wall->longest_step;
    for (int i = first - left; i < end - left; i++) {
        int level = group.levels[i];
        int column = (int)(group.across[i] * (1 << TEXTURE_MAX_LOG2)) >>
                     (TEXTURE_MAX_LOG2 - level + group.squeezes[i]);
        wall->texels[i] =
            texture->middles[level][group.squeezes[i]] + column * wall_column_pitch(level);
        wall->steps[i] = group.steps[i];
        longest = group.steps[i] > longest ? group.steps[i] : longest;
        depths[i] = group.depths[i];
        if (sizes)
            sizes[i] = 1U << level;
    }
    wall->longest_step = longest;
}

static inline Floats4 light_before(const Caster *caster, const Face *face, int x, float depth)
{
    int other = 1 - face->axis;
    float before = face->plane + (face->plane > 0 ? -LIGHT_OFFSET : LIGHT_OFFSET);
    float across = (float)caster->home[face->axis] + caster->inside[face->axis] + before;
    float along = (float)caster->home[other] + caster->inside[other] +
                  depth * (caster->first[other] + caster->turn[other] * (float)x);
    return frame_light(caster->frame,
                       face->axis == AXIS_X ? (Vec2){across, along} : (Vec2){along, across});
}

// The column after the last that shares the light of column x.
static int light_run_end(int x, int end)
{
    return min_int((x / LIGHT_RUN + 1) * LIGHT_RUN, end);
}

static inline void shade_run(WallGroup *wall, int first, int end, Floats4 light, Air air)
{
    Gain gain = gain_of(light * air.clarity);
    for (int i = first % GROUP, last = i + end - first; i < last; i++) {
        wall->gains[i] = gain;
        wall->hazes[i] = air.haze;
    }
}

void wall_columns_plan_ground(const Caster *caster, const Face *face, int first, int end)
{
    const Frame *frame = caster->frame;
    const Columns *columns = &frame->columns;
    const Edge edge = edge_of(caster, face, 0.5F);
    const Caster copy = *caster; // which the compiler knows that no row can overwrite
    for (int x = first; x < end; x++)
        columns->rows[x] = edge_rows(&copy, edge, x);
    for (int x = first, stop; x < end; x = stop) {
        int group = x / GROUP;
        stop = min_int((group + 1) * GROUP, end);
        plan_texels(caster, face, &columns->walls[group], columns->depths + group * GROUP, NULL, x,
                    stop, x % GROUP == 0);
    }
    for (int x = first; frame->shaded && x < end; x = light_run_end(x, end)) {
        float depth = columns->depths[x];
        shade_run(&columns->walls[x / GROUP], x, light_run_end(x, end),
                  light_before(caster, face, x, depth), frame_air(frame, depth));
    }
}

void wall_columns_plan_patch(const Caster *caster, const Piece *piece, Patch *patch, int first,
                             int end)
{
    const Frame *frame = caster->frame;
    plan_texels(caster, &piece->face, &patch->wall, patch->depths, patch->sizes, first, end,
                patch->lanes_used == 0);
    Floats4 high = frame->high_light[piece->air != AIR_INDOORS];
    for (int x = first; frame->shaded && x < end; x = light_run_end(x, end)) {
        int stop = light_run_end(x, end);
        float depth = patch->depths[x % GROUP];
        Air air = frame_air(frame, depth);
        Gain gain = gain_of(high * air.clarity);
        shade_run(&patch->wall, x, stop,
                  piece->air == AIR_OVER_ROOF ? high : light_before(caster, &piece->face, x, depth),
                  air);
        for (int i = x; i < stop; i++)
            patch->high_gains[i % GROUP] = gain;
    }
}

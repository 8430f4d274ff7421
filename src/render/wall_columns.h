// Plans the columns that show a face: their texels, depth and light.
#pragma once
#include "render/column_ray.h"

// The ground's, from column `first` up to `end`.
void wall_columns_plan_ground(const Caster *caster, const Face *face, int first, int end);

// The same for a patch. The columns must all lie in its group.
void wall_columns_plan_patch(const Caster *caster, const Piece *piece, Patch *patch, int first,
                             int end);

static inline float face_depth(const Caster *caster, const Face *face, int x)
{
    const float nearest = 0.002F;
    const float furthest = 4096;
    float squareness = caster->first[face->axis] + caster->turn[face->axis] * (float)x;
    return clamp_float(face->plane / squareness, nearest, furthest);
}

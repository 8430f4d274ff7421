// Follows the ray of one screen column through the grid. On a flat stage it ends at the first wall.
// On one with heights it goes on for as long as anything could show over that wall.
#pragma once
#include "render/cast.h"
#include "render/pieces.h"

typedef struct {
    Frame *frame;
    Stage *stage;
    Sighting *sighting;
    int home[2];             // the eye's tile
    float inside[2];         // and its place there
    float first[3], turn[3]; // the direction of column 0, and the change for each column
} Caster;

typedef struct {
    uint64_t id;         // equal for rays that show the same things in the same order
    Face ground;         // the first wall that is a storey high, or the stage's edge
    Pieces sides[SIDES]; // only on a stage with heights
} RayView;

// Also marks the tiles that the ray crosses.
void column_ray_cast(Caster *caster, int column, RayView *out);

// The line on a face that is so many storeys above or below the eye.
static inline Edge edge_of(const Caster *caster, const Face *face, float storeys)
{
    return (Edge){face->axis, storeys * (caster->frame->focal / face->plane)};
}

// The rows between the horizon and an edge, in a column.
static inline int32_t edge_rows(const Caster *caster, Edge edge, int x)
{
    float rows = edge.scale * (caster->first[edge.axis] + caster->turn[edge.axis] * (float)x);
    return (int32_t)(clamp_float(rows, 0, (float)caster->frame->row_count) + 0.5F);
}

// The renderer's first stage: which part each sample of the picture sees, and where.
#pragma once
#include "sculpt/camera.h"
#include "sculpt/model.h"

enum { SAMPLES_ACROSS = 3 }; // of one pixel

typedef struct {
    const Part *part; // NULL where the ray meets nothing
    float distance;   // along the ray
    Vec point;
} Sample;

static inline int samples_across(const Camera *camera)
{
    return camera->coarse ? 1 : SAMPLES_ACROSS;
}

// Row by row from the top, samples_across times the camera's size each way. Give it to free.
Sample *trace_samples(const Model *model, const Camera *camera);

// Finds the stretch of a ray that is inside the bounds, if any. `direction` has unit length.
bool ray_crosses(Vec origin, Vec direction, Bounds bounds, float *enter, float *leave);

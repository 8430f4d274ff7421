// How a model is looked at. The lights are fixed to the camera, so every view is lit alike.
#pragma once
#include "sculpt/vec.h"

#include <stdbool.h>

typedef struct {
    int width, height;        // of the picture
    float centre_x, centre_y; // where the model's origin, or the axis of a lens, falls on it
    float yaw;                // 90 shows the model facing right
    float pitch;              // degrees above level that the model is seen from
    float focal_length;       // 0: orthographic. Otherwise the eye is at the origin, facing -z.
    bool coarse; // one ray for each pixel, not nine: enough for a large model, and much quicker
} Camera;

// The camera's axes, in the model's outermost space.
Space camera_space(const Camera *camera);

// Where a point falls: x and y in pixels from the top left, and z its depth, which grows away
// from the viewer.
Vec camera_project(const Camera *camera, Vec point);

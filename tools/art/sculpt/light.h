// The renderer's second stage: how bright a point on a model is. There is a key light from the
// upper left, a weak fill from the right and a rim light from behind, all fixed to the camera.
#pragma once
#include "sculpt/model.h"

// From 0 to 1, before it is clamped. `view` is the camera's space.
float light_brightness(const Model *model, const Space *view, const Part *part,
                       const Surface *surface, Vec point);

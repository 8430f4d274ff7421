// Turns a model into pixel art: hard edges, colours from ramps only, a dark outline, and dark
// lines where one part passes in front of another. Include this header to get the whole sculptor.
#pragma once
#include "sculpt/camera.h"
#include "sculpt/model.h"
#include "sculpt/stamp.h"

// The outline lies one pixel outside the model, so leave room for it.
Canvas model_render(const Model *model, const Camera *camera);

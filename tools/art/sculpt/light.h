// The renderer's second stage: how bright a point on a model is. There is a key light from the
// upper left, a weak fill from the right and a rim light from behind, all fixed to the camera.
#pragma once
#include "sculpt/model.h"

// From 0 to 1, before it is clamped. `view` is the camera's space.
float light_brightness(const Model *model, const Space *view, const Part *part,
                       const Surface *surface, Vec point);

// What any lighting needs to know of a point on a model.
typedef struct {
    Vec normal;
    Vec facet;      // the normal that it is lit by
    float tone;     // added to its brightness
    float openness; // 1 in the open, falling in creases
} Skin;

Skin light_skin(const Model *model, const Part *part, const Surface *surface, Vec point);

// 1 in the full light of something that far away, and 0 in the model's shadow.
float light_exposure(const Model *model, Vec point, Vec to_light, float distance);

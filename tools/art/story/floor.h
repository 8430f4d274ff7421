// An illustration's floor: water, snow or glass, with the shadows and reflections of what is on it.
#pragma once
#include "story/stage.h"

// Covers whatever is below the floor, on the canvas and in the stage's sights. It mirrors `above`.
void floor_draw(Canvas *canvas, Stage *stage, const Canvas *above);

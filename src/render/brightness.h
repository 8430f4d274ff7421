// Brightness bends each channel along a parabola, so black and white stay where they are. The
// percentage is the slope at black: at 200, shadows are twice as bright.
#pragma once
#include "assets/image.h"

enum { BRIGHTNESS_NEUTRAL = 100, BRIGHTNESS_MOST = 200 };

// For the rows from `top` that lie within the image.
void brightness_apply(Image image, int top, int rows, int percent);

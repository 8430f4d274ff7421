// Fits an opaque picture of any colours to a palette of its own.
#pragma once
#include "canvas.h"

// Leaves at most 255 colours, with a chequer where one band of them meets the next.
void quantise(Canvas *canvas);

// The last touches to a story picture.
#pragma once
#include "canvas.h"

// Lets whatever glows bleed into the air, and darkens the corners and the foot. Leaves it opaque.
void finish_picture(Canvas *canvas);

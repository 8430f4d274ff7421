// A net of cracks through all of space, between cells about one unit across.
#pragma once
#include "sculpt/vec.h"

// About twice the distance from the point to the nearest crack.
float cracks_distance(Vec point);

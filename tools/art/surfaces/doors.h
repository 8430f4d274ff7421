// What metal doors have in common.
#pragma once
#include "relief.h"

// A painted plate in a riveted frame. It covers the whole relief.
void door_leaf(Relief *relief, const Ramp *plate, const Ramp *frame, float plate_tone);

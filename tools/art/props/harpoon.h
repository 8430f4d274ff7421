// The diver's harpoon, which is seen both in his gun and in flight.
#pragma once
#include "sculpt/model.h"

// Its point is at the current space's origin, facing along z.
void sculpt_harpoon(Model *m, float length);

// The tyrant's crown, which he also wears inside the juggernaut.
#pragma once
#include "sculpt/model.h"

// In the current space, which is a head's.
void sculpt_crown(Model *m);

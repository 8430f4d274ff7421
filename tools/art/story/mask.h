// The iron mask seen close to, and a hand to hold it. Both are sculpted in the current space, at
// the scale of a head of radius 8.
#pragma once
#include "sculpt/model.h"

// Empty, with its rivets round its edge.
void sculpt_loose_mask(Model *m);

// A fist closed round the y axis, whose arm comes from +x.
void sculpt_fist(Model *m, const Surface *glove, const Surface *sleeve);

// The player's hands, in fingerless gloves and a wool sleeve. Lengths are millimetres.
#pragma once
#include "sculpt/model.h"

// A right hand closed round a handle; mirror the space for a left one. The handle runs along y,
// with the forefinger at the origin and the other fingers below. The palm is on the +x side and
// the wrist is toward +z.
typedef struct {
    Space space;
    float half_width, half_depth; // of the handle, along x and z
    Vec wrist;
    Vec thumb[3]; // its two joints and its tip
    Vec elbow;    // in the model's outermost space, so that the arm stays put as the weapon moves
} Grip;

// The grip's space is given within the model's current one.
void sculpt_hand(Model *m, const Grip *grip);

// The left hand, cupped under something that runs along z, with its forefinger level with `at`.
// At a `size` of 1 that thing is 44 thick.
void sculpt_fore_hand(Model *m, Vec at, float size);

// The parts that guns share. A gun points along -z; `near` and `far` are distances ahead of its
// origin.
#pragma once
#include "props/materials.h"
#include "sculpt/model.h"

Shape tube(float y, float near, float far, float radius);
Shape block(float half_width, float low, float high, float near, float far, float rounding);

// A point on a circle round the bore: 0 degrees is the top and 90 the right.
Vec round_bore(float degrees, float radius, float ahead);

// A tube that points away catches no highlight from the sculptor's lights, so the latest part is
// given the streaks that polished metal shows.
void polish(Model *m, Vec axis, float radius);
void sculpt_tube(Model *m, const Surface *metal, float y, float near, float far, float radius);

// Bright nicks in the latest part, scattered over the upper half of a tube.
void scuff(Model *m, float radius, float near, float far, int count);

// One on each side.
void add_rivets(Model *m, const Surface *surface, Vec at, float radius);

void sculpt_pistol_grip(Model *m, float top);

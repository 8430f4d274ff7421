// Small designs that turn up on many walls. Each is drawn about its own middle.
#pragma once
#include "marks.h"

// The army's badge: a mask with a battlement for a crown, 32 by 44.
void emblem_mask(Relief *relief, const Ramp *ramp, float relief_height, Placing placing);

// 26 by 34.
void emblem_skull(Relief *relief, Placing placing);

// A round lamp of radius 7 in a steel rim.
void emblem_lamp(Relief *relief, const Ramp *glow, Placing placing);

// `count` rivets, `step` apart, in the material that is already there.
void emblem_rivets(Relief *relief, Point first, Point step, int count, float radius);

// Rust that has run down from a point.
void emblem_rust(Relief *relief, Point from, float length);

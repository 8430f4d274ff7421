// Small designs that turn up on many walls. Each is drawn about its own middle.
#pragma once
#include "marks.h"

// The army's badge: a mask with a battlement for a crown, 32 by 44.
void emblem_mask(Relief *relief, const Ramp *ramp, float relief_height, Placing placing);

// 26 by 34.
void emblem_skull(Relief *relief, Placing placing);

// A thigh bone, 72 long.
void emblem_bone(Relief *relief, Placing placing);

// The Court's badge: the first mask, smooth and weeping under a crown of spikes, 40 by 54.
void emblem_visage(Relief *relief, const Ramp *ramp, const Ramp *eyes, Placing placing);

// All cogs have the same pitch, so any two mesh. There is a spoke to every three teeth.
#define COG_RADIUS_PER_TOOTH 1.7F
void emblem_cog(Relief *relief, const Ramp *ramp, int teeth, Placing placing);

// Of radius 21, with six spokes.
void emblem_handwheel(Relief *relief, const Ramp *ramp, Placing placing);

// A fringe 20 wide, hanging from its origin.
void emblem_icicles(Relief *relief, Placing placing);

// The Court's letters belong to no real alphabet. Each is about 24 by 28.
typedef enum { RUNE_EYE, RUNE_GATE, RUNE_MOON, RUNE_COIL, RUNE_COUNT } Rune;
void emblem_rune(Relief *relief, Rune rune, const Ramp *glow, Placing placing);

// A round lamp of radius 7 in a steel rim.
void emblem_lamp(Relief *relief, const Ramp *glow, Placing placing);

// `count` rivets, `step` apart, in the material that is already there.
void emblem_rivets(Relief *relief, Point first, Point step, int count, float radius);

// Rust that has run down from a point.
void emblem_rust(Relief *relief, Point from, float length);

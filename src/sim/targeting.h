// What the player's attack strikes. The weapons and the aim ring both ask here, so they agree.
#pragma once
#include "sim/ray.h"

enum { LAYERS_TARGET = LAYER_ENEMIES | LAYER_EXPLOSIVES | LAYERS_INCOMING };

// What the weapon in hand could harm if it struck now, at this heading, and all else stood still:
// one of LAYERS_TARGET, or LAYER_NONE. The dice may still miss.
//
// For a blade and the classic guns that is whatever takes the blow, which may lie to one side of
// the crosshair or behind cover. For the others it is what the crosshair is on, if it is in reach.
RayHit weapon_target(const World *world, int32_t angle);

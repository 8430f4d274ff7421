// What the player does in one step: the simulation's only input.
#pragma once
#include "core/fixed.h"

enum { BUTTON_FIRE = 1, BUTTON_USE = 2, BUTTON_SLOW = 4 /* a press starts or ends bullet time */ };

// Of `forward` and `sideways`. Anything beyond the limit counts as the limit.
enum { PACE_WALK = 35, PACE_RUN = 70, PACE_LIMIT = 100 };

typedef struct {
    int32_t turn;    // in 256ths of a degree, anticlockwise
    int8_t forward;  // negative walks backward
    int8_t sideways; // positive is to the right
    uint8_t buttons;
    uint8_t weapons; // bit n asks for the weapon in slot n + 1, or for the next there
} Command;

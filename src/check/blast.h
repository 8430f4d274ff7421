// Follows a blast, and the explosives that it sets off, by playing each in the simulation's model.
#pragma once
#include "check/moves.h"

enum { HARM_UNKNOWN = INT16_MAX };

// Changes the walk as the shot's blasts do, and lists that in the walker's changes. Returns the
// harm to the player, on a difficulty that does not soften it. A generous walk follows one blast
// only, and keeps the explosives that it lights for later.
int blast_follow(Walker *walker, Walk *walk, const Move *move);

// Sure moves against enemies that cannot simply be walked up to and fought: still ones, which
// stay in the way until killed; sentries in a pushwall's track; and bosses behind bars.
#pragma once
#include "check/moves.h"

// A fight from a tile beside a still one is taken as won. Any other is played in the model.
bool fight_find(Walker *walker, Walk *walk, int target, Move *out);
bool fight_works(Walker *walker, Walk *walk, Move *move);

// A sentry who hears a shot leaves, if there is anywhere off the track to go.
bool lure_find(Walker *walker, Walk *walk, int target, Move *out);
bool lure_works(Walker *walker, Walk *walk, Move *move);

// Whether a sentry is sure to stop a wall: nothing can have woken it, or it has nowhere to go.
bool sentry_stays(Walker *walker, const Walk *walk, int tile);

// Whether a noise that the player makes in reach might get to the enemy on a target's tile.
bool enemy_might_hear(const Walker *walker, int tile);

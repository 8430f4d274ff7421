// The bundled maps of earlier releases, by their hashes, so that a run on them is still known as
// one on the game's own maps after they have been redrawn. A release's rows are added when the
// first of its maps changes, and tests/frozen fails until they are.
#pragma once
#include "store/playback.h"

// For a replay that has been played: PLACE_CAMPAIGN, PLACE_RANGE or PLACE_UNKNOWN.
uint32_t released_place(const Playback *playback);

// Which set of which release that is, counted from 1; or 0.
int released_set_number(const Playback *playback);

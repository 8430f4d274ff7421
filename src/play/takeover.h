// Taking over a replay. Its steps up to that moment are played again as the start of a new attempt,
// so the result is a whole run, and rewinding can go back past the moment. It has AID_TAKEOVER, its
// mark lies there, and the replay goes on as its ghost.
#pragma once
#include "play/play.h"

// Where an unfinished replay stops, or a few seconds before any other's end.
enum { TAKEOVER_NEAR_END = -1 };

// How many steps lead to the first moment from `tic` on in which the player can act; or to the
// last, at the very end. It fails if the replay does not get as far as `tic` in sync.
bool takeover_find(int *position, Bytes file, const LevelSet *set, int32_t tic, Error *error);

// Ends any game, and begins a speedrun there, on the maps in use. After a failure the game in
// play, if any, may be a new one that is not fit to go on.
bool takeover_begin(Play *play, Bytes file, int position, Error *error);

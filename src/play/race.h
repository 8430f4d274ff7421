// The ghost that a speedrun races: a replay or a medal that the runner chose, or else their best.
// It only follows the game, and can change nothing in it.
#pragma once
#include "play/host.h"
#include "store/attempt.h"
#include "store/medals.h"
#include "view/view.h"

// Starts zeroed.
typedef struct {
    Ghost ghost;
    int64_t best_time; // with its tics, the best that was loaded or tried; or -1 for a chosen file
    int32_t best_tics;
    GhostFigure figure; // zero while the ghost is not on the level
} Race;

// As an attempt begins. `chosen` is a replay's path, or empty. The file is read only if it is not
// the last attempt's, so a restart is instant. A ghost that cannot be had is reported.
void race_begin(Race *race, const Host *host, const Attempt *attempt, const Path *chosen);
void race_begin_for_medal(Race *race, const Host *host, const Attempt *attempt, Medal medal);

// For an attempt that has so far played the very steps of that replay.
void race_follow_replay(Race *race, Bytes replay, const Attempt *attempt, const Game *game);

// Puts the figure where the ghost was at this moment of its run.
void race_place_figure(Race *race, const Attempt *attempt, const Game *game);

// After each step. It also measures the gap to the player.
void race_step(Race *race, const Attempt *attempt, const Game *game);
void race_free(Race *race);

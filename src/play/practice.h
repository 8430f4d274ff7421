// The tools for practising within a speedrun: slow motion, the overlay, and a stretch that is
// played again and again from the mark. A stretch ends on a tile that the player chose, or else
// with the level. play/play.h keeps one for each attempt.
#pragma once
#include "store/attempt.h"

enum { PRACTICE_SPEED_COUNT = 5, PRACTICE_STOPPED = PRACTICE_SPEED_COUNT - 1 };

extern const int practice_percents[PRACTICE_SPEED_COUNT]; // from 100 down to 0

typedef struct {
    int32_t from_tics; // the mark, on the run's clock
    bool has_end;
    Point end;     // a tile
    unsigned keys; // that were held there, so that passing it on the way to one does not count
    bool is_away;  // from that tile, since the mark
    int laps;
    int32_t last_tics, best_tics;
    int32_t beaten_tics; // the best before the last lap; 0 if there was none
} Loop;

// Starts zeroed.
typedef struct {
    int slowness; // among practice_percents
    bool has_overlay;
    bool waits;       // for a press, as the player has just been put somewhere
    bool must_return; // to the mark, as the stretch's own end has been reached
    Point stride;     // of the last step
    Loop loop;        // only while the attempt has a mark
} Practice;

// Each of these that is an aid gives the game that aid.
void practice_set_slowness(Practice *practice, Game *game, int slowness);
void practice_toggle_overlay(Practice *practice, Game *game);

// Starts a new stretch here.
void practice_set_mark(Practice *practice, Attempt *attempt, const Game *game);

// Ends it here. False if no step has been played since the mark.
bool practice_set_end(Practice *practice, const Attempt *attempt, const Game *game);

// After each recorded step, with where the player stood before it.
void practice_follow(Practice *practice, const Attempt *attempt, const Game *game, Point before);

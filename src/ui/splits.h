// A run's clock and splits, against the best run and the best segments, in LiveSplit's colours.
#pragma once
#include "store/ghost.h"
#include "store/records.h"
#include "ui/hud.h"

enum { INK_AHEAD = 0x20E050, INK_BEHIND = 0xFF4830 };

// A stretch that is being practised.
typedef struct {
    int32_t tics, last_tics, best_tics; // 0 where there is none yet
    int laps;
} LapTimes;

typedef struct {
    const Scorecard *card;
    int32_t tics;
    uint32_t aids;
    const Best *best; // NULL for the clock alone
    Category category;
    int attempts;
    const GhostGap *ghost_gap; // NULL without one
    int pauses;
    bool is_waiting;      // for the first press
    const LapTimes *laps; // NULL without a mark
    const char *speed;    // NULL at the usual one
    const Game *replayed; // for a replay, whose scorecard is of the whole run; or NULL
} SplitsView;

// At the left edge, below the messages. Returns how far to the right it reaches.
int splits_draw(const SplitsView *view, const Hud *hud, Image target);

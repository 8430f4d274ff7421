// A run's clock and splits, against the best run and the best segments, in LiveSplit's colours.
#pragma once
#include "store/ghost.h"
#include "store/records.h"
#include "ui/hud.h"

typedef struct {
    const Scorecard *card;
    int32_t tics;
    uint32_t aids;
    const Best *best; // NULL for the clock alone
    Category category;
    int attempts;
    const GhostGap *ghost_gap; // NULL without one
    int pauses;
    bool is_waiting; // for the first press
} SplitsView;

// At the left edge, below the messages. Returns how far to the right it reaches.
int splits_draw(const SplitsView *view, const Font *font, Image target);

// What is drawn over a replay that is being watched: where it has got to, and what is being
// pressed.
#pragma once
#include "game/scorecard.h"
#include "ui/hud.h"

typedef struct {
    const Scorecard *card; // of the whole run
    int32_t tics;
    Command command;
    int step_tics;
    const char *state; // such as "Paused"
    const char *help;  // may be NULL
    int foot;          // of the view, in the target
    bool hides_inputs;
} ReplayBar;

void replay_bar_draw(const ReplayBar *shown, const Font *font, Image target);

// The bar, which a pointer can seek along.
Rect replay_bar_rect(Image target, int foot);

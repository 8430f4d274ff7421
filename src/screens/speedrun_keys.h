// The keys of a speedrun, which work on any screen: restarting, practice, the first press that
// starts the clock, and the guard that keeps one slip from costing a long run.
#pragma once
#include "shell/app.h"

// Before anything else sees an action. One that would cost a long run is held back, as
// ACTION_NONE, until its key is pressed again or held.
Action speedrun_keys_vet(App *app, const InputEvent *event, Action action);

// For any action that no screen took.
void speedrun_keys_act(App *app, Input input, Action action);

// Once a frame: acts on a key that was held back, once it has been held for long enough.
void speedrun_keys_tick(App *app);

// Once a frame of play. True if no step is to be played: the run is being rewound, or its clock
// is waiting for the first press.
bool speedrun_keys_hold_play(App *app, double seconds);

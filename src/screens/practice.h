// The tools of play/practice.h, as keys, as a page of the pause menu, and on the screen.
#pragma once
#include "shell/app.h"

// For an action that may be one of theirs, during a speedrun that has an attempt.
void practice_act(App *app, Action action);

// Goes back to the mark and shows the level, or says why not.
void practice_return_to_mark(App *app);

// The same once a stretch's own end has been reached, with its time.
void practice_finish_lap(App *app);

// "0:03.20, -0.14 on the best"
Name practice_lap_text(const Loop *loop);

void show_practice(App *app);

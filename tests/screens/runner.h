// The whole app on a window that is never shown, in a speedrun that a test steers step by step.
#pragma once
#include "shell/app.h"
#include "support/support.h"

App *runner_open(const char *maps, const Path *home);
void runner_begin(App *app, RunGoal goal, Setup setup);

// Calls what the play screen does for a step, but with this command and with no clock.
void runner_step(App *app, Command command, int steps);
void runner_draw(App *app, Image target);

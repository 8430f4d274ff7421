// The whole app on a window that is never shown, in a speedrun that a test steers step by step.
#pragma once
#include "screens/games.h"
#include "screens/screens.h"
#include "shell/loop.h"
#include "shell/startup.h"
#include "support/support.h"

App *runner_open(const char *maps, const Path *home);
void runner_begin(App *app, RunGoal goal, Setup setup);

// The play screen's steps, but with this command and with no clock.
void runner_step(App *app, Command command, int steps);
void runner_draw(App *app, Image target);

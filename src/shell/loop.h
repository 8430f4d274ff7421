// The main loop: events, then time, then a frame; or sleep, if nothing is moving.
#pragma once
#include "shell/app.h"

// Until the last screen has gone; false if the window fails first. However it ends, the game in
// play is saved and the settings are stored.
bool app_run(App *app, Error *error);

// One turn of the loop.
bool app_run_frame(App *app, Error *error);

// The part of a turn that goes on under any screen: held keys, LiveSplit and the run's clock.
void app_tick(App *app);

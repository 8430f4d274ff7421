// Opening and closing the app: its settings, its first maps and its devices.
// A command opens an app, pushes its first screen, runs the loop and closes the app.
#pragma once
#include "shell/app.h"

// Opens the window on these maps, which it takes even if it fails. NULL on failure.
App *app_open(const Launch *launch, const AppHooks *hooks, LevelSet *set, Error *error);
void app_close(App *app);

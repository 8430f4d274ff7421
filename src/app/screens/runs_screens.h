// The ways into the screens about runs. Each pushes one, and reports its own faults unless it
// takes an error.
#pragma once
#include "app/app.h"

// Chooses a course on the app's maps.
void show_speedrun(App *app);
void show_speedrun_result(App *app);

void show_records(App *app);
void show_replay(App *app, const char *path);

// Takes the set.
bool watch_replay(App *app, Bytes file, LevelSet *set, Error *error);

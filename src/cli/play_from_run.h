// The two ways of playing that start from a replay: --from, and --ghost.
#pragma once
#include "cli/commands.h"
#include "shell/app.h"

// Refuses options that make no sense with --from, or without it.
Status from_check_usage(const Options *options, Error *error);

// Reads the replay of --from, opens its maps, and finds the moment, all before there is a window.
// NULL on failure. Free the file either way.
LevelSet *from_open(Buffer *file, const Options *options, Error *error);
int32_t from_tic(const Options *options);

// Starts a speedrun against --ghost, on its maps, floor, difficulty, rules, seed and modifiers,
// but for whichever of those the options give.
bool ghost_begin(App *app, const Options *options, Error *error);

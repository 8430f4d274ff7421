// A level and its view, with no window: for a picture or a benchmark.
#pragma once
#include "cli/from_options.h"

typedef struct {
    LevelSet *set;
    Assets *assets;
    Game *game;
    View *view;
} Offscreen;

// Safe to close even after a failure.
bool offscreen_open(Offscreen *out, const Options *options, int difficulty, Error *error);
void offscreen_close(Offscreen *offscreen);

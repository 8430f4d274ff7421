// A level and its view, with no window: for a picture or a benchmark.
#pragma once
#include "cli/from_options.h"

typedef struct {
    LevelSet *set;
    Assets *assets;
    Game *game;
    View *view;
} Still;

// Safe to close even after a failure.
bool still_open(Still *out, const Options *options, int difficulty, Error *error);
void still_close(Still *still);

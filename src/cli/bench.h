// The three benchmarks of ironkeep bench. docs/performance.md has the method and the figures.
#pragma once
#include "cli/still.h"

// All that the game draws with, but for the window.
typedef struct {
    Still still;
    Workers workers;
    Renderer *renderer;
    Image frame;
    float fov_degrees;
} Rig;

bool rig_draw(Rig *rig, float lag, Error *error);

bool bench_tour(Rig *rig, bool json, Error *error);
bool bench_play(Rig *rig, bool json, Error *error);
bool bench_simulation(const Options *options, Error *error);

enum { BENCH_DIFFICULTY = 3 };

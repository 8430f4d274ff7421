// The three benchmarks of ironkeep bench. docs/performance.md has the method and the figures.
#pragma once
#include "cli/offscreen.h"

// All that the game draws with, but for the window.
typedef struct {
    Offscreen offscreen;
    Workers workers;
    Renderer *renderer;
    Image frame;
    float fov_degrees;
} Bench;

bool bench_draw(Bench *bench, float lag, Error *error);

bool bench_tour(Bench *bench, bool json, Error *error);
bool bench_play(Bench *bench, bool json, Error *error);
bool bench_simulation(const Options *options, Error *error);

enum { BENCH_DIFFICULTY = 3 };

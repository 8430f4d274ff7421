// The two halves of ironkeep bench. docs/performance.md has the method and the figures.
#pragma once
#include "app/options.h"

bool bench_renderer(const Options *options, Error *error);
bool bench_simulation(const Options *options, Error *error);

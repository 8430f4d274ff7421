// A seeded player with no plan: it runs, turns away from what stops it, opens doors and fires.
// It gives benchmarks and property tests something to play that moves at every step.
#pragma once
#include "core/random.h"
#include "sim/world.h"

typedef struct {
    Random random;
    Command habit; // what it keeps doing
    int steps_left;
    Point last_position;
} Wander;

Command wander_command(Wander *wander, const World *world);

// The wraiths' moans, and other voices from beyond. They lie far apart in pitch, and each has a
// shape of its own that is still plain through a wall. A pose is {seconds, vowel, pitch, buzz,
// breath}.
#include "effect.h"

static const Throat red = {.hz = 98, .size = 1.35, .rasp = 0.45};
static const Throat orange = {.hz = 175, .size = 1.1, .rasp = 0.1, .motor_hz = 3.5};
static const Throat blue = {.hz = 330, .size = 0.95};
static const Throat pink = {.hz = 620, .size = 0.72};

static const Patch cold_air = {{
    {NOISE, .pass = BAND, .cutoff = 700, .q = 5, .sweep = 3, .sweep_time = 0.8, .shake = 0.4,
     .shake_hz = 5, .attack = 0.6, .hold = 0.5, .decay = 1.2},
}};

const Effect wraith_effects[] = {
    // A groan that swells and sinks.
    {"red-wraith-moan", GHOST, .throat = &red,
     .cry = {{0, OO, 0.8, 0, 0},
             {0.35, OO, 0.9, 0.5, 0.15},
             {0.85, AW, 1.2, 1, 0.2},
             {1.3, OH, 1.05, 0.8, 0.2},
             {1.9, OO, 0.65, 0, 0}},
     .parts = {{&cold_air, .db = -16}}},

    // A shudder that climbs.
    {"orange-wraith-moan", GHOST, .throat = &orange,
     .cry = {{0, OO, 0.85, 0, 0},
             {0.25, OH, 0.9, 0.7, 0.2},
             {0.9, UH, 1.1, 1, 0.2},
             {1.45, AH, 1.4, 0.8, 0.3},
             {1.75, EH, 1.5, 0, 0}},
     .parts = {{&cold_air, .db = -16}}},

    // Two hollow notes, like an owl's.
    {"blue-wraith-moan", GHOST, .throat = &blue,
     .cry = {{0, OO, 1.05, 0, 0},
             {0.15, OO, 1.19, 0.9, 0.3},
             {0.5, OO, 1.19, 0.8, 0.3},
             {0.7, OO, 1.05, 0, 0.1},
             {0.85, OO, 0.95, 0, 0.1},
             {1, OO, 1, 1, 0.3},
             {1.45, OO, 0.97, 0.7, 0.3},
             {1.8, OO, 0.85, 0, 0}},
     .parts = {{&cold_air, .db = -11}}},

    // A wail that falls in sobs.
    {"pink-wraith-moan", GHOST, .db = -1, .throat = &pink,
     .cry = {{0, OO, 0.9, 0, 0},
             {0.3, EE, 1.35, 0.8, 0.15},
             {0.6, EH, 1.41, 1, 0.15},
             {0.75, EH, 1.12, 0.4, 0.2},
             {0.9, AH, 1.26, 0.9, 0.15},
             {1.05, AH, 1, 0.35, 0.2},
             {1.2, AW, 1.12, 0.7, 0.15},
             {1.8, OO, 0.75, 0, 0}},
     .parts = {{&cold_air, .db = -18}}},

    // A gasp that rises to a thin cry.
    {"spectre-alert", GHOST, .throat = &blue,
     .cry = {{0, UH, 0.7, 0, 0},
             {0.2, AH, 0.8, 0.1, 0.7},
             {0.55, EH, 1.3, 0.6, 0.5},
             {0.8, EE, 1.6, 0.7, 0.3},
             {1.1, OO, 1.1, 0, 0}},
     .parts = {{&cold_air, .db = -9}}},

    // One heavy breath out.
    {"angel-pant", GHOST, .db = -3, .throat = &red,
     .cry = {{0, UH, 0.8, 0, 0},
             {0.08, AH, 0.75, 0.35, 0.9},
             {0.35, AW, 0.6, 0.25, 0.6},
             {0.6, OO, 0.5, 0, 0}}},
    {0},
};

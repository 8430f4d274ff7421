// The band of the Hollow Court: glass, bells, a harpsichord and closed mouths.
#include "instruments.h"

// A wet finger on a rim. The second tone, a shade sharp, makes it waver.
const Patch glass = {{
    {SINE, .hz = 440, .attack = 0.09, .held = true, .decay = 1.5},
    {SINE, .db = -12, .hz = 442.2, .attack = 0.2, .held = true, .decay = 1.5},
    {SINE, .db = -15, .hz = 880, .attack = 0.12, .held = true, .decay = 1},
    {SINE, .db = -23, .hz = 1322, .shake = 0.7, .shake_hz = 9, .attack = 0.05, .held = true,
     .decay = 0.7},
}};

const Patch celesta = {{
    {SINE, .hz = 440, .attack = 0.002, .decay = 1.7},
    {SINE, .db = -11, .hz = 1760, .attack = 0.001, .decay = 0.45},
    {SINE, .db = -20, .hz = 4350, .decay = 0.1},
}};

// Tuned to its twelfth, so that it can carry a tune where the tower's bell would blur it.
const Patch handbell = {{
    {SINE, .hz = 440, .attack = 0.001, .decay = 2.2},
    {SINE, .db = -5, .hz = 1320, .attack = 0.001, .decay = 1.4},
    {BELL, .db = -7, .hz = 441.2, .decay = 0.9},
}};

// Thin wires at the note and its octave, plucked by a quill.
const Patch harpsichord = {{
    {SAW, .hz = 440, .pass = BAND, .cutoff = 1500, .q = 0.4, .sweep = 2.5, .sweep_time = 0.12,
     .attack = 0.001, .decay = 1.2},
    {SAW, .db = -8, .hz = 880.8, .pass = LOW, .cutoff = 6000, .attack = 0.001, .decay = 0.7},
    {WIRE, .db = -7, .hz = 440, .attack = 0.001, .held = true, .decay = 0.15},
    {NOISE, .db = -15, .pass = BAND, .cutoff = 4000, .decay = 0.015},
}};

// The choir behind its masks, on "oo".
const Patch hum = {{
    {SAW, .hz = 440, .unison = 3, .vibrato = 0.007, .pass = LOW, .cutoff = 480, .q = 1.6,
     .attack = 0.22, .held = true, .decay = 0.9},
    {SAW, .db = -10, .hz = 440, .unison = 3, .vibrato = 0.007, .pass = BAND, .cutoff = 850, .q = 5,
     .attack = 0.3, .held = true, .decay = 0.8},
}};

const Patch drone = {{
    {SINE, .hz = 440, .attack = 0.5, .held = true, .decay = 1.6},
    {SAW, .db = -3, .hz = 440, .unison = 2, .pass = LOW, .cutoff = 320, .shake = 0.4, .shake_hz = 2,
     .attack = 0.7, .held = true, .decay = 1.6},
}};

const Patch tick = {{
    {IRON, .hz = 440, .decay = 0.05},
    {NOISE, .db = -4, .pass = BAND, .cutoff = 5000, .q = 2, .decay = 0.02},
}};

const Patch gale = {{
    {NOISE, .pass = BAND, .cutoff = 1100, .q = 6, .sweep = 0.35, .sweep_time = 2, .shake = 0.6,
     .shake_hz = 1.5, .attack = 2.5, .held = true, .decay = 6},
}};

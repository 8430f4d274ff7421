// The band of the Drowned Works: reeds, plucked strings and hammered metal.
#include "instruments.h"

// A double reed is known by two fixed resonances, which stand above a weak fundamental.
const Patch oboe = {{
    {SAW, .hz = 440, .vibrato = 0.005, .pass = BAND, .cutoff = 1150, .q = 1.8, .attack = 0.03,
     .held = true, .decay = 0.2},
    {SAW, .db = -11, .hz = 440, .vibrato = 0.005, .pass = BAND, .cutoff = 2900, .q = 4,
     .attack = 0.04, .held = true, .decay = 0.15},
    {SINE, .db = -10, .hz = 440, .vibrato = 0.005, .attack = 0.03, .held = true, .decay = 0.2},
}};

const Patch clarinet = {{
    {SQUARE, .hz = 440, .bend = 0.985, .bend_time = 0.02, .vibrato = 0.002, .pass = LOW,
     .cutoff = 2100, .q = 0.9, .sweep = 0.4, .sweep_time = 0.03, .attack = 0.02, .held = true,
     .decay = 0.16},
    {NOISE, .db = -28, .pass = BAND, .cutoff = 1700, .attack = 0.01, .decay = 0.3},
}};

const Patch bassoon = {{
    {SAW, .hz = 440, .pass = LOW, .cutoff = 520, .q = 2.2, .attack = 0.018, .held = true,
     .decay = 0.14},
    {SAW, .db = -11, .hz = 440, .pass = BAND, .cutoff = 1200, .q = 3, .attack = 0.02, .held = true,
     .decay = 0.1},
}};

// The oboe's outdoor cousin, overblown.
const Patch shawm = {{
    {SAW, .hz = 440, .unison = 2, .bend = 0.95, .bend_time = 0.014, .vibrato = 0.007, .pass = BAND,
     .cutoff = 1400, .q = 1.2, .drive = 2, .attack = 0.01, .held = true, .decay = 0.15},
    {SQUARE, .db = -6, .hz = 440, .pass = LOW, .cutoff = 3000, .attack = 0.01, .held = true,
     .decay = 0.15},
}};

// Two reeds to a note, one of them sharp, so that they beat.
const Patch accordion = {{
    {SAW, .hz = 439, .pass = LOW, .cutoff = 2800, .attack = 0.025, .held = true, .decay = 0.12},
    {SQUARE, .db = -4, .hz = 442, .pass = LOW, .cutoff = 3200, .attack = 0.035, .held = true,
     .decay = 0.12},
}};

const Patch lute = {{
    {SAW, .hz = 440, .pass = LOW, .cutoff = 750, .sweep = 5, .sweep_time = 0.06, .attack = 0.002,
     .decay = 1.1},
    {NOISE, .db = -15, .pass = BAND, .cutoff = 320, .q = 2, .decay = 0.06},
}};

// A hammer on a pair of wires.
const Patch dulcimer = {{
    {WIRE, .hz = 440, .attack = 0.001, .decay = 1.4},
    {SAW, .db = -5, .hz = 441.3, .pass = LOW, .cutoff = 2200, .sweep = 3, .sweep_time = 0.1,
     .attack = 0.001, .decay = 1.1},
    {NOISE, .db = -14, .pass = BAND, .cutoff = 2400, .decay = 0.025},
}};

// Beaten until its octave and twelfth are in tune. The octave blooms after the blow.
const Patch copper_pan = {{
    {SINE, .hz = 440, .bend = 1.015, .bend_time = 0.03, .attack = 0.002, .decay = 1.3},
    {SINE, .db = -4, .hz = 881.5, .attack = 0.025, .decay = 0.9},
    {SINE, .db = -11, .hz = 1323, .attack = 0.01, .decay = 0.5},
    {IRON, .db = -8, .hz = 880, .decay = 0.14},
}};

const Patch maul = {{
    {IRON, .hz = 440, .drive = 2, .decay = 0.45},
    {NOISE, .db = -2, .pass = BAND, .cutoff = 1500, .q = 0.6, .drive = 2, .decay = 0.16},
    {SINE, .db = -3, .hz = 220, .bend = 2, .bend_time = 0.012, .decay = 0.15},
}};

const Patch woodblock = {{
    {SINE, .hz = 440, .bend = 1.2, .bend_time = 0.004, .decay = 0.11},
    {SINE, .db = -9, .hz = 1130, .decay = 0.05},
    {NOISE, .db = -10, .pass = BAND, .cutoff = 2000, .decay = 0.015},
}};

const Patch tambourine = {{
    {IRON, .hz = 4700, .shake = 0.8, .shake_hz = 400, .decay = 0.16, .repeats = 1, .gap = 0.018,
     .fade_db = 4},
    {NOISE, .db = -3, .pass = BAND, .cutoff = 7500, .q = 2, .attack = 0.004, .decay = 0.2},
}};

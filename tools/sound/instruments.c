#include "instruments.h"

const Patch horn = {{
    {SAW, .hz = 440, .unison = 3, .bend = 0.98, .bend_time = 0.03, .vibrato = 0.003, .pass = LOW,
     .cutoff = 1300, .sweep = 0.25, .sweep_time = 0.05, .attack = 0.035, .held = true,
     .decay = 0.4},
    {SINE, .db = -11, .hz = 440, .attack = 0.03, .held = true, .decay = 0.3},
}};

const Patch trumpet = {{
    {SAW, .hz = 440, .unison = 3, .bend = 0.97, .bend_time = 0.018, .vibrato = 0.005, .pass = LOW,
     .cutoff = 2700, .q = 1.1, .sweep = 0.2, .sweep_time = 0.022, .attack = 0.015, .held = true,
     .decay = 0.22},
    {SAW, .db = -7, .hz = 440, .pass = BAND, .cutoff = 1900, .attack = 0.025, .decay = 0.45},
}};

const Patch strings = {{
    {SAW, .hz = 440, .unison = 5, .vibrato = 0.004, .pass = LOW, .cutoff = 3000, .q = 0.55,
     .attack = 0.16, .held = true, .decay = 0.8},
}};

const Patch bowed_short = {{
    {SAW, .hz = 440, .unison = 3, .pass = LOW, .cutoff = 1300, .sweep = 4, .sweep_time = 0.08,
     .attack = 0.008, .hold = 0.04, .decay = 0.35},
}};

// The three formants of "ah".
const Patch choir = {{
    {SAW, .hz = 440, .unison = 3, .vibrato = 0.008, .pass = BAND, .cutoff = 620, .q = 3,
     .attack = 0.3, .held = true, .decay = 1},
    {SAW, .db = -6, .hz = 440, .unison = 3, .vibrato = 0.008, .pass = BAND, .cutoff = 1050, .q = 6,
     .attack = 0.35, .held = true, .decay = 0.9},
    {SAW, .db = -16, .hz = 440, .unison = 3, .vibrato = 0.008, .pass = BAND, .cutoff = 2750,
     .q = 10, .attack = 0.4, .held = true, .decay = 0.8},
}};

const Patch organ = {{
    {PIPE, .hz = 440, .pass = LOW, .cutoff = 5500, .attack = 0.015, .held = true, .decay = 0.25},
}};

// A stopped pipe has odd overtones only, and coughs as it starts to speak.
const Patch stopped_pipe = {{
    {SINE, .hz = 440, .attack = 0.03, .held = true, .decay = 0.25},
    {SINE, .db = -13, .hz = 1320, .attack = 0.015, .held = true, .decay = 0.2},
    {SINE, .db = -24, .hz = 2200, .attack = 0.015, .held = true, .decay = 0.2},
    {NOISE, .db = -17, .pass = BAND, .cutoff = 1900, .q = 2, .attack = 0.008, .decay = 0.12},
}};

// Two ranks tuned a little apart, and a reed.
const Patch full_organ = {{
    {PIPE, .hz = 440, .pass = LOW, .cutoff = 7000, .attack = 0.02, .held = true, .decay = 0.3},
    {PIPE, .db = -8, .hz = 881, .pass = LOW, .cutoff = 7000, .attack = 0.03, .held = true,
     .decay = 0.3},
    {SAW, .db = -9, .hz = 439.6, .pass = LOW, .cutoff = 2400, .attack = 0.04, .held = true,
     .decay = 0.25},
}};

const Patch flute = {{
    {SQUARE, .hz = 440, .vibrato = 0.007, .pass = LOW, .cutoff = 1200, .q = 0.5, .shake = 0.2,
     .shake_hz = 6, .attack = 0.07, .held = true, .decay = 0.4},
    {SINE, .db = -14, .hz = 880, .vibrato = 0.007, .attack = 0.1, .held = true, .decay = 0.3},
    {NOISE, .db = -22, .pass = BAND, .cutoff = 2200, .q = 1.5, .attack = 0.03, .decay = 0.8},
}};

const Patch harp = {{
    {WIRE, .hz = 440, .attack = 0.002, .decay = 1.8},
}};

const Patch bell = {{
    {BELL, .hz = 440, .attack = 0.002, .decay = 4},
    {SINE, .db = -10, .hz = 220.4, .attack = 0.01, .decay = 5},
    {IRON, .db = -14, .hz = 1320, .decay = 0.2},
}};

const Patch chime = {{
    {BELL, .hz = 440, .attack = 0.001, .decay = 0.75},
    {SINE, .db = -12, .hz = 442, .attack = 0.004, .decay = 0.85},
}};

const Patch bass = {{
    {SAW, .hz = 440, .pass = LOW, .cutoff = 420, .q = 1.1, .sweep = 5, .sweep_time = 0.07,
     .attack = 0.004, .held = true, .decay = 0.1},
    {SAW, .db = -5, .hz = 440, .pass = LOW, .cutoff = 700, .attack = 0.003, .decay = 0.4},
}};

// Its overtones carry the line on speakers too small for the note itself.
const Patch plucked_bass = {{
    {SAW, .hz = 440, .pass = LOW, .cutoff = 380, .q = 1.3, .sweep = 3.5, .sweep_time = 0.09,
     .attack = 0.006, .hold = 0.08, .decay = 1.5},
    {SINE, .db = -7, .hz = 440, .attack = 0.008, .held = true, .decay = 0.15},
    {NOISE, .db = -18, .pass = BAND, .cutoff = 900, .decay = 0.04},
}};

const Patch growl_bass = {{
    {SAW, .hz = 440, .pass = LOW, .cutoff = 330, .q = 3, .sweep = 8, .sweep_time = 0.06, .drive = 3,
     .attack = 0.003, .held = true, .decay = 0.07},
}};

// A power chord: the note and its fifth.
const Patch guitar = {{
    {SAW, .hz = 440, .unison = 3, .pass = LOW, .cutoff = 1700, .q = 1.4, .sweep = 2,
     .sweep_time = 0.06, .drive = 4, .attack = 0.003, .held = true, .decay = 0.09},
    {SAW, .db = -4, .hz = 660, .unison = 2, .pass = LOW, .cutoff = 2000, .q = 1.4, .drive = 4,
     .attack = 0.003, .held = true, .decay = 0.09},
}};

const Patch lead = {{
    {SQUARE, .hz = 440, .bend = 0.96, .bend_time = 0.015, .vibrato = 0.009, .pass = LOW,
     .cutoff = 2300, .q = 1.5, .sweep = 2, .sweep_time = 0.12, .attack = 0.005, .held = true,
     .decay = 0.18},
    {SAW, .db = -2, .hz = 440, .unison = 3, .vibrato = 0.006, .pass = LOW, .cutoff = 3800,
     .attack = 0.008, .held = true, .decay = 0.18},
}};

const Patch kick = {{
    {SINE, .hz = 54, .bend = 3.6, .bend_time = 0.022, .drive = 1.3, .hold = 0.025, .decay = 0.3},
    {NOISE, .db = -10, .pass = BAND, .cutoff = 2600, .decay = 0.03},
}};

const Patch snare = {{
    {NOISE, .pass = BAND, .cutoff = 3200, .q = 0.45, .drive = 2, .decay = 0.3},
    {SINE, .db = -2, .hz = 185, .bend = 1.5, .bend_time = 0.012, .decay = 0.18},
    {IRON, .db = -9, .hz = 330, .decay = 0.12},
}};

const Patch hat = {{
    {NOISE, .pass = BAND, .cutoff = 9000, .q = 1.5, .decay = 0.1},
    {IRON, .db = -12, .hz = 4100, .decay = 0.07},
}};

const Patch cymbal = {{
    {NOISE, .pass = BAND, .cutoff = 6000, .q = 0.9, .sweep = 1.4, .sweep_time = 0.5,
     .attack = 0.003, .decay = 3},
    {IRON, .db = -12, .hz = 1730, .unison = 3, .shake = 0.8, .shake_hz = 300, .decay = 1.8},
}};

const Patch swell = {{
    {NOISE, .pass = BAND, .cutoff = 7000, .q = 1.5, .sweep = 0.06, .sweep_time = 0.7, .attack = 1.3,
     .held = true, .decay = 0.5},
}};

const Patch tom = {{
    {SINE, .hz = 440, .bend = 1.7, .bend_time = 0.04, .drive = 1.2, .decay = 0.5},
    {NOISE, .db = -7, .pass = LOW, .cutoff = 900, .sweep = 4, .sweep_time = 0.02, .decay = 0.15},
}};

// A kettledrum's modes lie near 1, 1.5, 2 and 2.5 times its note.
const Patch timpani = {{
    {SINE, .hz = 440, .bend = 1.08, .bend_time = 0.04, .attack = 0.003, .decay = 2},
    {SINE, .db = -6, .hz = 660, .attack = 0.003, .decay = 1.4},
    {SINE, .db = -9, .hz = 873, .attack = 0.003, .decay = 1.1},
    {SINE, .db = -14, .hz = 1085, .attack = 0.003, .decay = 0.6},
    {NOISE, .db = -3, .pass = LOW, .cutoff = 400, .sweep = 4, .sweep_time = 0.02, .decay = 0.3},
}};

const Patch anvil = {{
    {IRON, .hz = 440, .decay = 0.7},
    {NOISE, .db = -4, .pass = BAND, .cutoff = 3500, .decay = 0.04},
}};

const Patch steam = {{
    {NOISE, .pass = BAND, .cutoff = 3400, .q = 1.6, .sweep = 1.8, .sweep_time = 0.15,
     .attack = 0.02, .held = true, .decay = 0.3},
}};

const Patch heartbeat = {{
    {SINE, .hz = 52, .bend = 2, .bend_time = 0.03, .drive = 1.5, .attack = 0.006, .decay = 0.45},
    {NOISE, .db = -10, .pass = LOW, .cutoff = 260, .attack = 0.004, .decay = 0.2},
}};

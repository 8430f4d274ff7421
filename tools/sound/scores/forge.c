// The works: anvils, steam and a grinding bass, in the Phrygian mode on E.
#include "instruments.h"
#include "scores.h"

static const Player siren = {&lead, .db = -0.5, .hall = 0.3, .echo = 0.25};
static const Player horns = {&horn, .db = -2, .pan = -0.2, .hall = 0.4};
static const Player workers = {&choir, .low = "g3", .db = -6, .hall = 0.6, .wide = true};
static const Player grinders = {&guitar, .low = "d2", .db = -4.5, .hall = 0.1, .wide = true};
static const Player gears = {&harp, .low = "b3", .db = -8, .pan = 0.4, .hall = 0.3, .echo = 0.35};
static const Player engine = {&growl_bass, .low = "d1", .db = -2.5};
static const Player press = {&kick, .db = -3.5, .hall = 0.08};
static const Player stamp = {&snare, .low = "e4", .db = -6, .hall = 0.45};
static const Player sledge = {&anvil, .low = "e4", .db = -8, .pan = -0.35, .hall = 0.5};
static const Player hammer = {&anvil, .low = "b5", .db = -12, .pan = 0.5, .hall = 0.35};
static const Player ratchet = {&hat, .db = -15, .pan = -0.3};
static const Player valves = {&steam, .db = -14, .hall = 0.3, .wide = true};
static const Player barrels = {&tom, .low = "a2", .db = -7, .pan = 0.15, .hall = 0.35};
static const Player crash = {&cymbal, .db = -13, .hall = 0.3, .wide = true};

#define SHIFT_CHORDS "Em | Em | Em | F | Em | Em | Dm | F"
#define SHIFT                                                                                      \
    "e4 - - g4 - - b4 - - - a4 - g4 - a4 - | b4 - e4 . |"                                          \
    "e4 - - g4 - - b4 - - - d5 - b4 - d5 - | c5 - - b4 a4 - f4 - |"                                \
    "e5 - - d5 - - b4 - - - a4 - g4 - a4 - | b4 - g4 e4 |"                                         \
    "f4 - - a4 - - d5 - - - c5 - a4 - g4 - | f4 - - - a4 g4 f4 -"
#define GRIND "1 . 1 1 . 1 8 - 1 . 1 5 - 1 8 1"
#define RIFF "e2 . e2 e2 . e2 f2 - e2 . e2 g2 - e2 f2 - | e2 . e2 e2 . e2 f2 - e2 . a2 - g2 - f2 -"
#define CHOP "1 - . 1 - . 1 - . . 1 . 1 . . ."
#define PRESSING "x . . x . . x . x . . . . . x ."
#define TAPPING ". . x . . o . . . . x o . . o ."
#define RATTLE "x o o o x o o o x o o o x o x o"
#define TUMBLE ". | . | . | . . . . . . . . x . x o x o x x"

static const Section firing_up = {
    .chords = "Em | Em | Em | Em",
    .lines =
        {
            {&engine, .notes = RIFF, .octave = -1},
            {&press, .notes = "x x x x"},
            {&sledge, .notes = ". x . x"},
            {&hammer, .notes = TAPPING},
            {&valves, .notes = ". | . . . x"},
            {&barrels, .notes = TUMBLE},
        },
};

static const Section day_shift = {
    .chords = SHIFT_CHORDS,
    .lines =
        {
            {&horns, .notes = SHIFT},
            {&horns, .notes = SHIFT, .octave = -1, .db = -3},
            {&grinders, .notes = CHOP, .db = -3},
            {&engine, .notes = GRIND},
            {&press, .notes = PRESSING},
            {&stamp, .notes = ". x . x"},
            {&sledge, .notes = ". . . x", .db = -1},
            {&ratchet, .notes = "x o x o x o x o"},
            {&valves, .notes = ". | . . . . . x - ."},
            {&crash, .notes = "x | . | . | . | . | . | . | ."},
        },
};

static const Section night_shift = {
    .chords = SHIFT_CHORDS,
    .lines =
        {
            {&siren, .notes = SHIFT},
            {&gears, .notes = "1 5 8 1 5 8 1 5 10 8 5 10 8 5 8 5"},
            {&grinders, .notes = CHOP},
            {&engine, .notes = GRIND},
            {&press, .notes = PRESSING},
            {&stamp, .notes = ". x . x"},
            {&hammer, .notes = TAPPING},
            {&ratchet, .notes = RATTLE},
            {&barrels, .notes = TUMBLE},
        },
};

static const Section pouring = {
    .chords = "Am | F | C | G | Am | F | Dm | B",
    .lines =
        {
            {&siren,
             .notes =
                 "e5 - - - - - c5 e5 | f5 - - e5 c5 - a4 - | g4 - - c5 e5 - g5 - | d5 - - - - - b4 "
                 "d5 |"
                 "e5 - - - - - c5 e5 | a5 - - g5 f5 - e5 - | f5 - - e5 d5 - a4 - | b4 - d#5 f#5"},
            {&workers, .notes = "*"},
            {&grinders, .notes = "1 - - - - - 1 1", .db = -1},
            {&engine, .notes = "1 1 8 1 1 8 1 8"},
            {&press, .notes = "x x x x"},
            {&stamp, .notes = ". x . x"},
            {&sledge, .notes = ". . x .", .db = -2},
            {&ratchet, .notes = "o x o x o x o x"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section hammering = {
    .chords = "Em | Em | Em | Em",
    .lines =
        {
            {&grinders, .notes = RIFF},
            {&engine, .notes = RIFF, .octave = -1},
            {&sledge, .notes = "x . . x . . x . . . o . x . o ."},
            {&hammer, .notes = ". o x . o x . o x o . o . x . x"},
            {&press, .notes = "x . . x"},
            {&valves, .notes = ". . . x"},
            {&barrels, .notes = TUMBLE},
        },
};

static const Section white_heat = {
    .chords = SHIFT_CHORDS,
    .lines =
        {
            {&siren, .notes = SHIFT, .octave = 1, .db = -2},
            {&horns, .notes = SHIFT},
            {&workers, .notes = "*", .db = -1},
            {&grinders, .notes = CHOP},
            {&engine, .notes = GRIND},
            {&press, .notes = PRESSING},
            {&stamp, .notes = ". x . x | . . . . x . . o . o . . x . o x"},
            {&sledge, .notes = ". x . x", .db = -1},
            {&hammer, .notes = TAPPING},
            {&ratchet, .notes = RATTLE},
            {&crash, .notes = "x | . | . | ."},
        },
};

const Song forge_song = {
    .name = "forge",
    .scale = "e f g a b c d",
    .beats_per_minute = 108,
    .beats_per_bar = 4,
    .hall_seconds = 1.7,
    .sections = {&firing_up, &day_shift, &night_shift, &pouring, &hammering, &white_heat},
};

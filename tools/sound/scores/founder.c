// The Founder: a smith's jig in C sharp minor and 12/8, for shawms and hammers. Each phrase opens
// with three blows.
#include "instruments.h"
#include "scores.h"

static const Player master = {&shawm, .pan = 0.1, .hall = 0.3};
static const Player journeyman = {&oboe, .db = -3, .pan = -0.3, .hall = 0.35};
static const Player bellows = {&accordion, .low = "g#3", .db = -6, .hall = 0.3, .wide = true};
static const Player moulds = {&copper_pan, .low = "g#3", .db = -2, .pan = 0.3, .hall = 0.35};
static const Player sparks = {&dulcimer, .low = "g#3", .db = -7, .pan = -0.45, .hall = 0.3};
static const Player flue = {&bassoon, .low = "g2", .db = -5, .pan = -0.1, .hall = 0.15};
static const Player furnace = {&growl_bass, .low = "g1", .db = -4};
static const Player bass_drum = {&kick, .db = -4.5};
static const Player drop_hammer = {&maul, .low = "g#3", .db = -5, .hall = 0.35};
static const Player tapper = {&anvil, .low = "c#6", .db = -13, .pan = 0.5, .hall = 0.3};
static const Player barrels = {&tom, .low = "g#2", .db = -7, .pan = -0.25, .hall = 0.3};
static const Player quench = {&steam, .db = -14, .hall = 0.4, .wide = true};

#define JIG_CHORDS "C#m | C#m | A | G# | C#m | E | D | G#"
#define JIG                                                                                        \
    "g#5 - . g#5 - . g#5 - f#5 e5 - d#5 | e5 - c#5 g#4 - - - - - c#5 d#5 e5 |"                     \
    "a5 - . a5 - . a5 - g#5 f#5 - e5 | f#5 - d#5 c5 - - - - - d#5 e5 f#5 |"                        \
    "g#5 - . g#5 - . g#5 - a5 b5 - c#6 | b5 - g#5 e5 - - - - - e5 f#5 g#5 |"                       \
    "a5 - f#5 d5 - f#5 a5 - f#5 d5 - c#5 | c5 d#5 g#4 ."
#define JIG_BELOW                                                                                  \
    "e5 - . e5 - . e5 - d#5 c#5 - g#4 | c#5 - g#4 e4 - - - - - e4 f#4 g#4 |"                       \
    "c#5 - . c#5 - . c#5 - b4 a4 - c#5 | d#5 - c5 g#4 - - - - - c5 c#5 d#5 |"                      \
    "e5 - . e5 - . e5 - f#5 g#5 - e5 | g#5 - e5 b4 - - - - - g#4 a4 b4 |"                          \
    "d5 - a4 f#4 - a4 d5 - a4 f#4 - a4 | g#4 c5 d#4 ."
#define GALLOP "1 - 1 1 - 1 1 - 1 8 5 1"
#define SPARKS "8 5 1 8 5 3 10 8 5 8 5 3"
#define THREE_BLOWS "x x x . | . x . x"
#define TAPS "x . o x . o x . o x o o"
#define FILL ". | . | . | . . . . . . x o o x x x"

static const Section stoking = {
    .chords = "C#m | C#m | D | G#",
    .lines =
        {
            {&drop_hammer, .notes = "x x x ."},
            {&furnace, .notes = "1 1 1 - | 1 1 1 - | " GALLOP "|" GALLOP},
            {&flue, .notes = "1 1 1 5"},
            {&bellows, .notes = "*", .rise_db = 8},
            {&quench, .notes = ". . . x"},
            {&barrels, .notes = FILL},
        },
};

static const Section striking = {
    .chords = JIG_CHORDS,
    .lines =
        {
            {&master, .notes = JIG, .octave = -1, .db = -1},
            {&moulds, .notes = JIG, .db = -3},
            {&furnace, .notes = GALLOP},
            {&bass_drum, .notes = "x x x x"},
            {&drop_hammer, .notes = THREE_BLOWS},
            {&tapper, .notes = TAPS},
            {&barrels, .notes = FILL},
        },
};

static const Section red_heat = {
    .chords = JIG_CHORDS,
    .lines =
        {
            {&master, .notes = JIG},
            {&journeyman, .notes = JIG_BELOW},
            {&bellows, .notes = ". . * . . * . . * . . *", .db = -1},
            {&flue, .notes = "1 5 8 5"},
            {&furnace, .notes = GALLOP},
            {&bass_drum, .notes = "x . o x . . x . o x . ."},
            {&drop_hammer, .notes = THREE_BLOWS},
            {&tapper, .notes = TAPS},
            {&barrels, .notes = FILL},
            {&quench, .notes = "x . . . | . | . | ."},
        },
};

static const Section pouring = {
    .chords = "F#m | C#m | F#m | C#m | A | B | G#sus | G#",
    .lines =
        {
            {&journeyman,
             .notes = "f#4 - a4 c#5 | e5 - - c#5 | f#5 - e5 c#5 | g#4 | a4 - c#5 e5 |"
                      "f#5 - - d#5 | c#5 - d#5 c#5 | c5 d#5",
             .db = 2},
            {&bellows, .notes = "*"},
            {&sparks, .notes = SPARKS},
            {&furnace, .notes = "1", .db = -3},
            {&bass_drum, .notes = "x", .db = -1},
            {&drop_hammer, .notes = ". x", .db = -2},
            {&quench, .notes = ". | . . . x"},
        },
};

// The moulds ring three to the hammers' two, and climb.
static const Section stamping = {
    .chords = "C#m | C#m | D | D | E | E | G | G#",
    .lines =
        {
            {&moulds, .notes = "8 5 8 10 8 5 | 12 10 8 10 8 5"},
            {&master,
             .notes = ". | . | . | . | b4 - . b4 - . b4 - - - - . | . |"
                      "d5 - . d5 - . d5 - - - - . | d#5",
             .db = -2},
            {&flue, .notes = "1 1 1 5 1 1"},
            {&furnace, .notes = GALLOP, .rise_db = 3},
            {&bass_drum, .notes = "x x x x"},
            {&barrels, .notes = "x . o o x . x o o x . o", .rise_db = 5},
            {&drop_hammer, .notes = ". x . x"},
        },
};

const Song founder_song = {
    .name = "founder",
    .scale = "c# d# e f# g# a b",
    .beats_per_minute = 144,
    .beats_per_bar = 4,
    .hall_seconds = 1.6,
    .sections = {&stoking, &striking, &red_heat, &pouring, &stamping, &red_heat},
};

// Locks and pumps: F minor in 5/4, two long strokes and two short, over a wheel that never stops
// until the water is let in.
#include "instruments.h"
#include "scores.h"

static const Player keeper = {&clarinet, .db = -1, .pan = -0.15, .hall = 0.4, .echo = 0.12};
static const Player whistle = {&oboe, .pan = 0.2, .hall = 0.4};
static const Player pipework = {&copper_pan, .low = "c4",  .db = -2,
                                .pan = 0.35, .hall = 0.55, .echo = 0.22};
static const Player wheel = {&lute, .low = "c3", .db = -4, .pan = -0.4, .hall = 0.2};
static const Player spray = {&dulcimer, .low = "ab3", .db = -8, .pan = -0.3, .hall = 0.5};
static const Player bellows = {&accordion, .low = "g3", .db = -8, .hall = 0.4, .wide = true};
static const Player pump = {&bassoon, .low = "c2", .db = -4, .hall = 0.15};
static const Player low_end = {&plucked_bass, .low = "f1", .db = -5};
static const Player piston = {&kick, .db = -7};
static const Player trip_hammer = {&maul, .low = "f3", .db = -9, .pan = 0.15, .hall = 0.4};
static const Player pawl = {&woodblock, .low = "c6", .db = -16, .pan = 0.55, .hall = 0.15};
static const Player valve = {&steam, .db = -17, .hall = 0.3, .wide = true};

#define TUNE_CHORDS "Fm | Fm | Gb | Fm | Fm | Db | Bbm | C"
#define TUNE                                                                                       \
    "f4 - - ab4 - - c5 - bb4 ab4 | c5 - - - - - . . c5 c5 |"                                       \
    "db5 - - bb4 - - gb4 - ab4 bb4 | ab4 - g4 f4 - - - - . . |"                                    \
    "f4 - - ab4 - - c5 - eb5 f5 | ab5 - - f5 - - db5 - eb5 f5 |"                                   \
    "db5 - - f5 - - bb4 - c5 db5 | c5 - - g4 - - e4 - g4 -"
#define WHEEL "1 5 8 1 5 8 1 5 3 5"
#define PUMP "1 - . 1 - . 5 . 1 ."
#define PISTON "x . . x . . . . o ."
#define HAMMER ". . . x . | . . . . . . x . x o"
#define PAWL "x o o x o o x o x o"
#define VALVE ". | . . . . x"

static const Section priming = {
    .chords = "Fm | Fm",
    .lines =
        {
            {&wheel, .notes = WHEEL},
            {&pump, .notes = PUMP, .db = -2},
            {&pawl, .notes = PAWL},
            {&valve, .notes = VALVE},
        },
};

static const Section low_water = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&keeper, .notes = TUNE},
            {&wheel, .notes = WHEEL},
            {&pump, .notes = PUMP},
            {&piston, .notes = PISTON, .db = -3},
            {&pawl, .notes = PAWL},
            {&valve, .notes = VALVE},
        },
};

static const Section rising = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&whistle, .notes = TUNE, .db = -1},
            {&pipework, .notes = ". | . . . ab5 g5 f5 c5 . . . | . | . . . . . c5 f5 g5 ab5 c6",
             .db = -2},
            {&wheel, .notes = WHEEL},
            {&pump, .notes = PUMP},
            {&low_end, .notes = "1 - - 5 -"},
            {&piston, .notes = PISTON},
            {&trip_hammer, .notes = HAMMER, .db = -1},
            {&pawl, .notes = PAWL},
        },
};

static const Section still_basin = {
    .chords = "Ab | Eb | Bbm | Fm | Db | Ab | Gb | C",
    .lines =
        {
            {&pipework,
             .notes = "eb5 - - c5 eb5 | g5 - - bb5 - | f5 - - db5 f5 | ab5 - - c6 - |"
                      "ab5 - - f5 db5 | eb5 - - c5 - | db5 - bb4 db5 gb5 | e5 - - g5 -",
             .db = 1},
            {&bellows, .notes = "*", .rise_db = 4},
            {&spray, .notes = "1 5 8 5 3"},
            {&low_end, .notes = "1", .db = -1},
            {&trip_hammer, .notes = ". | . | . | . | . | . | o . . o . | o . . o . . x . x x"},
            {&valve, .notes = ". | . | . | . . . x -"},
        },
};

static const Section flood = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&whistle, .notes = TUNE},
            {&keeper, .notes = TUNE, .octave = -1, .db = -3},
            {&pipework, .notes = "8 . . 8 . . 10 . 12 .", .db = -6},
            {&bellows, .notes = "* - . * - . * . * .", .db = -1},
            {&wheel, .notes = WHEEL},
            {&pump, .notes = PUMP},
            {&low_end, .notes = PUMP},
            {&piston, .notes = "x . . x . . x . x ."},
            {&trip_hammer, .notes = HAMMER},
            {&pawl, .notes = PAWL, .db = 1},
            {&valve, .notes = VALVE},
        },
};

const Song sluice_song = {
    .name = "sluice",
    .scale = "f g ab bb c db eb",
    .beats_per_minute = 136,
    .beats_per_bar = 5,
    .hall_seconds = 2,
    .sections = {&priming, &low_water, &rising, &still_basin, &flood},
};

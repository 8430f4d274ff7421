// The valley: a barcarolle in F major and 6/8, passed among the reeds over a rippling lute.
#include "instruments.h"
#include "scores.h"

static const Player piper = {&oboe, .pan = 0.15, .hall = 0.4, .echo = 0.1};
static const Player boatman = {&clarinet, .db = -0.5, .pan = -0.2, .hall = 0.4};
static const Player squeezebox = {&accordion, .low = "a3", .db = -8, .hall = 0.35, .wide = true};
static const Player lutenist = {&lute, .low = "a2", .db = -4, .pan = -0.45, .hall = 0.3};
static const Player ripples = {&dulcimer, .low = "a3", .db = -4, .pan = 0.45, .hall = 0.45};
static const Player tenor = {&bassoon, .db = -5, .pan = 0.1, .hall = 0.25};
static const Player low_end = {&plucked_bass, .low = "a1", .db = -4, .hall = 0.1};
static const Player frame_drum = {&tom, .low = "f2", .db = -10, .pan = -0.1, .hall = 0.25};
static const Player jingles = {&tambourine, .db = -18, .pan = 0.35, .hall = 0.25};

#define TUNE_OPENING                                                                               \
    "c5 - f5 a5 - g5 | f5 - d5 f5 - - | c5 - f5 a5 bb5 c6 | g5 - - - - . |"                        \
    "a5 - f5 d5 e5 f5 | bb5 - a5 f5 - d5 |"
#define TUNE_CLOSED TUNE_OPENING "eb5 - g5 bb5 - g5 | f5 - - - - ."
#define CLOSED_CHORDS "F | Bb | F | C | Dm | Bb | Eb | F"
#define UNDERTOW                                                                                   \
    "a3 c4 | d4 - - bb3 c4 d4 | c4 a3 | e3 g3 c4 e4 d4 c4 | d4 a3 | f3 bb3 |"                      \
    "g3 eb3 | a3 - c4 a3 g3 f3"
#define RIPPLE "1 5 8 10 8 5"
#define RAPIDS "1 5 8 10 12 10 8 10 8 5 3 5"
#define OARS "1 - - 5 - 1"
#define LILT "x . o o . . | x . o x o o"

static const Section spring = {
    .chords = "F | Eb | Bb | Csus C",
    .lines =
        {
            {&lutenist, .notes = RIPPLE},
            {&ripples, .notes = ". . . 12 10 8 | 10 . . . . .", .db = 1},
            {&low_end, .notes = "1", .db = -2},
        },
};

static const Section stream = {
    .chords = "F | Bb | F | C | Dm | Bb | Gm | C",
    .lines =
        {
            {&boatman, .notes = TUNE_OPENING "g5 - a5 bb5 a5 f5 | g5 - - e5 - .", .octave = -1},
            {&lutenist, .notes = RIPPLE},
            {&low_end, .notes = "1 5", .db = -1},
            {&frame_drum, .notes = "x . . . . o", .db = -3},
        },
};

static const Section meadows = {
    .chords = CLOSED_CHORDS,
    .lines =
        {
            {&piper, .notes = TUNE_CLOSED, .db = -1},
            {&tenor, .notes = UNDERTOW},
            {&lutenist, .notes = RIPPLE},
            {&low_end, .notes = OARS},
            {&frame_drum, .notes = LILT},
            {&jingles, .notes = ". x"},
        },
};

// Three beats cross the bar's two where the water is deep.
static const Section drowned_village = {
    .chords = "Dm | Am | Bb | F | Db | Eb | Csus | C",
    .lines =
        {
            {&boatman,
             .notes = "d5 - - - - e5 | c5 a4 | bb4 - - - c5 d5 | a4 f4 | ab4 - - db5 - f5 |"
                      "g5 - - eb5 - bb4 | c5 - - f5 - g5 | e5 - - - - .",
             .db = -1},
            {&squeezebox, .notes = "*", .rise_db = 3},
            {&ripples, .notes = "5 8 10", .db = -2},
            {&low_end, .notes = "1", .db = -1},
        },
};

static const Section weir = {
    .chords = "Dm | Bb | Gm | C",
    .lines =
        {
            {&ripples, .notes = RAPIDS, .rise_db = 4},
            {&tenor,
             .notes = "d3 - f3 a3 - g3 | f3 - d3 f3 - - | g3 - bb3 d4 - c4 | c4 bb3 a3 g3 f3 e3",
             .db = 1},
            {&low_end, .notes = OARS},
            {&frame_drum, .notes = "x o o x o o", .rise_db = 5},
        },
};

static const Section open_water = {
    .chords = CLOSED_CHORDS,
    .lines =
        {
            {&piper, .notes = TUNE_CLOSED},
            {&boatman, .notes = TUNE_CLOSED, .octave = -1, .db = -5},
            {&tenor, .notes = UNDERTOW, .db = -1},
            {&squeezebox, .notes = "* - . * - .", .db = -1},
            {&ripples, .notes = RAPIDS, .db = -4},
            {&low_end, .notes = OARS},
            {&frame_drum, .notes = LILT},
            {&jingles, .notes = "o . o x . o"},
        },
};

const Song river_song = {
    .name = "river",
    .scale = "f g a bb c d e",
    .beats_per_minute = 64,
    .beats_per_bar = 2,
    .hall_seconds = 1.9,
    .sections = {&spring, &stream, &meadows, &drowned_village, &weir, &open_water},
};

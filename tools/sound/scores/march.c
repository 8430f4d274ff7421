// The first floors: a quick march in G minor for brass, fife and drums.
#include "instruments.h"
#include "scores.h"

static const Player trumpets = {&trumpet, .pan = 0.15, .hall = 0.35, .echo = 0.12};
static const Player horns = {&horn, .low = "g3", .db = -2.5, .pan = -0.3, .hall = 0.4};
static const Player fife = {&flute, .db = -4, .pan = 0.35, .hall = 0.45, .echo = 0.2};
static const Player violins = {&strings, .low = "bb3", .hall = 0.4, .wide = true};
static const Player cellos = {&bowed_short, .low = "d3", .db = -6, .hall = 0.25, .wide = true};
static const Player low_end = {&bass, .low = "f1", .db = -3};
static const Player bass_drum = {&kick, .db = -5, .hall = 0.05};
static const Player side_drum = {&snare, .db = -6, .pan = 0.1, .hall = 0.25};
static const Player hats = {&hat, .db = -16, .pan = -0.4, .hall = 0.1};
static const Player kettles = {&timpani, .low = "f2", .db = -6, .pan = -0.15, .hall = 0.4};
static const Player crash = {&cymbal, .db = -13, .hall = 0.3, .wide = true};

#define CALL "g4 - . g4 g4 - bb4 - d5 - - - - - c5 bb4 |"
#define TUNE_OPENING                                                                               \
    CALL "c5 - d5 bb4 g4 - - d4 | g4 - . g4 g4 - bb4 - eb5 - - - - - d5 c5 |"                      \
         "c5 - d5 c5 a4 - - f4 |" CALL "d5 - f5 d5 bb4 - - d5 |"
#define TUNE_OPEN TUNE_OPENING "eb5 - - d5 c5 - eb5 - g5 - - - f5 - eb5 - | d5 - a4 f#4"
#define TUNE_CLOSED TUNE_OPENING "eb5 - - d5 c5 - eb5 - d5 - - c5 a4 - f#4 - | g4 - - ."
#define CHORDS_CLOSED "Gm | Gm | Eb | F | Gm | Bb | Cm D | Gm"
#define SECOND_CALL "d4 - . d4 d4 - g4 - bb4 - - - - - a4 g4 |"
#define SECOND_VOICE                                                                               \
    SECOND_CALL "a4 - bb4 g4 d4 - - bb3 | eb4 - . eb4 eb4 - g4 - bb4 - - - - - bb4 g4 |"           \
                "a4 - bb4 a4 f4 - - c4 |" SECOND_CALL "bb4 - d5 bb4 f4 - - bb4 |"                  \
                "c5 - - bb4 g4 - c5 - a4 - - a4 f#4 - d4 - | bb3 - - ."

#define GALLOP "1 . 1 1 5 . 1 1 8 . 1 1 5 . 1 1"
#define TRAMP "1 - 1 . 1 - 1 1 1 - 1 . 5 - 8 ."
#define STEP ". . . o x . . o . o o . x . o o |"
#define CADENCE STEP STEP STEP ". . o o x . o o x o x o x x x x"

static const Section muster = {
    .chords = "Gm | Gm | Eb | D",
    .lines =
        {
            {&side_drum,
             .notes = "x . o o x . o o x o o o x . o . | x . o o x . o o x o x o x x x x",
             .db = -1},
            {&bass_drum, .notes = "x x"},
            {&low_end, .notes = TRAMP},
            {&cellos, .notes = GALLOP, .rise_db = 4},
            {&horns, .notes = ". | . | * - - * * - . . | * - - * * - * -", .db = -5},
            {&kettles, .notes = "1 | 1 | 1 | 1 . . 1 1 . 1 1"},
        },
};

static const Section advance = {
    .chords = "Gm | Gm | Eb | F | Gm | Bb | Cm | D",
    .lines =
        {
            {&trumpets, .notes = TUNE_OPEN},
            {&horns, .notes = ". . * . . . * .", .db = -7},
            {&cellos, .notes = GALLOP},
            {&low_end, .notes = TRAMP},
            {&bass_drum, .notes = "x . . . x x . ."},
            {&side_drum, .notes = CADENCE},
            {&hats, .notes = "x o x o x o x o"},
            {&crash, .notes = "x | . | . | . | . | . | . | ."},
        },
};

static const Section in_file = {
    .chords = CHORDS_CLOSED,
    .lines =
        {
            {&trumpets, .notes = TUNE_CLOSED},
            {&horns, .notes = SECOND_VOICE},
            {&violins, .notes = "* | * | * | * | * | * | * * | *", .db = -12},
            {&cellos, .notes = GALLOP},
            {&low_end, .notes = TRAMP},
            {&bass_drum, .notes = "x . . x x x . ."},
            {&side_drum, .notes = CADENCE},
            {&hats, .notes = "x o x o x o x o"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section ramparts = {
    .chords = "Eb | Bb | F | Gm | Eb | Bb | Ab | D",
    .lines =
        {
            {&violins, .notes = "g5 - - - - - f5 eb5 | f5 - - d5 bb4 - - - | c5 - - d5 eb5 - f5 - "
                                "| d5 - - - - - bb4 d5 |"
                                "g5 - - - - - a5 bb5 | f5 - - d5 bb4 - d5 - | eb5 - - c5 ab4 - c5 "
                                "- | d5 - f#5 a5"},
            {&horns, .notes = "*", .db = -8},
            {&trumpets,
             .notes = ". | . . . . . . . . . . f4 f4 bb4 - d5 - | . | . . . . . . . . . . d4 d4 g4 "
                      "- bb4 -",
             .db = -4},
            {&cellos, .notes = "1 5 8 10 8 5 8 5"},
            {&low_end, .notes = "1 - - 1 1 - 5 8"},
            {&bass_drum, .notes = "x . . x x . . ."},
            {&side_drum, .notes = ". x . x | . x . x | . x . x | . . . . x . . o x . o o x o x x"},
            {&hats, .notes = "x . o o x . o o x . o o x . o o"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section patrol = {
    .chords = "Cm | Gm | Cm | Gm | Eb | Cm | Dsus | D",
    .lines =
        {
            {&horns,
             .notes =
                 "c4 - . c4 c4 - eb4 - g4 - - - - - f4 eb4 | d4 . | c4 - . c4 c4 - eb4 - g4 - - - "
                 "- - a4 bb4 |"
                 "g4 . | eb4 - - f4 g4 - bb4 - | c5 - - bb4 g4 - eb4 - | g4 a4 | f#4 d4"},
            {&fife,
             .notes =
                 ". | . . d5 d5 g5 - bb5 - a5 g5 a5 bb5 g5 - - - | . |"
                 ". . g5 g5 bb5 - d6 - c6 bb5 a5 bb5 g5 - - - | g5 | eb5 g5 | a5 | - - f#5 a5"},
            {&cellos, .notes = "1 1 1 1 1 1 1 1", .rise_db = 6},
            {&low_end, .notes = "1 - . . . . 1 1"},
            {&kettles, .notes = "1 . . . . . 1 1", .db = -3},
            {&side_drum, .notes = "x . o o x . o o x o o o x . o .", .db = -1, .rise_db = 9},
        },
};

static const Section assault = {
    .chords = CHORDS_CLOSED,
    .lines =
        {
            {&trumpets, .notes = TUNE_CLOSED},
            {&fife, .notes = TUNE_CLOSED, .octave = 1, .db = -2},
            {&horns, .notes = SECOND_VOICE},
            {&violins, .notes = "* | * | * | * | * | * | * * | *", .db = -10},
            {&cellos, .notes = GALLOP},
            {&low_end, .notes = "1 1 8 1 1 8 1 5"},
            {&bass_drum, .notes = "x x x x"},
            {&side_drum, .notes = CADENCE},
            {&hats, .notes = "o x o x o x o x"},
            {&kettles, .notes = "1 | .", .db = -2},
            {&crash, .notes = "x | . | . | ."},
        },
};

const Song march_song = {
    .name = "march",
    .scale = "g a bb c d eb f",
    .beats_per_minute = 126,
    .beats_per_bar = 4,
    .hall_seconds = 1.8,
    .sections = {&muster, &advance, &in_file, &ramparts, &patrol, &assault},
};

// The town: a pickpocket's polka in B minor and 2/4, which slides into its notes from below.
#include "instruments.h"
#include "scores.h"

static const Player rogue = {&clarinet, .pan = -0.15, .hall = 0.25};
static const Player crier = {&oboe, .db = -1, .pan = 0.25, .hall = 0.3};
static const Player squeezebox = {&accordion, .low = "a3", .db = -5, .hall = 0.2, .wide = true};
static const Player strummer = {&lute, .low = "f#3", .db = -6, .pan = 0.4, .hall = 0.2};
static const Player hammers = {&dulcimer, .low = "g3", .db = -3, .pan = -0.4, .hall = 0.3};
static const Player toll_bells = {&copper_pan, .db = -1, .pan = 0.2, .hall = 0.5};
static const Player watchman = {&bassoon, .low = "f#2", .db = -3, .hall = 0.15};
static const Player low_end = {&plucked_bass, .low = "f#1", .db = -5};
static const Player clogs = {&woodblock, .low = "b5", .db = -13, .pan = -0.5, .hall = 0.2};
static const Player purse = {&tambourine, .db = -15, .pan = 0.5, .hall = 0.15};
static const Player bass_drum = {&kick, .db = -9};

#define POLKA_CHORDS                                                                               \
    "Bm | Bm | Bm | F# | F# | F# | F# | Bm | Bm | B | Em | Em | Bm | G | F# |"                     \
    "Bm"
#define POLKA                                                                                      \
    "f#4 . b4 . d5 c#5 b4 . | e#5 - f#5 . . . d5 . | e#5 f#5 g5 f#5 d5 . b4 . |"                   \
    "c#5 - - . f#4 . . . | f#4 . a#4 . c#5 b4 a#4 . | d#5 - e5 . . . c#5 . |"                      \
    "d#5 e5 f#5 e5 c#5 . a#4 . | b4 - - . f#4 . . . | f#4 . b4 . d5 c#5 b4 . |"                    \
    "e#5 - f#5 . . . a5 . | g5 - - f#5 e5 . b4 . | e5 f#5 g5 a5 b5 . g5 . |"                       \
    "f#5 . d5 . b4 c#5 d5 . | g5 . d5 . b4 . g4 . | f#4 . a#4 c#5 f#5 . a#4 . |"                   \
    "b4 . . . b5 . . ."
#define RETORTS ". | . | . | . . . . . e5 c#5 a#4 | . | . | . | . . . . . f#5 d5 b4"
#define OOM "1 . 5 ."
#define PAH ". . * . . . * ."
#define TROT ". x . x | . . x . . o x o"

static const Section tiptoe = {
    .chords = "Bm | Bm | G | F#",
    .lines =
        {
            {&watchman,
             .notes = "b2 . f#2 . | b2 . . . e#2 - f#2 . | g2 . d3 . | f#2 . g2 . a2 . a#2 ."},
            {&strummer, .notes = PAH, .db = -2},
            {&clogs, .notes = TROT},
        },
};

static const Section alley = {
    .chords = POLKA_CHORDS,
    .lines =
        {
            {&rogue, .notes = POLKA},
            {&watchman, .notes = OOM, .db = -1},
            {&strummer, .notes = PAH},
            {&clogs, .notes = TROT},
        },
};

static const Section market = {
    .chords = POLKA_CHORDS,
    .lines =
        {
            {&crier, .notes = POLKA},
            {&rogue, .notes = RETORTS, .db = -2},
            {&squeezebox, .notes = PAH, .db = -1},
            {&watchman, .notes = "1 . 3 . | 5 . 3 .", .db = -3},
            {&low_end, .notes = OOM},
            {&bass_drum, .notes = "x o"},
            {&purse, .notes = ". x . x"},
        },
};

static const Section belfry = {
    .chords = "G | G | D | D | Em | A | D | D | G | G | D | Bm | C | C | F# | F#",
    .lines =
        {
            {&toll_bells,
             .notes = "b5 - - a5 | g5 d5 | a5 - - g5 | f#5 d5 | e5 f#5 g5 b5 | a5 - c#5 e5 |"
                      "d5 f#5 | a5 | b5 - - a5 | g5 b5 | a5 - - g5 | f#5 d5 | e5 - g5 e5 |"
                      "c5 e5 | c#5 - a#4 c#5 | f#5"},
            {&rogue,
             .notes = "d4 | b3 | d4 | a3 | b3 | c#4 | d4 | f#4 | g4 | d4 | f#4 | d4 | e4 | g4 |"
                      "f#4 | a#3",
             .db = -8},
            {&hammers, .notes = "1 5 8 5", .db = -3},
            {&low_end, .notes = "1", .db = -1},
            {&purse, .notes = ". o"},
        },
};

static const Section hue_and_cry = {
    .chords = "Bm | Bm | C | C | Bm | Bm | G | F#",
    .lines =
        {
            {&watchman,
             .notes = "f#2 . b2 . d3 c#3 b2 . | . | g2 . c3 . e3 d3 c3 . | . |"
                      "b2 . d3 . f#3 e3 d3 . | . | g3 d3 b2 g2 | f#2 a#2 c#3 f#3",
             .db = 1},
            {&toll_bells,
             .notes = ". | e#5 f#5 . b5 | . | f#5 g5 . c6 | . | a#5 b5 . d6 | b5 | a#5", .db = -2},
            {&squeezebox, .notes = "* . . .", .rise_db = 4},
            {&clogs, .notes = "x o o o x o x o", .rise_db = 5},
            {&bass_drum, .notes = "x"},
        },
};

static const Section getaway = {
    .chords = POLKA_CHORDS,
    .lines =
        {
            {&rogue, .notes = POLKA},
            {&hammers, .notes = POLKA},
            {&toll_bells, .notes = RETORTS, .db = -2},
            {&squeezebox, .notes = PAH},
            {&watchman, .notes = "1 5 8 5", .db = -4},
            {&low_end, .notes = OOM},
            {&bass_drum, .notes = "x x"},
            {&clogs, .notes = TROT},
            {&purse, .notes = "o o x o o o x o"},
        },
};

const Song tolls_song = {
    .name = "tolls",
    .scale = "b c# d d# e e# f# g a a#",
    .beats_per_minute = 124,
    .beats_per_bar = 2,
    .hall_seconds = 1.2,
    .sections = {&tiptoe, &alley, &market, &belfry, &hue_and_cry, &getaway},
};

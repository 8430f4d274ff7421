// The title: a lament in D minor for one horn, which the whole fortress takes up.
#include "instruments.h"
#include "scores.h"

static const Player solo = {&horn, .db = -1, .pan = -0.15, .hall = 0.55};
static const Player trumpets = {&trumpet, .pan = 0.2, .hall = 0.5};
static const Player violins = {&strings, .db = -0.5, .hall = 0.5, .wide = true};
static const Player violas = {&strings, .low = "f3", .db = -6, .hall = 0.5, .wide = true};
static const Player basses = {&strings, .low = "bb1", .db = -5, .hall = 0.2};
static const Player pedal = {&organ, .low = "bb1", .db = -8, .hall = 0.3};
static const Player monks = {&choir, .low = "a3", .db = -5, .hall = 0.8, .wide = true};
static const Player harpist = {&harp, .low = "f3", .db = -7, .pan = 0.45, .hall = 0.6};
static const Player tower = {&bell, .db = -6, .pan = -0.35, .hall = 0.8};
static const Player kettles = {&timpani, .low = "f2", .db = -5, .pan = -0.1, .hall = 0.5};
static const Player side_drum = {&snare, .db = -12, .pan = 0.25, .hall = 0.5};
static const Player crash = {&cymbal, .db = -14, .hall = 0.4, .wide = true};

#define THEME_OPENING                                                                              \
    "d4 - - d4 a4 - - - | bb4 - - a4 f4 - d4 - | f4 - g4 a4 g4 - e4 c4 | d4 - - a3 |"              \
    "d4 - - d4 bb4 - - - | d5 - - c5 a4 - f4 - |"
#define THEME_CLOSED THEME_OPENING "g4 - a4 bb4 a4 - c#5 - | d5"

static const Section gates = {
    .chords = "Dm | Bb | Gm | Asus A",
    .lines =
        {
            {&tower, .notes = "d4 | d4 | d4 | a3"},
            {&monks, .notes = "* | * | * | * *", .db = -3},
            {&pedal, .notes = "1", .db = -1},
            {&harpist, .notes = ". | . . . . 1 5 8 10 | . . . . 1 5 8 10 | 1 5 8 5 1 3 5 8",
             .db = -2},
            {&kettles, .notes = "1 | . | 1 | . . . . . . 1 1", .db = -3},
        },
};

static const Section lament = {
    .chords = "Dm | Bb | F C | Dm | Gm | Dm | Eb | Asus A",
    .lines =
        {
            {&solo, .notes = THEME_OPENING "g4 - a4 bb4 g4 - eb4 - | e4 - - ."},
            {&violas, .notes = "* | * | * * | * | * | * | * | * *", .db = -2},
            {&basses,
             .notes = "d2 - - c2 | bb1 - d2 bb1 | f2 c2 | d2 - f2 a2 |"
                      "g2 - - e2 | f2 - d2 - | eb2 - g2 bb1 | a1 - e2 c#2",
             .db = -2},
            {&harpist, .notes = "1 5 8 5 . . . .", .db = -4},
            {&kettles, .notes = "1 | . | . | 1 . . . . . . 1", .db = -5},
        },
};

static const Section memory = {
    .chords = "Bb | F | Gm | Dm | Bb | C | Asus | A",
    .lines =
        {
            {&violins,
             .notes =
                 "f5 - - - d5 - e5 f5 | c5 a4 | d5 - - - bb4 - c5 d5 | a4 - - - f4 - g4 a4 |"
                 "bb4 - - c5 d5 - f5 - | g5 - - f5 e5 - g5 - | a5 - - - - - e5 d5 | c#5 - e5 a4"},
            {&solo,
             .notes =
                 ". | . . . . f4 - e4 f4 | g4 . | . . . . d4 - e4 f4 | f4 | e4 g4 | e4 d4 | c#4 e4",
             .db = -5},
            {&violas, .notes = "*", .db = -1, .rise_db = 3},
            {&basses,
             .notes = "bb1 - - d2 | f2 - c2 f2 | g2 - - d2 | d2 - a1 d2 |"
                      "bb1 - f2 d2 | c2 - e2 c2 | a1 - d2 e2 | a2 g2 e2 c#2",
             .db = -1},
            {&harpist, .notes = "1 5 8 10 12 10 8 5"},
            {&kettles, .notes = ". | . | . | . | 1 | 1 | 1 1 | 1 1 1 1 1 1 1 1 1 1 1 1", .db = -6,
             .rise_db = 3},
            {&side_drum,
             .notes = ". | . | . | . | . | . | o . . o o . o . | o o o o o o o o o o o o x x x x"},
        },
};

static const Section fortress = {
    .chords = "Dm | Bb | F C | Dm | Gm | Dm | Gm A | Dm",
    .lines =
        {
            {&trumpets, .notes = THEME_CLOSED},
            {&violins, .notes = THEME_CLOSED, .octave = 1, .db = -5},
            {&solo,
             .notes = "f3 - - a3 | bb3 - d4 bb3 | a3 g3 | f3 a3 d4 c4 | bb3 - g3 bb3 | a3 d4 | bb3 "
                      "a3 | f3",
             .db = -3},
            {&monks, .notes = "* | * | * * | * | * | * | * * | *"},
            {&basses, .notes = "d2 - a2 d2 | bb1 - d2 bb1 | f2 a2 c2 e2 | d2 - f2 a2 |"
                               "g2 - d2 g2 | d2 - f2 d2 | g2 - a2 a1 | d2 a1 d2 -"},
            {&pedal, .notes = "1 1"},
            {&tower, .notes = "d4 | . | . | d4 | . | . | . | d4", .db = -1},
            {&kettles, .notes = "1 . . 1 1 . . ."},
            {&side_drum,
             .notes = "x . . . . . o o x . . . o . o . | x . . . . . o o x . o o x o o o"},
            {&crash, .notes = "x | . | . | . | x | . | . | x"},
        },
};

const Song title_song = {
    .name = "title",
    .scale = "d e f g a bb c",
    .beats_per_minute = 76,
    .beats_per_bar = 4,
    .hall_seconds = 3,
    .sections = {&gates, &lament, &memory, &fortress},
};

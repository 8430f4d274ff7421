// The endings: the title's lament, come round to D major. The Court's glass begins it, the
// Mountain's horn sings it, the valley's reeds answer, and at last its close climbs.
#include "instruments.h"
#include "scores.h"

static const Player solo = {&horn, .db = -1, .pan = -0.15, .hall = 0.5};
static const Player piper = {&oboe, .db = -1.5, .pan = 0.2, .hall = 0.5};
static const Player boatman = {&clarinet, .db = -7, .pan = -0.3, .hall = 0.45};
static const Player rim = {&glass, .db = -4, .pan = 0.1, .hall = 0.8};
static const Player violins = {&strings, .hall = 0.5, .wide = true};
static const Player violas = {&strings, .low = "f#3", .db = -7, .hall = 0.5, .wide = true};
static const Player unmasked = {&choir, .low = "a3", .db = -6, .hall = 0.7, .wide = true};
static const Player basses = {&strings, .low = "a1", .db = -6, .hall = 0.2};
static const Player harpist = {&harp, .low = "g2", .db = -6, .pan = 0.4, .hall = 0.5};
static const Player meltwater = {&celesta,     .low = "g4", .db = -9,
                                 .pan = -0.45, .hall = 0.7, .echo = 0.3};
static const Player steeple = {&handbell, .db = -8, .pan = 0.35, .hall = 0.7};
static const Player kettles = {&timpani, .low = "f2", .db = -8, .pan = -0.1, .hall = 0.5};

#define THEME_OPENING                                                                              \
    "d4 - - d4 a4 - - - | b4 - - a4 f#4 - d4 - | f#4 - g4 a4 g4 - e4 c#4 |"                        \
    "d4 - - a3 | d4 - - d4 b4 - - - | d5 - - c#5 a4 - f#4 - |"
#define THEME_RISEN THEME_OPENING "f4 - bb4 d5 c5 - e5 - | f#5"
#define BASS_OPENING "d2 - - c#2 | b1 | d2 a1 | d2 - e2 f#2 | g2 | f#2 d2 |"
#define FLOW "1 5 8 10 12 10 8 5"

static const Section first_drops = {
    .chords = "Dsus | Bb | G | Asus A",
    .lines =
        {
            {&rim, .notes = "d5 - - d5 a5 - - - | bb5 - - a5 f5 - d5 - | b5 - - a5 g5 - d5 - | e5"},
            {&meltwater, .notes = ". . 12 . . . . 8 | . . . 12 . . 10 . | . 12 . 10 . 8 . 5 |"
                                  "12 8 5 8 12 10 8 5"},
            {&basses, .notes = "1", .db = -5},
        },
};

static const Section morning = {
    .chords = "D | Bm | D A | D | G | D | Em | Asus A",
    .lines =
        {
            {&solo, .notes = THEME_OPENING "g4 - a4 b4 g4 - e4 - | e4 - - ."},
            {&harpist, .notes = "1 5 8 5 10 . 8 ."},
            {&violas, .notes = "* | * | * * | * | * | * | * | * *", .db = -4},
            {&basses, .notes = BASS_OPENING "e2 - g2 - | a2 a1", .db = -2},
            {&meltwater, .notes = ". | . | . | . . . . 12 10 8 5", .db = -1},
        },
};

static const Section road_down = {
    .chords = "G | D | Em | Bm | G | F#m Bm | Em | Asus A",
    .lines =
        {
            {&piper, .notes =
                         "b4 - d5 - g5 - - f#5 | f#5 - e5 d5 a4 - - - | g4 - b4 - e5 - - d5 |"
                         "d5 - c#5 b4 f#4 - - - | b4 - d5 - g5 - a5 b5 | a5 - f#5 c#5 d5 - f#5 - |"
                         "g5 - f#5 e5 b4 - d5 - | e5 - - c#5"},
            {&boatman,
             .notes = "g4 b4 | a4 - - - f#4 e4 d4 f#4 | e4 g4 | f#4 - - - d4 c#4 b3 d4 | g4 b4 |"
                      "c#5 b4 | b4 g4 | a4"},
            {&harpist, .notes = FLOW},
            {&basses, .notes = "1 | 3 | 1 | 1 | 1 | 1 1 | 1 | 1", .db = -2},
            {&kettles, .notes = ". | . | . | . | . | . | . | 1 1 1 1 1 1 1 1 1 1 1 1", .db = -7},
        },
};

static const Section home = {
    .chords = "D | Bm | D A | D | G | D | Bb C | D",
    .lines =
        {
            {&violins, .notes = THEME_RISEN, .octave = 1, .db = -1},
            {&solo, .notes = THEME_RISEN},
            {&unmasked, .notes = "* | * | * * | *"},
            {&harpist, .notes = FLOW},
            {&basses, .notes = BASS_OPENING "bb1 c2 | d2"},
            {&steeple, .notes = ". | . | . | d6 c#6 b5 a5 g5 f#5 e5 d5 | . | . | . | d6 a5 f#5 d5"},
            {&kettles, .notes = "1 | . | 1 1 | 1"},
        },
};

const Song thaw_song = {
    .name = "thaw",
    .scale = "d e f# g a b c#",
    .beats_per_minute = 84,
    .beats_per_bar = 4,
    .hall_seconds = 2.8,
    .sections = {&first_drops, &morning, &road_down, &home},
};

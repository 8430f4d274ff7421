// The ice: E flat minor in a slow 3/2. One glass sings across the wind, and is answered from
// underneath.
#include "instruments.h"
#include "scores.h"

static const Player rim = {&glass, .pan = -0.15, .hall = 0.8, .echo = 0.18};
static const Player icicles = {&celesta,    .low = "gb4", .db = -4,
                               .pan = 0.45, .hall = 0.9,  .echo = 0.35};
static const Player way_bell = {&handbell, .db = -2, .pan = 0.15, .hall = 0.9, .echo = 0.2};
static const Player sleepers = {&hum, .low = "gb3", .db = -5, .hall = 0.9, .wide = true};
static const Player voice = {&choir, .db = -1, .hall = 0.9, .wide = true};
static const Player deep_ice = {&drone, .low = "ab1", .db = -6, .hall = 0.3};
static const Player calving = {&timpani, .low = "ab1", .db = -11, .pan = -0.3, .hall = 1};
static const Player wind = {&gale, .db = -13, .hall = 0.6, .wide = true};

#define TUNE_CHORDS "Ebm | Ebm | B | B | Gb | Abm | Ebm | Bbm"
#define TUNE                                                                                       \
    "bb4 f5 gb5 | eb5 - . | b4 f5 gb5 | ab5 gb5 eb5 | db5 ab5 bb5 |"                               \
    "b5 ab5 eb5 | gb5 - - f5 eb5 - | f5 - ."
#define BED "1 | - | 1 | - | 1 | 1 | 1 | 1"

static const Section snowfield = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&rim, .notes = TUNE, .db = -2},
            {&icicles, .notes = ". | . . . 12 10 8 | . | . | . | . | . | . . . 12 8 5", .db = -1},
            {&deep_ice, .notes = BED, .db = -1},
            {&calving, .notes = "1 | . | . | ."},
            {&wind, .notes = "x | . | . | ."},
        },
};

static const Section aurora = {
    .chords = "Gb | Db | Ab | Ab | E | B | Bbsus | Bb",
    .lines =
        {
            {&voice, .notes = "db5 - - - bb4 db5 | f5 - db5 | eb5 - - - c5 eb5 | ab4 - . |"
                              "b4 - - - g#4 b4 | eb5 - b4 | bb4 eb5 f5 | d5 - ."},
            {&sleepers, .notes = "*"},
            {&icicles, .notes = "1 5 8 . 10 .", .db = -3},
            {&deep_ice, .notes = "1"},
        },
};

static const Section crevasse = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&way_bell, .notes = TUNE},
            {&rim, .notes = "gb4 | . bb4 gb4 | eb4 | b4 | bb4 | ab4 - b4 | bb4 | db5 - .",
             .db = -7},
            {&sleepers, .notes = "* | - | * | - | * | * | * | .", .db = -4},
            {&icicles, .notes = ". | . . . . 12 8", .db = -3},
            {&deep_ice, .notes = BED},
            {&calving, .notes = "1 | . | . . o | ."},
            {&wind, .notes = ". | . | x | .", .db = -1},
        },
};

const Song glacier_song = {
    .name = "glacier",
    .scale = "eb f gb ab bb b db",
    .beats_per_minute = 54,
    .beats_per_bar = 3,
    .hall_seconds = 5.5,
    .sections = {&snowfield, &aurora, &crevasse},
};

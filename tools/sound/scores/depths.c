// The dungeons: a music box's waltz in C minor over a stalking bass and a heartbeat, with
// chords that slip sideways.
#include "instruments.h"
#include "scores.h"

static const Player music_box = {&chime, .db = -2, .pan = 0.2, .hall = 0.8, .echo = 0.25};
static const Player whistle = {&flute, .db = -1, .pan = -0.2, .hall = 0.7, .echo = 0.15};
static const Player low_horn = {&horn, .pan = -0.1, .hall = 0.6};
static const Player violins = {&strings, .low = "g4", .db = -1, .hall = 0.7, .wide = true};
static const Player prisoners = {&choir, .low = "f3", .db = -4.5, .hall = 0.9, .wide = true};
static const Player cellos = {&bowed_short, .low = "g2", .db = -5, .hall = 0.35, .wide = true};
static const Player stalker = {&plucked_bass, .low = "g1", .db = -1.5, .hall = 0.15};
static const Player harpist = {&harp, .low = "g2", .db = -5, .pan = -0.4, .hall = 0.6};
static const Player knell = {&bell, .db = -5, .pan = 0.3, .hall = 0.9};
static const Player heart = {&heartbeat, .db = -6, .hall = 0.1};
static const Player drums = {&tom, .low = "g2", .db = -6, .pan = 0.15, .hall = 0.6};
static const Player chains = {&anvil, .low = "g6", .db = -16, .pan = 0.6, .hall = 1, .echo = 0.5};
static const Player draught = {&swell, .db = -17, .hall = 0.8, .wide = true};

#define WALTZ_CHORDS "Cm | Cm | Abm | Abm | Cm | Cm | Db | G"
#define WALTZ                                                                                      \
    "g4 - - - c5 d5 | eb5 - - d5 c5 - | b4 | . . ab4 - b4 eb5 |"                                   \
    "g5 - - - f5 eb5 | d5 eb5 c5 | db5 - - f5 ab4 - | b4 - g4"
#define PLEA_CHORDS "Fm | Fm | Cm | Cm | Db | Bbm | Gsus | G"
#define PLEA                                                                                       \
    "c5 - - - ab4 c5 | f5 - - g5 ab5 - | g5 - eb5 | c5 - . |"                                      \
    "db5 - - - f5 ab5 | bb5 - - ab5 f5 - | g5 - - - d5 c5 | b4 - d5"
// The bass leaves the heart its second beat, and walks into each new chord by step.
#define WALTZ_BASS                                                                                 \
    "c2 - - g1 c2 - | eb2 - c2 - bb1 g1 | ab1 - - eb2 ab1 - | b1 - eb2 - ab1 b1 |"                 \
    "c2 - - g1 c2 - | g2 - eb2 - c2 - | db2 - - f2 ab1 - | g1 - d2 - g1 b1"
#define WALTZ_BASS_RUNNING                                                                         \
    "c2 c2 g1 c2 eb2 c2 | g2 f2 eb2 d2 c2 g1 | ab1 ab1 eb2 ab1 b1 eb2 | ab2 eb2 b1 eb2 ab1 b1 |"   \
    "c2 c2 g1 c2 eb2 c2 | g2 f2 eb2 d2 c2 c2 | db2 db2 f2 ab2 f2 ab1 | g1 g1 d2 g2 d2 b1"
#define PLEA_BASS                                                                                  \
    "f2 - - c2 f2 - | ab1 - c2 - f2 d2 | c2 - - g1 c2 - | eb2 - g2 - eb2 c2 |"                     \
    "db2 - - ab1 db2 c2 | bb1 - db2 - f2 bb1 | g1 - - d2 g2 - | d2 - g1 - b1 d2"
#define PULSE "x . o . . . . . . . . ."
#define RACING "x . o . . . x . o . . ."

static const Section stairs = {
    .chords = "Cm | Cm | Db | G",
    .lines =
        {
            {&knell, .notes = "c4 | . | db4 | ."},
            {&stalker,
             .notes = "c2 - - . . g1 | c2 - - eb2 c2 - | db2 - - . . ab1 | g1 - d2 - g1 b1",
             .db = -1},
            {&heart, .notes = PULSE},
            {&prisoners, .notes = "* | - | * | *", .db = -3},
            {&harpist, .notes = "1 . 5 . 8 5", .db = -2},
            {&chains, .notes = ". | . . x o . . | . | ."},
        },
};

static const Section cells = {
    .chords = WALTZ_CHORDS,
    .lines =
        {
            {&music_box, .notes = WALTZ, .octave = 1},
            {&harpist, .notes = "1 5 8 10 8 5"},
            {&stalker, .notes = WALTZ_BASS},
            {&prisoners, .notes = "* | - | * | - | * | - | * | *", .db = -5},
            {&heart, .notes = PULSE},
            {&drums, .notes = ". . o | . o o", .db = -3},
            {&chains, .notes = ". | . | . | . o x o . ."},
        },
};

static const Section followed = {
    .chords = WALTZ_CHORDS,
    .lines =
        {
            {&whistle, .notes = WALTZ},
            {&music_box,
             .notes = ". | . | . . eb6 b5 ab5 eb6 | b5 | . | . . g6 | f6 | . . d6 b5 g5 d6",
             .db = -3},
            {&cellos, .notes = "1 1 5 1 8 5", .db = -2},
            {&stalker, .notes = WALTZ_BASS},
            {&prisoners, .notes = "* | - | * | - | * | - | * | *", .db = -2},
            {&heart, .notes = PULSE},
            {&drums, .notes = ". o o | . . x . o o", .db = -2},
            {&draught, .notes = ". | . | . | . | . | . | . | x"},
        },
};

static const Section plea = {
    .chords = PLEA_CHORDS,
    .lines =
        {
            {&violins, .notes = PLEA},
            {&knell, .notes = "f4 | . | c4 | . | db4 | . | g3 | .", .db = -2},
            {&harpist, .notes = "1 5 8 10 12 8"},
            {&prisoners, .notes = "*"},
            {&stalker, .notes = PLEA_BASS},
            {&heart, .notes = RACING, .db = -2},
            {&drums, .notes = "x . . | x . . . o o", .rise_db = 6},
        },
};

static const Section hunted = {
    .chords = WALTZ_CHORDS,
    .lines =
        {
            {&low_horn, .notes = WALTZ, .octave = -1},
            {&music_box, .notes = WALTZ, .octave = 1, .db = -4},
            {&violins, .notes = "* | - | * | - | * | - | * | *", .db = -14},
            {&cellos, .notes = "1 1 1 1 5 1 8 1 5 1 3 1"},
            {&stalker, .notes = WALTZ_BASS_RUNNING},
            {&heart, .notes = RACING},
            {&drums, .notes = "x . . o x . | x . . . o . o o x . o o"},
            {&chains, .notes = ". x . | . . x"},
            {&draught, .notes = ". | . | . | . | . | . | . | x"},
        },
};

static const Section alone = {
    .chords = PLEA_CHORDS,
    .lines =
        {
            {&whistle, .notes = PLEA, .db = -2},
            {&music_box, .notes = ". . 5 | . 3 1", .octave = 1, .db = -7},
            {&harpist, .notes = "1 . 5 8 10 ."},
            {&stalker, .notes = PLEA_BASS, .db = -2},
            {&prisoners, .notes = "*", .db = -6},
            {&heart, .notes = PULSE},
        },
};

const Song depths_song = {
    .name = "depths",
    .scale = "c d eb f g ab bb",
    .beats_per_minute = 92,
    .beats_per_bar = 3,
    .hall_seconds = 3.6,
    .sections = {&stairs, &cells, &followed, &plea, &hunted, &alone},
};

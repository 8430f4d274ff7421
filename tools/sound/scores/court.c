// The palace: a waltz in B flat minor for dancers who cannot stop. Its chords keep falling through
// the floor.
#include "instruments.h"
#include "scores.h"

static const Player soloist = {&harpsichord, .pan = 0.15, .hall = 0.5};
static const Player continuo = {&harpsichord, .low = "f3", .db = -6, .pan = -0.35, .hall = 0.45};
static const Player rim = {&glass, .db = -1, .pan = -0.15, .hall = 0.7};
static const Player toy = {&celesta, .low = "f4", .db = -3, .pan = 0.4, .hall = 0.7};
static const Player ladies = {&choir, .hall = 0.8, .wide = true};
static const Player lords = {&hum, .low = "f3", .db = -7, .hall = 0.8, .wide = true};
static const Player low_end = {&plucked_bass, .low = "f1", .db = -4, .hall = 0.2};
static const Player midnight = {&bell, .db = -7, .pan = -0.4, .hall = 0.9};
static const Player heels = {&tick, .low = "f6", .db = -21, .pan = 0.5, .hall = 0.6};

#define WALTZ_CHORDS                                                                               \
    "Bbm | Bbm | Bbm | F | F | F | F | Bbm | Bbm | Bb | Ebm | Ebm | Bbm | B |"                     \
    "F | Bbm"
#define WALTZ                                                                                      \
    "f5 - - - e5 f5 | db6 - bb5 | gb5 f5 db5 | c5 - . | eb5 - - - d5 eb5 |"                        \
    "c6 - a5 | gb5 f5 eb5 | db5 - . | f5 - - - e5 f5 | d6 - bb5 |"                                 \
    "eb6 - - db6 bb5 - | gb5 - eb5 | f5 - - gb5 f5 db5 | eb5 gb5 b4 |"                             \
    "a4 c5 f5 | bb4 - ."
#define WALTZ_BASS                                                                                 \
    "bb1 | f2 | bb1 | a1 | c2 | f2 | a1 | bb1 - f2 | db2 | d2 | eb2 | gb2 |"                       \
    "f2 | eb2 | f2 - f1 | bb1"
#define STEPS ". . * . * ."

static const Section bow = {
    .chords = "Bbm | Bbm | Gb | F",
    .lines =
        {
            {&midnight, .notes = "bb3 | . | . | f3"},
            {&continuo, .notes = STEPS},
            {&low_end, .notes = "1"},
            {&heels, .notes = ". x o"},
        },
};

static const Section first_dance = {
    .chords = WALTZ_CHORDS,
    .lines =
        {
            {&soloist, .notes = WALTZ},
            {&continuo, .notes = STEPS, .db = -1},
            {&low_end, .notes = WALTZ_BASS},
            {&toy, .notes = ". | . | . | . . 5 8 10 12", .db = -4},
            {&heels, .notes = ". x o"},
        },
};

static const Section portraits = {
    .chords = "Db | Db | Ab | Ab | Gb | Db | Ebm | Ab | Db | Db | Am | Am | Gb | Ebm |"
              "Fsus | F",
    .lines =
        {
            {&ladies, .notes =
                          "ab4 | db5 - f5 | eb5 | c5 - ab4 | bb4 - db5 | ab4 - f4 | gb4 bb4 eb5 |"
                          "c5 - . | ab4 | db5 - f5 | e5 | c5 - a4 | bb4 - db5 | gb5 - eb5 |"
                          "c5 - bb4 | a4 - ."},
            {&continuo, .notes = "1 5 8 10 8 5", .db = 2},
            {&lords, .notes = "*", .db = -2},
            {&low_end, .notes = "1", .db = -1},
        },
};

// The band drops beats, like a music box with teeth missing.
static const Section stumble = {
    .chords = "Bbm | Bbm | F#m | F#m | Bbm | B | F | F",
    .lines =
        {
            {&toy,
             .notes = "f5 - - - e5 f5 | db6 . . | . . . . f5 gb5 | db6 . a5 | bb5 . . |"
                      ". gb5 eb5 | c5 . . | . . a4 c5 eb5 e5",
             .db = 2},
            {&continuo, .notes = ". * . | . . * | . | . * *", .db = -3},
            {&lords, .notes = "* | - | * | - | * | * | * | -", .db = -2},
            {&low_end, .notes = "1 | .", .db = -2},
            {&midnight, .notes = "bb3 | . | f#3 | . | bb3 | . | f3 | .", .db = -1},
        },
};

static const Section last_dance = {
    .chords = WALTZ_CHORDS,
    .lines =
        {
            {&rim, .notes = WALTZ},
            {&soloist, .notes = WALTZ, .octave = -1, .db = -2},
            {&ladies,
             .notes = "db4 | f4 | bb4 | a4 | - | c5 | a4 | bb4 | - | ab4 | gb4 | bb4 | - | b4 |"
                      "c5 | db5",
             .db = -7},
            {&continuo, .notes = STEPS},
            {&low_end, .notes = WALTZ_BASS},
            {&midnight, .notes = "bb3 | . | . | . | . | . | . | .", .db = -2},
            {&heels, .notes = ". x o"},
        },
};

const Song court_song = {
    .name = "court",
    .scale = "bb c db d eb e f gb ab",
    .beats_per_minute = 138,
    .beats_per_bar = 3,
    .hall_seconds = 3,
    .sections = {&bow, &first_dance, &portraits, &stumble, &last_dance},
};

// The minster, the ward and the tomb: a hymn in A minor and 2/2 for organ and monks. Its raised
// sixth is the one gleam of light.
#include "instruments.h"
#include "scores.h"

static const Player flutes = {&stopped_pipe, .low = "e4", .db = -1, .pan = 0.25, .hall = 0.8};
static const Player principal = {&organ, .low = "e3", .db = -3, .pan = -0.25, .hall = 0.7};
static const Player great = {&full_organ, .db = 1, .hall = 0.7};
static const Player pedal = {&organ, .low = "e2", .db = -4, .hall = 0.3};
static const Player monks = {&choir, .low = "g3", .db = -1, .hall = 0.9, .wide = true};
static const Player tower = {&bell, .db = -7, .pan = -0.4, .hall = 0.9};

#define HYMN_CHORDS "Am | C G | Am G | Em | F | C D | Em G | Am"
#define HYMN                                                                                       \
    "a4 - a4 b4 | c5 e5 d5 - | c5 a4 b4 g4 | e4 - - . | a4 - a4 b4 |"                              \
    "c5 e5 f#5 - | g5 e5 d5 b4 | a4 - - ."
#define TENOR                                                                                      \
    "c4 - e4 d4 | g3 c4 b3 d4 | e4 c4 d4 b3 | g3 a3 b3 g3 | c4 - f4 d4 |"                          \
    "e4 c4 a3 d4 | b3 e4 g4 d4 | c4 b3 c4 e4"
#define HYMN_BASS "a2 - - g2 | e2 g2 | a2 g2 | e2 | f2 - - d2 | c2 d2 | e2 g2 | a2 - e2 a1"

static const Section chant = {
    .chords = HYMN_CHORDS,
    .lines =
        {
            {&monks, .notes = HYMN, .octave = -1},
            {&flutes, .notes = HYMN, .db = -5},
            {&pedal, .notes = HYMN_BASS, .db = -4},
            {&tower, .notes = "a3 | . | . | e4"},
        },
};

static const Section chorale = {
    .chords = HYMN_CHORDS,
    .lines =
        {
            {&principal, .notes = HYMN, .db = 3},
            {&principal, .notes = TENOR, .db = -3},
            {&flutes, .notes = ". 5 8 5 . 3 5 3", .db = -7},
            {&pedal, .notes = HYMN_BASS, .db = -2},
        },
};

static const Section clerestory = {
    .chords = "F | C | Dm | Am | Bb | F | Esus | E",
    .lines =
        {
            {&flutes, .notes =
                          "c6 - - a5 f5 g5 a5 c6 | g5 e5 | a5 - - f5 d5 e5 f5 a5 | e5 c5 |"
                          "f5 - - d5 bb4 c5 d5 f5 | a5 - g5 f5 c5 - f5 - | e5 - - - a5 - b5 a5 |"
                          "g#5 - e5 ."},
            {&flutes,
             .notes = ". | . . c5 bb4 g4 a4 bb4 c5 | d5 a4 | . . a4 g4 e4 f4 g4 a4 | bb4 f4 |"
                      "a4 | b4 | b4 - g#4 .",
             .db = -7},
            {&monks, .notes = "*", .db = -10, .rise_db = 4},
            {&pedal, .notes = ". | . | . | . | bb2 | a2 - f2 - | e2 | e2 d2 b1 e2", .db = -4},
        },
};

static const Section amen = {
    .chords = HYMN_CHORDS,
    .lines =
        {
            {&great, .notes = HYMN},
            {&principal, .notes = TENOR, .db = -1},
            {&monks, .notes = "* | * * | * * | *", .db = -6},
            {&flutes,
             .notes = "e5 | g5 - b5 - | a5 - g5 - | b5 a5 g5 b5 | c6 - a5 - | g5 a5 | b5 - - g5 |"
                      "e5",
             .db = -6},
            {&pedal, .notes = HYMN_BASS},
            {&tower, .notes = "a3 | . | . | e4 | . | . | . | .", .db = -1},
        },
};

const Song vespers_song = {
    .name = "vespers",
    .scale = "a b c d e f g bb",
    .beats_per_minute = 48,
    .beats_per_bar = 2,
    .hall_seconds = 4.5,
    .sections = {&chant, &chorale, &clerestory, &amen},
};

// The first mask: G sharp minor, as far from the title's key as can be, in 9/8. Its tune begins as
// the title's theme upside down; then the choir has the theme itself, with its major chords soured.
#include "instruments.h"
#include "scores.h"

static const Player host = {&choir, .low = "g#3", .db = 0.5, .hall = 0.6, .wide = true};
static const Player soloist = {&harpsichord, .db = -1, .pan = 0.15, .hall = 0.35};
static const Player pipes = {&full_organ, .db = -1, .pan = -0.15, .hall = 0.5};
static const Player chimes = {&handbell, .db = -3, .pan = 0.35, .hall = 0.5};
static const Player rim = {&glass, .db = -3, .pan = -0.2, .hall = 0.8, .echo = 0.25};
static const Player continuo = {&harpsichord, .low = "d#3", .db = -6, .pan = -0.4, .hall = 0.25};
static const Player knell = {&bell, .db = -6, .pan = 0.3, .hall = 0.7};
static const Player low_end = {&bass, .low = "f#1", .db = -3.5};
static const Player bass_drum = {&kick, .db = -5};
static const Player side_drum = {&snare, .db = -8, .hall = 0.35};
static const Player kettles = {&timpani, .low = "e2", .db = -5, .pan = -0.15, .hall = 0.4};
static const Player rivets = {&tick, .low = "g#6", .db = -15, .pan = 0.5, .hall = 0.2};
static const Player crash = {&cymbal, .db = -13, .hall = 0.4, .wide = true};

#define MIRROR_CHORDS "G#m | G#m | E | D# | G#m | Bm | A | D#"
#define MIRROR                                                                                     \
    "d#5 - - - - d#5 g#4 - - | g4 - g#4 b4 - c#5 d#5 - - |"                                        \
    "e5 - - - - e5 b4 - g#4 | a#4 - b4 a#4 - g4 d#4 - - |"                                         \
    "d#5 - - - - d#5 g#5 - - | f#5 - e5 d5 - c#5 b4 - - |"                                         \
    "c#5 - e5 a5 - g#5 e5 - c#5 | d#5 g5 a#5"
#define THEME                                                                                      \
    "g#4 - g#4 | d#5 | e5 - d#5 | b4 - g4 | b4 c#5 d#5 | c#5 a4 f#4 | g#4 |"                       \
    "- - d#4 | g#4 - g#4 | e5 | g#5 - f#5 | d#5 - b4 | c#5 d#5 e5 | c5 - a4 |"                     \
    "a#4 | - d#5 g5"
#define WHIRL "8 5 1 8 5 3 10 8 5"
#define DRIVE "1 1 1 8 1 1 5 1 1"
#define STAMP "x . o x . . x . o"
#define CRACKS ". x . | . . . x . . . . x | . x . | . . . x . o x o x"
#define RIVETS "x o o x o o x o o"
#define CRASH "x | . | . | ."

static const Section waking = {
    .chords = "G#m | Em | G#m | D#",
    .lines =
        {
            {&knell, .notes = "g#3 | e4 | g#3 | d#4"},
            {&host, .notes = "*", .db = -5, .rise_db = 4},
            {&continuo, .notes = WHIRL},
            {&low_end, .notes = "1 - - - - 1 1 - -"},
            {&kettles, .notes = "1 . . . . 1 1 . ."},
            {&side_drum, .notes = ". | . | o o o | o o o x o o x x x"},
        },
};

static const Section gaze = {
    .chords = MIRROR_CHORDS,
    .lines =
        {
            {&soloist, .notes = MIRROR},
            {&chimes, .notes = MIRROR},
            {&continuo, .notes = WHIRL, .db = -1},
            {&low_end, .notes = DRIVE},
            {&bass_drum, .notes = STAMP},
            {&side_drum, .notes = CRACKS},
            {&rivets, .notes = RIVETS},
            {&crash, .notes = CRASH},
        },
};

static const Section command = {
    .chords = MIRROR_CHORDS,
    .lines =
        {
            {&pipes, .notes = MIRROR},
            {&chimes, .notes = MIRROR, .octave = 1, .db = -4},
            {&host, .notes = "*", .db = -7},
            {&continuo, .notes = WHIRL},
            {&low_end, .notes = DRIVE},
            {&bass_drum, .notes = STAMP},
            {&kettles, .notes = "1 . 5", .db = -3},
            {&side_drum, .notes = CRACKS},
            {&rivets, .notes = RIVETS},
            {&crash, .notes = CRASH},
        },
};

static const Section whisper = {
    .chords = "G#m | G#m | Em | Em | Cm | Cm | D#sus | D#",
    .lines =
        {
            {&rim, .notes = "g#5 - g#5 | d#6 | e6 - d#6 | b5 - g5 | c5 - c5 | g5 | g#5 - a#5 | g5"},
            {&soloist,
             .notes = ". | . . . d#4 - d#4 g#3 - - | . | . . . b3 - b3 e3 - - | . |"
                      ". . . g4 - g4 c4 - - | . | .",
             .db = -2},
            {&low_end, .notes = "1", .db = -6},
            {&bass_drum, .notes = "x o . . . . . . .", .db = -2},
            {&rivets, .notes = RIVETS, .db = -3},
            {&kettles, .notes = ". | . | . | . | . | . | 1 1 1 | 1 1 1 1 1 1 1 1 1", .db = -4},
        },
};

static const Section every_face = {
    .chords = "G#m | G#m | Em | Em | B | F#m | G#m | G#m | C#m | C#m | G#m | G#m | A |"
              "Am | D#sus | D#",
    .lines =
        {
            {&host, .notes = THEME},
            {&pipes, .notes = THEME, .octave = -1, .db = -2},
            {&chimes, .notes = THEME, .db = -3},
            {&continuo, .notes = WHIRL},
            {&low_end, .notes = "1 - 1 1 - 1 8 - 5"},
            {&kettles, .notes = "1 . . | 1 . 1"},
            {&bass_drum, .notes = "x . x"},
            {&side_drum, .notes = ". | x . . | . | x . . . . o x o x"},
            {&crash, .notes = CRASH},
        },
};

static const Section cracking = {
    .chords = "G#m | A | Bm | D#",
    .lines =
        {
            {&soloist, .notes = "8 10 12 8 10 12 8 10 12", .octave = -1},
            {&host, .notes = "*", .db = -4, .rise_db = 5},
            {&knell, .notes = "g#3 | a3 | b3 | d#4"},
            {&low_end, .notes = DRIVE},
            {&bass_drum, .notes = "x x x"},
            {&side_drum, .notes = RIVETS, .rise_db = 8},
        },
};

const Song mask_song = {
    .name = "mask",
    .scale = "g# a# b c# d# e f# g",
    .beats_per_minute = 138,
    .beats_per_bar = 3,
    .hall_seconds = 2.4,
    .sections = {&waking, &gaze, &command, &whisper, &every_face, &cracking, &command},
};

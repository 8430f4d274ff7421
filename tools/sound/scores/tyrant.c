// The boss fights: a toccata in D minor for organ and band. The title's theme returns at its heart.
#include "instruments.h"
#include "scores.h"

static const Player blade = {&lead, .db = -0.5, .pan = 0.1, .hall = 0.25, .echo = 0.15};
static const Player pipes = {&organ, .low = "a3", .db = -1, .pan = -0.25, .hall = 0.5};
static const Player trumpets = {&trumpet, .low = "a3", .pan = 0.2, .hall = 0.4};
static const Player court = {&choir, .low = "a3", .db = -5, .hall = 0.6, .wide = true};
static const Player violins = {&bowed_short, .low = "g3", .db = -7, .hall = 0.3, .wide = true};
static const Player guitars = {&guitar, .low = "d2", .db = -4.5, .hall = 0.08, .wide = true};
static const Player low_end = {&bass, .low = "f1", .db = -3};
static const Player bass_drum = {&kick, .db = -4};
static const Player side_drum = {&snare, .db = -5, .hall = 0.25};
static const Player hats = {&hat, .db = -15, .pan = 0.35};
static const Player kettles = {&timpani, .low = "f2", .db = -6, .pan = -0.15, .hall = 0.4};
static const Player crash = {&cymbal, .db = -12, .hall = 0.3, .wide = true};

#define DUEL_CHORDS "Dm | Dm | Eb | Dm | Dm | Bb | Gm | A"
#define DUEL                                                                                       \
    "d5 . d5 a4 d5 e5 f5 - | e5 f5 e5 d5 a5 - - - | g5 . g5 eb5 bb4 eb5 g5 - |"                    \
    "f5 g5 f5 e5 d5 - a4 - | d5 . d5 a4 d5 e5 f5 a5 | bb5 - - a5 f5 - d5 f5 |"                     \
    "g5 a5 bb5 a5 g5 f5 e5 d5 | c#5 e5 a5 -"
#define DUEL_BELOW                                                                                 \
    "f4 . f4 f4 a4 c5 d5 - | c5 d5 c5 a4 f5 - - - | eb5 . eb5 bb4 g4 bb4 eb5 - |"                  \
    "d5 e5 d5 c5 a4 - f4 - | f4 . f4 f4 a4 c5 d5 f5 | f5 - - f5 d5 - bb4 d5 |"                     \
    "bb4 c5 d5 c5 bb4 a4 g4 f4 | e4 a4 c#5 -"
#define CHASE_CHORDS "Gm | C | F | Bb | Eb | A | Dm | A"
#define CHASE                                                                                      \
    "bb5 - - g5 d5 g5 bb5 a5 | g5 - - e5 c5 e5 g5 bb5 | a5 - - f5 c5 f5 a5 g5 |"                   \
    "f5 - - d5 bb4 d5 f5 a5 | g5 - - eb5 bb4 eb5 g5 f5 | e5 - - c#5 a4 c#5 e5 g5 |"                \
    "f5 e5 d5 e5 f5 g5 a5 d5 | c#5 - a4 ."
#define THRONE                                                                                     \
    "d4 - - d4 | a4 | bb4 - - a4 | f4 d4 | f4 - g4 a4 | g4 - e4 c4 | d4 | - a3 |"                  \
    "d4 - - d4 | bb4 | d5 - - c5 | a4 f4 | g4 - a4 bb4 | g4 eb4 | e4 | a4 c#5"

#define CHUG "1 . 1 1 1 . 1 1 1 . 1 1 1 - 1 ."
#define RUN "1 1 1 8 1 1 8 1"
#define TOCCATA "8 5 3 5 8 5 3 5 10 8 5 8 10 8 5 3"
#define BACKBEAT ". x . x | . x . x | . x . x | . . . . x . . o x o x o x x x x"
#define DOUBLE_KICK "x . o o x . o o x . o o x . o o"

static const Section challenge = {
    .chords = "Dm | Eb | Dm | A",
    .lines =
        {
            {&pipes, .notes = TOCCATA, .db = -1},
            {&guitars, .notes = "1 - - 1 - - 1 -"},
            {&low_end, .notes = "1 - - 1 - - 1 -"},
            {&kettles, .notes = "1 . . 1 . . 1 ."},
            {&side_drum, .notes = ". | . | o o o o o o o o | x o o o x o o o x o x o x x x x"},
            {&crash, .notes = "x | x | x | ."},
        },
};

static const Section duel = {
    .chords = DUEL_CHORDS,
    .lines =
        {
            {&blade, .notes = DUEL},
            {&pipes, .notes = "* - . * - . * .", .db = -11},
            {&guitars, .notes = CHUG},
            {&low_end, .notes = RUN},
            {&bass_drum, .notes = "x . . x x x . ."},
            {&side_drum, .notes = BACKBEAT},
            {&hats, .notes = "x o x o x o x o"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section riposte = {
    .chords = DUEL_CHORDS,
    .lines =
        {
            {&blade, .notes = DUEL},
            {&trumpets, .notes = DUEL_BELOW, .db = -4},
            {&court, .notes = "*", .db = -2},
            {&guitars, .notes = CHUG},
            {&low_end, .notes = RUN},
            {&bass_drum, .notes = DOUBLE_KICK},
            {&side_drum, .notes = BACKBEAT},
            {&hats, .notes = "x o x o x o x o"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section chase = {
    .chords = CHASE_CHORDS,
    .lines =
        {
            {&pipes, .notes = CHASE},
            {&trumpets, .notes = "* . . * . . . .", .db = -7},
            {&guitars, .notes = "1 - - 1 - - 1 1"},
            {&low_end, .notes = "1 1 3 1 5 1 8 5"},
            {&bass_drum, .notes = "x . . x . . x ."},
            {&side_drum, .notes = BACKBEAT},
            {&hats, .notes = "o x o x o x o x"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section throne = {
    .chords = "Dm | Dm | Bb | Bb | F | C | Dm | Dm | Gm | Gm | Dm | Dm | Eb | Eb | Asus | A",
    .lines =
        {
            {&trumpets, .notes = THRONE},
            {&pipes, .notes = THRONE, .octave = 1, .db = -6},
            {&court, .notes = "*"},
            {&violins, .notes = TOCCATA},
            {&guitars, .notes = "1", .db = -3},
            {&low_end, .notes = "1 - - 1 1 - 1 1"},
            {&kettles, .notes = "1 | . . 1 1", .db = -2},
            {&bass_drum, .notes = "x . . x . . . ."},
            {&side_drum,
             .notes = ". x | . x | . x | . x | . x | . x | . x | o . o o x . o o x o x o x x x x"},
            {&hats, .notes = "x o x o"},
            {&crash, .notes = "x | . | . | ."},
        },
};

static const Section last_stand = {
    .chords = CHASE_CHORDS,
    .lines =
        {
            {&blade, .notes = CHASE},
            {&pipes, .notes = CHASE, .octave = -1, .db = -3},
            {&court, .notes = "*"},
            {&violins, .notes = TOCCATA, .db = -1},
            {&guitars, .notes = CHUG},
            {&low_end, .notes = "1 1 3 1 5 1 8 5"},
            {&bass_drum, .notes = DOUBLE_KICK},
            {&side_drum, .notes = BACKBEAT},
            {&hats, .notes = "o x o x o x o x"},
            {&crash, .notes = "x | ."},
        },
};

const Song tyrant_song = {
    .name = "tyrant",
    .scale = "d e f g a bb c",
    .beats_per_minute = 168,
    .beats_per_bar = 4,
    .hall_seconds = 2,
    .sections = {&challenge, &duel, &riposte, &chase, &throne, &riposte, &last_stand},
};

// The orrery: a toccata in F sharp minor and 7/8, counted two, two and three, for harpsichord and
// bells. A beat here is an eighth note.
#include "instruments.h"
#include "scores.h"

static const Player chimes = {&handbell, .pan = 0.15, .hall = 0.4};
static const Player soloist = {&harpsichord, .db = -1, .pan = -0.15, .hall = 0.3};
static const Player gears = {&harpsichord, .low = "c#3", .db = -5, .pan = -0.4, .hall = 0.2};
static const Player pinions = {&celesta, .low = "c#5", .db = -7, .pan = 0.5, .hall = 0.4};
static const Player spheres = {&choir, .low = "a3", .db = -1, .hall = 0.6, .wide = true};
static const Player rim = {&glass, .db = -4, .pan = 0.25, .hall = 0.6};
static const Player mainspring = {&bass, .low = "f#1", .db = -4};
static const Player pendulum = {&kick, .db = -6};
static const Player ticks = {&tick, .low = "c#7", .db = -14, .pan = 0.45, .hall = 0.1};
static const Player tocks = {&woodblock, .low = "f#5", .db = -11, .pan = -0.3, .hall = 0.3};
static const Player hours = {&bell, .db = -7, .pan = -0.3, .hall = 0.6};

#define TUNE_CHORDS "F#m | F#m | D | E | F#m | A | Bm | C#"
#define TUNE                                                                                       \
    "f#5 - c#5 - f#5 g#5 a5 | g#5 - f#5 - c#5 - - | f#5 - d5 - f#5 g#5 a5 |"                       \
    "b5 - g#5 - e5 - - | a5 - f#5 - a5 b5 c#6 | e6 - c#6 - a5 b5 c#6 |"                            \
    "d6 c#6 b5 a5 f#5 g#5 a5 | g#5 - e#5 - c#5 - -"
#define ORBIT_CHORDS "D | A | Em | Bm | G | D | C#sus | C#"
#define ORBIT                                                                                      \
    "a4 - - - d5 - - | c#5 - - - e5 - - | g5 - - - f#5 e5 - | d5 - - - b4 - - |"                   \
    "b4 - - - d5 - g5 | f#5 - - - a5 - - | g#5 - - - f#5 - - | e#5 - - - . . ."
#define SLOW_GEAR "1 5 8 5 10 8 5"
#define FAST_GEAR "1 5 8 5 1 5 8 5 3 5 8 10 8 5"
#define SPRING "1 . 1 . 1 8 5"
#define SWING "x . o . x . ."
#define TICKS "x o x o x o o"
#define TOCKS ". . x . . . x | . . x . . o x"

static const Section winding = {
    .chords = "F#m | F#m | D | C#",
    .lines =
        {
            {&hours, .notes = "f#4 | . | . | c#4"},
            {&gears, .notes = SLOW_GEAR},
            {&mainspring, .notes = SPRING, .db = -1, .rise_db = 5},
            {&ticks, .notes = TICKS},
            {&tocks, .notes = TOCKS},
        },
};

static const Section going = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&soloist, .notes = TUNE},
            {&gears, .notes = SLOW_GEAR, .db = -1},
            {&mainspring, .notes = SPRING},
            {&pendulum, .notes = SWING},
            {&ticks, .notes = TICKS},
        },
};

static const Section striking = {
    .chords = TUNE_CHORDS,
    .lines =
        {
            {&chimes, .notes = TUNE},
            {&soloist, .notes = TUNE, .octave = -1, .db = -3},
            {&gears, .notes = FAST_GEAR},
            {&spheres, .notes = "*", .db = -10},
            {&mainspring, .notes = SPRING},
            {&pendulum, .notes = SWING},
            {&ticks, .notes = TICKS},
            {&tocks, .notes = TOCKS},
        },
};

static const Section planets = {
    .chords = ORBIT_CHORDS,
    .lines =
        {
            {&rim, .notes = ORBIT, .db = 2},
            {&pinions, .notes = SLOW_GEAR},
            {&mainspring, .notes = "1", .db = -5},
            {&hours, .notes = "d4 | . | e4 | . | g3 | . | c#4 | ."},
            {&ticks, .notes = "x . o . x . .", .db = -2},
        },
};

static const Section conjunction = {
    .chords = ORBIT_CHORDS,
    .lines =
        {
            {&spheres, .notes = ORBIT},
            {&rim, .notes = ORBIT, .octave = 1, .db = -6},
            {&gears, .notes = FAST_GEAR},
            {&mainspring, .notes = "1 - - - 5 - 8"},
            {&pendulum, .notes = "x . . . x . ."},
            {&ticks, .notes = TICKS},
            {&tocks, .notes = TOCKS},
        },
};

// The tune's first bar chases itself up the scale.
static const Section escapement = {
    .chords = "F#m | F#m | G | G | A | Bm | C#sus | C#",
    .lines =
        {
            {&soloist, .notes =
                           "f#4 - c#4 - f#4 g#4 a4 | . | g4 - d4 - g4 a4 b4 | . |"
                           "a4 - e4 - a4 b4 c#5 | b4 - f#4 - b4 c#5 d5 | c#5 - g#4 - c#5 f#5 g#5 |"
                           "e#5 c#5 g#4 c#5 e#5 g#5 c#6"},
            {&chimes,
             .notes = ". | f#5 - c#5 - f#5 g#5 a5 | . | g5 - d5 - g5 a5 b5 | a5 | b5 | c#6 | .",
             .db = -2},
            {&mainspring, .notes = "1 1 1 1 1 1 1", .rise_db = 4},
            {&pendulum, .notes = SWING, .rise_db = 4},
            {&ticks, .notes = "x o o o x o o o x o o o x o"},
            {&tocks, .notes = "x . x . x . ."},
        },
};

const Song clockwork_song = {
    .name = "clockwork",
    .scale = "f# g# a b c# d e",
    .beats_per_minute = 296,
    .beats_per_bar = 7,
    .hall_seconds = 1.8,
    .sections = {&winding, &going, &striking, &planets, &conjunction, &escapement, &striking},
};

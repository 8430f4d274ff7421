// The sequencer. A song is a list of sections; a section is chords, and a line for each player.
// A line is a phrase (see notation.h) that repeats until the chords end. Its words are:
//   c#4             that note
//   1 3 5 8 10 12   that degree of the chord, whose root lies in the octave from the player's `low`
//   *               the whole chord, folded into that octave so that its voices barely move
//   x o             a hard or a soft stroke on the player's `low`
#pragma once
#include "master.h"
#include "synth.h"

typedef struct {
    const Patch *patch;
    const char *low;
    double db;   // the loudness of the player's loudest passage, against the other players'
    double pan;  // -1 is left and 1 is right
    double hall; // the share sent to the reverberation
    double echo; // the level of the repeats, three quarters of a beat apart
    bool wide;   // plays a separate take to each side
} Player;

typedef struct {
    const Player *player;
    const char *notes;
    int octave;
    double db;
    double rise_db; // a crescendo over the section, ending at `db`
} Line;

enum { SECTION_LINES = 14, SONG_SECTIONS = 10 };

typedef struct {
    const char *chords;
    Line lines[SECTION_LINES];
} Section;

typedef struct {
    const char *name;
    const char *scale;
    double beats_per_minute;
    int beats_per_bar;
    double hall_seconds;
    const Section *sections[SONG_SECTIONS];
} Song;

// Renders a seamless stereo loop. A wrong note is an error that names its section, line and bar.
bool song_render(Mix *out, const Song *song, Error *error);

// Chords, and the check that keeps wrong notes out of a score.
#pragma once
#include "notation.h"

// A bit for each of the twelve pitch classes, C lowest.
typedef unsigned PitchSet;

enum { CHORD_TONES = 3 };

typedef struct {
    double at, length; // in bars
    int root;          // a pitch class
    int intervals[CHORD_TONES];
    PitchSet tones;
} Chord;

typedef struct {
    Chord chords[PHRASE_MAX_WORDS];
    int count;
    int bars;
    PitchSet scale;
} Harmony;

// `chords` is a phrase of names such as "Eb", "Dm" and "Asus". `scale` is "d e f g a bb c".
bool harmony_read(Harmony *out, const char *chords, const char *scale, int beats, Error *error);

const Chord *harmony_chord_at(const Harmony *harmony, double bar);

// A note outside its chord must be in the scale, and may not linger a semitone from the chord.
bool harmony_check(const Harmony *harmony, int key, Word word, Error *error);

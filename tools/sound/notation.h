// How tunes, chords and drum patterns are written: "d4 - - a4 | f4 e4 d4 .".
// Bars are parted by '|', and the words of a bar share its time equally. '-' lengthens the word
// before it, even across a bar line, and '.' is a rest.
#pragma once
#include "core/error.h"

enum { PHRASE_MAX_WORDS = 256, OCTAVE = 12, CONCERT_A = 69, COMMON_TIME = 4 };

typedef struct {
    char text[8];
    double at, length; // in bars
} Word;

typedef struct {
    Word words[PHRASE_MAX_WORDS];
    int count;
    int bars;
} Phrase;

// A bar has 24 ticks for each of its `beats`, and its words must share them evenly. That catches
// most dropped and doubled words.
bool phrase_read(Phrase *out, const char *text, int beats, Error *error);

// Reads a letter in either case and a '#' or 'b', and steps over them. Gives semitones above C,
// or -1 if there is no note's letter.
int pitch_class_read(const char **cursor);

// The MIDI number of a name such as "c#4" or "bb2".
bool key_read(int *out, const char *name, Error *error);

// The key's frequency over that of concert A.
double key_pitch(int key);

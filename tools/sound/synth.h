// The synthesiser behind both effects and instruments. A patch is a stack of layers, and a layer
// is a wave through a filter under an envelope. A field left out does nothing.
#pragma once
#include "core/random.h"
#include "dsp.h"

typedef enum {
    NO_WAVE,
    NOISE,
    GRIT, // `hz` random clicks a second
    SINE,
    SAW,
    SQUARE,
    IRON, // from here on, sums of partials: a struck plate,
    BELL,
    WIRE, // a plucked string,
    PIPE, // an organ
} Wave;

typedef struct {
    Wave wave;
    Pass pass;
    int unison;  // copies of the wave, detuned to either side
    int repeats; // times the layer sounds again, `gap` apart and each `fade_db` quieter
    bool held;   // holds for the length of the note
    double db;   // the layer's peak
    double at;   // seconds before it starts
    double attack, hold;
    double decay;           // seconds to die by 60 dB
    double hz;              // for an instrument, when it plays the A of 440 Hz
    double bend, bend_time; // pitch starts `bend` times as high, and settles on `hz`
    double vibrato;         // depth, as a share of the pitch
    double cutoff, q;
    double sweep, sweep_time; // the filter starts `sweep` times as high, and settles on `cutoff`
    double shake, shake_hz;   // depth and pace of random swings in level
    double drive;
    double gap, fade_db;
} Layer;

enum { PATCH_LAYERS = 9 };

typedef struct {
    Layer layers[PATCH_LAYERS];
} Patch;

typedef struct {
    double at, seconds;
    double pitch; // multiplies every layer's `hz`
    double db;
} Note;

void patch_play(Track out, const Patch *patch, Note note, Random *random);

// A seed that depends on the name alone, so that editing one sound never alters another.
Random random_named(const char *name);

// The signal-processing kit: a track of samples, oscillator shapes, a filter and a stone room.
// Times are seconds, frequencies hertz, and full scale is 1.
#pragma once
#include "core/base.h"
#include <math.h>

#define TAU (2 * M_PI)

typedef struct {
    double *samples;
    int count;
    int rate;
} Track;

// Silence. Ends the program if memory runs out.
Track track_make(double seconds, int rate);
void track_free(Track *track);
double track_peak(Track track);
void track_scale(Track track, double gain);

// Adds `source` from time `at`, dropping what falls past the end.
void track_mix(Track out, Track source, double at, double gain);

// Brings the peak to 1. Drive above 0 also rounds the peaks off, which thickens the sound.
void track_saturate(Track track, double drive);

static inline double gain_of_db(double db)
{
    return pow(10, db / 20);
}

static inline double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

// The tables leave a ratio out to mean "unchanged".
static inline double or_one(double ratio)
{
    return ratio > 0 ? ratio : 1;
}

// A sawtooth with its edge smoothed against aliasing. Phase and step are in cycles.
double saw_at(double phase, double step);

typedef enum { UNFILTERED, LOW, BAND, HIGH } Pass;

// A two-pole state-variable filter, which stays stable while it is retuned. Starts zeroed.
typedef struct {
    double slope, damping, scale;
    double band, low;
} Filter;

void filter_tune(Filter *filter, double hz, double q, int rate);
double filter_step(Filter *filter, Pass pass, double in);
void track_filter(Track track, Pass pass, double hz, double q);

// Adds the reverberation of `dry` to `out`, dying by 60 dB in `seconds`. Sides 0 and 1 hear
// different echoes, for stereo.
void room_add(Track out, Track dry, double seconds, double gain, int side);

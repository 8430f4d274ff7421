// Decides when frames begin and how much time each one shows. It reads no clock itself.
// Frames reach the eye at even moments though the program wakes at uneven ones, so a frame that
// comes about on time is given exactly one period, and the difference is paid back gradually.
#pragma once
#include <stdbool.h>

typedef struct {
    int refresh_hertz;
    int limit_hertz; // 0 for none
    bool vsync;
} Pace;

typedef struct {
    double last_start, deadline;
    double seconds_owed; // that have passed but not been shown
} Pacer;

// After a wait that the game should not feel, such as a pause or a load.
Pacer pacer_from(double now);

// Returns the seconds that a frame beginning now should show.
double pacer_begin_frame(Pacer *pacer, Pace pace, double now);

// The moment on the wall clock up to which frames have been given their time, or have lost it.
double pacer_shown_until(const Pacer *pacer);

// Returns the moment to sleep until, which may be past.
double pacer_end_frame(Pacer *pacer, Pace pace, double now);

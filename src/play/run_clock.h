// The wall clock beside a run's own: its real time, and the part of that in which the game stood
// still. A pause counts, and so does any stall that the game did not make up. It reads no clock
// itself; times are in seconds.
#pragma once
#include "store/replay.h"

// Starts zeroed.
typedef struct {
    RealTime real;
    bool begun, paused;
    double began_at, paused_at;
    bool in_step; // the game's clock has run with the wall's since `lag` was taken
    double lag;
} RunClock;

// At each step. `game_seconds` is what the game has been given to play by the moment
// `wall_seconds`.
void run_clock_step(RunClock *clock, double game_seconds, double wall_seconds, double now);

// The game's clock has rightly stood still or jumped, as for a tally, a death or a rewind.
void run_clock_skip(RunClock *clock);

// Returns whether a pause has just begun.
bool run_clock_pause(RunClock *clock, bool paused, double now);

// Runs on tiny maps whose exits are in reach of the start: the usual one ahead, the secret one
// behind.
#pragma once
#include "store/track.h"

#define ONE_EXIT "#>X\n"
#define TWO_EXITS "Y>X\n"

// Alpha's secret exit leads by way of Secret to Bravo, and its usual one straight there.
extern const char *const secret_route[];

// Writes 1.map and so on, up to a NULL.
void write_maps(const Path *folder, const char *const *maps);

// Opens the folder afresh, as a new start of the game would.
void track_use_maps(Track *track, const Path *folder);
Track track_on(const char *const *maps, Path *folder);

// Takes that many tics over the level; a negative number leaves by the secret exit.
void track_leave(Track *track, int tics);

// A new attempt on the modern rules, with one such number for each level, up to a 0.
void track_run(Track *track, RunGoal goal, const int *tics);
#define RUN(track, goal, ...) track_run(track, goal, (const int[]){__VA_ARGS__, 0})

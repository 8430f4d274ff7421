// The reckoning at the end of a level, and of an episode.
#pragma once
#include "sim/world.h"

typedef struct {
    int kills, secrets, treasure; // in percent; 0 if the level has none
} Ratios;

typedef struct {
    int32_t tics; // of the attempt that finished it
    int seconds;  // at most 99 minutes, as the bonus counts them
    int par_seconds;
    Ratios ratios;
    int bonus;
    bool in_summary; // boss and secret floors are left out
} LevelResult;

LevelResult tally_level(const World *world, const Progression *progression);

typedef struct {
    int seconds;
    Ratios ratios; // the means
} Summary;

// The means are over `floors` levels, played or not; or, if that is 0, over those played.
Summary tally_summary(const LevelResult *results, int count, int floors);

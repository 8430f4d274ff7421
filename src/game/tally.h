// The reckoning at the end of a level, and of an episode.
#pragma once
#include "sim/world.h"

typedef struct {
    int kills, secrets, treasure; // in percent; 0 if the level has none
} Ratios;

// What there was none of to count, as bits. Files store them.
enum { LACKS_KILLS = 1, LACKS_SECRETS = 2, LACKS_TREASURE = 4 };
uint8_t tally_lacks(const World *world);

typedef struct {
    int32_t tics; // of the attempt that finished it
    int seconds;  // at most 99 minutes, as the bonus counts them
    int par_seconds;
    Ratios ratios;
    int bonus;
    bool in_summary; // boss and secret floors are left out
    uint8_t lacks;
} LevelResult;

// A jump does not, nor a victory under the classic rules.
bool tally_pays_bonus(const World *world);

LevelResult tally_level(const World *world, const Progression *progression);

typedef struct {
    int levels; // that were played, and count
    int seconds;
    Ratios ratios; // the means
    uint8_t lacks; // what none of those levels had
} Summary;

// The means are over `floors` levels, played or not; or, if that is 0, over those played. A
// level that had none of something is left out of that mean.
Summary tally_summary(const LevelResult *results, int count, int floors);

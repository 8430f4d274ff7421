// The bot playing a game from start to end: through deaths and floors, keeping figures, and
// recording a replay if one is wanted.
#pragma once
#include "bot/bot.h"
#include "game/scorecard.h"

enum { OUTING_PATIENCE_TICS = 15 * 60 * TICS_PER_SECOND, OUTING_MOST_FLOORS = 100 };

typedef struct {
    int level_number;
    int difficulty;
    int seed; // of the game and of the bot
    RunGoal goal;
    Manner manner;
} Outing;

// Over all the lives that were spent on it.
typedef struct {
    int level_number;
    Name name;
    bool won;
    int deaths;
    int health_lost;
    int blast_wounds; // the part of that which it brought on itself
    int attacks[WEAPON_SLOTS];
    int32_t tics;
    int32_t last_life_tics;
    Inventory left; // as the last life ended, like the two below
    Tally found, total;
} FloorReport;

typedef struct {
    bool finished; // it did not run out of lives, or of patience in one life
    int floor_count;
    FloorReport floors[OUTING_MOST_FLOORS];
} OutingReport;

// From a pistol start, under the set's usual rules and with no aids. `replay` may be NULL; if not,
// it needs freeing even after a failure. Losing is no failure.
bool outing_play(OutingReport *out, Buffer *replay, const LevelSet *set, Outing outing,
                 Error *error);

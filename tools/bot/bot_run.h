// The bot playing a game from start to end: through deaths and floors, keeping figures, and
// recording a replay if one is wanted.
#pragma once
#include "bot/bot.h"
#include "game/scorecard.h"

enum { BOT_RUN_PATIENCE_TICS = 15 * 60 * TICS_PER_SECOND, BOT_RUN_MOST_FLOORS = 100 };

typedef struct {
    int level_number;
    int difficulty;
    int seed; // of the game and of the bot
    RunGoal goal;
    Manner manner;
} BotRun;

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

static inline bool floor_is_complete(const FloorReport *floor)
{
    return floor->found.kills >= floor->total.kills &&
           floor->found.secrets >= floor->total.secrets &&
           floor->found.treasure >= floor->total.treasure;
}

typedef struct {
    bool finished; // it did not run out of lives, or of patience in one life
    int floor_count;
    FloorReport floors[BOT_RUN_MOST_FLOORS];
} BotRunReport;

// From a pistol start, under the set's usual rules and with no aids. `replay` may be NULL; if not,
// it needs freeing even after a failure. Losing is no failure.
bool bot_run_play(BotRunReport *out, Buffer *replay, const LevelSet *set, BotRun run, Error *error);

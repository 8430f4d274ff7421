// A campaign in play: which level comes next, what is carried there, and what dying costs.
// Like the simulation, it depends on nothing but its setup and the commands that it is given.
#pragma once
#include "game/level_store.h"
#include "game/tally.h"

typedef enum {
    GAME_PLAYING,
    GAME_DIED,       // game_continue starts the level again
    GAME_LEVEL_DONE, // game_continue starts the next
    GAME_OVER,
    GAME_WON,
} GameState;

// Help that a run has had, as bits. Files store them, so new ones go at the end.
typedef enum {
    AID_SAVES = 1, // it was loaded from one
    AID_REWIND = 2,
    AID_GOD = 4,
    AID_AT = 8,
    AID_RELOAD = 16,
    AID_INSPECT = 32,
    AID_TAKEOVER = 64,     // it began as a replay
    AID_SLOW_MOTION = 128, // or a tic at a time
    AID_OVERLAY = 256,
    AID_TOOL = 512,        // it was made from text
    AID_RESTART = 1024,    // of a later level, at no cost
    AID_DIFFICULTY = 2048, // the same, on another difficulty
} Aid;

// Any player may use these. They bar a game from the records, but not from the scores.
enum { ORDINARY_AIDS = AID_SAVES | AID_RESTART | AID_DIFFICULTY | AID_INSPECT };

typedef struct {
    const LevelSet *set; // must outlive the game; a stored game has whichever it was opened with
    LevelStore *levels;
    uint32_t aids; // whoever gives one sets its bit
    Setup setup;
    GameState state;
    int level_number;
    Level level;
    World *world;
    Inventory entry; // as the level was entered
    int deaths;
    int raised_by;    // how far the difficulty is above the easiest that has been played
    int32_t run_tics; // every step played, deaths included
    LevelResult results[LEVEL_SET_MAX_LEVELS + 1]; // by level number, once finished
} Game;

// NULL on failure.
Game *game_start(const LevelSet *set, int level_number, Setup setup, Error *error);
Game *game_start_modified(const LevelSet *set, int level_number, Setup setup,
                          const Modifiers *modifiers, Error *error);

// The same on a level store, which it takes if it succeeds.
Game *game_open(LevelStore *levels, int level_number, Setup setup, Error *error);
void game_free(Game *game);

// The world that a level starts as in this game, with its modifiers. NULL on failure.
World *game_create_world(const Game *game, const Level *level, Inventory inventory, Error *error);

// Does nothing unless the state is GAME_PLAYING. A step that finishes the level adds its bonus.
void game_step(Game *game, Command command, Events *events);

// Goes on after a death or a finished level. On failure the game is as it was.
bool game_continue(Game *game, Error *error);

// Starts the level in play again, on any difficulty, as it was entered but at full health. It costs
// no life, so it is an aid. On failure the game is as it was.
bool game_replay_level(Game *game, int difficulty, Error *error);

// What its score counts as.
static inline int game_easiest_difficulty(const Game *game)
{
    return max_int(game->setup.difficulty - game->raised_by, 0);
}

// Whether it counts for the high scores, and for each floor's bests.
static inline bool game_is_fair(const Game *game)
{
    return !(game->aids & ~(uint32_t)ORDINARY_AIDS) && !game->levels->modifiers.text[0];
}

int game_levels_finished(const Game *game);

// Makes it a new game on the same levels. On failure it is as it was.
bool game_restart(Game *game, int level_number, Setup setup, Error *error);

// The level that follows when level `number` ends that way, or 0 if the campaign ends there. A
// level that the level store lacks is passed over.
int game_level_after(const LevelStore *levels, Rules rules, int number,
                     const Progression *progression, Outcome outcome);

// The same for the level in play, once it is finished.
int game_next_level(const Game *game);

// What the pack.txt of its maps says; NULL if its levels came in a file, and those maps are not
// here.
const Pack *game_pack_file(const Game *game);

// A level's links once a trigger has ended it with this Trigger.next_level, which may be 0.
Progression progression_with(Progression progression, int next_level);

// What the screen calls the level in play.
Name game_level_title(const Game *game);

Summary game_summary(const Game *game);

// Classic data plays the classic rules unless told otherwise, and everything else the modern ones.
Rules game_default_rules(const LevelSet *set);

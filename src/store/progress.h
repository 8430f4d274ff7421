// The player's best time, kills and secrets on each level and difficulty, from any game, all in one
// file. Each is the best of any visit. A level is known by what can change its play, so its bests
// follow it when a pack is moved or renumbered, and start afresh when it is redrawn.
#pragma once
#include "game/game.h"

#define PROGRESS_FILE "progress.ikprog" // in the player's folder

typedef struct {
    uint64_t level; // by progress_key
    int32_t tics;
    int kills, secrets;
    int all_kills, all_secrets;
} LevelBest;

// Starts zeroed, which is none.
typedef struct {
    LevelBest *list; // the last to be bettered comes last
    int count;
} Progress;

// A file that is not there has none, and so has one that fails.
bool progress_read(Progress *out, const char *home, Error *error);
void progress_free(Progress *progress);

uint64_t progress_key(const Level *level, int difficulty);

// All zero if it has never been finished.
LevelBest progress_find(const Progress *progress, uint64_t key);

enum { BEST_TIME = 1, BEST_KILLS = 2, BEST_SECRETS = 4 };

// Adds the level that the game has just finished to what the file holds now, and gives the bests
// that it beat; a first finish beats none. A file that fails is left as it is.
bool progress_enter(unsigned *beaten, const char *home, const Game *game, Error *error);

// True if it did, and then the message says so.
bool progress_set_aside_if_damaged(const char *home, Error *message);

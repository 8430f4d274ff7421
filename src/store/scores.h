// The high scores: the best ten games on each episode of each set of maps, all in one file.
#pragma once
#include "store/identity.h"

#define SCORES_FILE "high-scores.ikscore" // in the player's folder

enum { SCORES_PER_SET = 10, SCORES_MAX = 5000 };

typedef struct {
    Name player;
    Origin maps;
    int32_t points;
    int difficulty;
    int level_number; // where the game ended
    bool won;
} Score;

typedef struct {
    Score list[SCORES_MAX]; // the highest first
    int count;
} Scores;

// One table of ten: the games on those maps that ended on those levels.
typedef struct {
    Identity maps;
    int after_level, before_level; // each 0 for no bound
    bool may_span_episodes;        // so it pushes no score off
} ScoreTable;

// `pack` may be NULL, and then the whole set is shown as one table.
ScoreTable score_table_of(const Identity *maps, const Pack *pack, int episode);
Claim score_table_claims(const ScoreTable *table, const Score *score);

// A file that is not there has no scores, and so has one that fails.
bool scores_read(Scores *out, const char *path, Error *error);
bool scores_write(const Scores *scores, const char *path, Error *error);

// The place that it would take in the table, from 1; or 0 if it is too low.
int scores_place(const Scores *scores, const ScoreTable *table, int32_t points);

// False if the table is full.
bool scores_add(Scores *scores, const ScoreTable *table, const Score *score);

// Adds it to what the file holds now, which another copy of the game may have changed. Gives the
// table and its place there, even if they cannot be stored. A file that fails is left as it is.
bool scores_enter(Scores *out, int *place, const ScoreTable *table, const Score *score,
                  const char *path, Error *error);

// Gives another name to a score that was entered, and the table as it then is.
bool scores_sign(Scores *out, const Score *score, Name player, const char *path, Error *error);

// True if it did, and then the message says so.
bool scores_set_aside_if_damaged(const char *path, Error *message);

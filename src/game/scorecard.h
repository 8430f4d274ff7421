// What a run has come to, worked out by following its steps: splits, tallies and categories.
// The same code judges a run as it is played and a replay as it is verified.
#pragma once
#include "game/game.h"
#include "game/level_hashes.h"

// Files store both of these, so new ones go at the end.
typedef enum { GOAL_CAMPAIGN, GOAL_LEVEL } RunGoal;
typedef enum {
    CATEGORY_ANY,
    CATEGORY_EVERYTHING, // no enemy, secret or treasure was left on any level played
    CATEGORY_PACIFIST,   // no enemy was hit; a target is none
    CATEGORY_BLADE,      // no gun was fired
    CATEGORY_COUNT
} Category;

enum { AID_COUNT = 12 };

extern const char *const category_names[CATEGORY_COUNT + 1]; // ends in NULL
extern const char *const aid_names[AID_COUNT];               // by bit

// One stay in a level, with all its deaths.
typedef struct {
    int level_number;
    Name name;
    uint64_t hash;
    int32_t start_tics, end_tics; // on the run's clock
    Tally found, total;
    int deaths;
    bool finished;
    Outcome exit;   // OUTCOME_NONE until it is finished
    int next_level; // Trigger.next_level, if one ended it
    CourseHash course_hash;
    uint64_t arsenal;         // by level_arsenal_hash
    bool ballistic;           // the level or the player had something of the arsenal
    unsigned open_categories; // the scorecard's, at its end
} Leg;

// The moment that ruled a category out.
typedef struct {
    int leg_index;
    int32_t tics;
    Name culprit; // the enemy that was hit, or the gun that was fired
} Miss;

typedef struct {
    RunGoal goal;
    Leg *legs; // never empty
    int leg_count;
    unsigned open_categories; // bit c: nothing so far rules out Category c
    bool finished;
    Miss misses[CATEGORY_COUNT]; // of those that are not open
    int earlier_deaths;          // the game's, as the last leg began
} Scorecard;

// It is safe to free after a failure.
bool scorecard_start(Scorecard *out, const Game *game, RunGoal goal, Error *error);
void scorecard_free(Scorecard *card);

// After each step. `events` may be NULL only where the categories do not matter.
bool scorecard_follow(Scorecard *card, const Game *game, const Events *events, Error *error);

// After the game has gone back within the last leg, even from its end.
void scorecard_go_back(Scorecard *card, const Game *game);

static inline const Leg *scorecard_leg(const Scorecard *card)
{
    return &card->legs[card->leg_count - 1];
}

// Only a finished run has any.
static inline unsigned scorecard_categories(const Scorecard *card)
{
    return card->finished ? card->open_categories : 0;
}

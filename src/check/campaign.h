// What the checker remembers of a set as it goes from level to level: where each leads, and what
// can be carried into it. It holds no level, and works each thing out only when it is asked for.
#pragma once
#include "check/loadout.h"
#include "check/terrain.h"
#include "game/level_store.h"

enum { NO_LINK = -1, LINK_TO_THE_END = 0, MOST_LINKS = 16 };

typedef struct {
    bool known;
    bool reached, followed; // from the first level; and its own links too
    // A level's number, or one of the two values above: by Ending, and then as its triggers say.
    int next[MOST_LINKS];
} Links;

typedef struct {
    const LevelSet *set;
    Rules rules;
    LevelStore *levels;
    Links links[LEVEL_SET_MAX_LEVELS + 1];
    bool surveyed;
    Carry carries[DIFFICULTY_COUNT][LEVEL_SET_MAX_LEVELS + 1];
} Campaign;

// NULL on failure.
Campaign *campaign_open(const LevelSet *set, Rules rules, Error *error);
void campaign_close(Campaign *campaign);

// The level that follows, or LINK_TO_THE_END.
int campaign_next(const Campaign *campaign, int number, const Level *level, Ending ending);

// Lists the levels that its triggers name with "end LEVEL", each once. Returns their number.
int campaign_leaps(int out[MOST_LINKS - ENDING_COUNT], const Campaign *campaign, int number,
                   const Level *level);

// What the levels before it let a player bring to a level, which may be nothing: see carry_into.
bool campaign_carry(Carry *out, Campaign *campaign, int number, int difficulty, Error *error);

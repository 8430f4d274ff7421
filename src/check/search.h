// Whether a level can be finished, and how much can be found on the way. A hasty walk answers for
// most maps; for the rest, every order and direction of pushes that could do better is tried.
#pragma once
#include "check/walk.h"

typedef enum { VERDICT_NO, VERDICT_YES, VERDICT_UNKNOWN } Verdict;

typedef struct {
    Verdict finishes;
    // For each goal, the finishing run that finds most. With no such run, all are the hasty walk.
    Walk best[GOAL_COUNT];
    bool is_best[GOAL_COUNT]; // false if the search was cut short and a run might do better
} Findings;

// The player's start must be free. `effort` limits the search, in tiles looked at.
// findings_free is safe afterwards, even on failure.
bool search_level(Findings *out, const Terrain *terrain, int64_t effort, Error *error);
void findings_free(Findings *findings);

// Keeps what was found, but no longer claims that it is all there is.
void findings_cut_short(Findings *findings);

// Enough for any ordinary map, and in proportion to the size of a large one.
int64_t search_usual_effort(const Terrain *terrain);

// Whether a level can be finished, and how much can be found on the way. Yes takes a sure walk that
// does it, and no takes a whole search of the generous ones. Anything between is not known.
#pragma once
#include "check/search.h"

typedef enum { VERDICT_NO, VERDICT_YES, VERDICT_UNKNOWN } Verdict;

typedef struct {
    Verdict finishes;
    Finds sure;
    Hope limit;     // play can do no better
    bool cut_short; // by the limit on effort, and not by a doubt

    // If a generous walk finishes and no sure one does, the first move that sets it apart.
    bool has_doubt;
    Move doubt;
    bool doubt_is_apart;        // and not merely the likeliest
    bool needs_rounds_to_fight; // a sure walk finishes, but it takes the blade to do the fighting
    bool wades;                 // the sure walks cross floors that hurt
    bool depends_on_difficulty;
} Findings;

// The player's start must be free. findings_free is safe afterwards, even on failure.
bool verdict_reach(Findings *out, const Terrain *terrain, const Carry *carry, int64_t effort,
                   Error *error);
void findings_free(Findings *findings);

// Whether no run finds more of the goal than the best sure one.
static inline bool findings_are_best(const Findings *findings, Goal goal)
{
    return findings->sure.best[goal].found[goal] >= findings->limit.most[goal];
}

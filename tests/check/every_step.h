// A search of every single step that can be taken on a small scripted map, over a plain model of
// tiles. It knows nothing of the checker, and takes no short cut.
//
// Plain steps are those that surely work in play. Tricks are more than all that might: killing from
// anywhere, passing enemies, cutting corners, and being in any doorway as it is barred.
#pragma once
#include "check/random_script.h"
#include "level/level.h"

typedef struct {
    bool finishes, finishes_by_tricks;
    bool has_trap;      // plain steps lead to where no plain ones finish from
    bool has_sure_trap; // and no tricks either
    bool is_trap[SCRIPTED_HEIGHT][SCRIPTED_WIDTH]; // where the player can be in the first kind
    int most_kills, most_treasure;                 // of a plain finish
    int states;
} StepSearch;

// For a map of SCRIPT_PLAIN, under the modern rules.
StepSearch search_every_step(const Level *level);

// Searches the sure or the generous walks of a level for those that finish and find most. A hasty
// walk answers for most maps; for the rest, every order of moves that could do better is tried.
#pragma once
#include "check/hope.h"
#include "check/moves.h"

typedef struct {
    // For each goal, the finishing walk that finds most. With no such walk, all are the hasty one.
    Walk best[GOAL_COUNT];
    uint8_t endings;            // of all the walks
    Loadout left[ENDING_COUNT]; // see Walker
    Hope ceiling;               // no walk of any kind can do better
    Move *moves;                // of the first walk to finish, if the terms keep them
    int move_count;
    bool cut_short;
    int lost_at;                             // see Walker
    bool met_a_doubt, depends_on_difficulty; // see Walker
} Finds;

// The player's start must be free. finds_free is safe afterwards, even on failure.
bool search_walks(Finds *out, const Terrain *terrain, Terms terms, Error *error);
void finds_free(Finds *finds);

// Whether no generous walk goes on from this one to any ending; false too if that is not known.
// `before` is an earlier walk that is taken to finish. This uses up the walk, whose spots must
// still be freed, and adds to `work`.
bool search_dead_end(bool *out, int64_t *work, const Terrain *terrain, Terms terms, Walk *walk,
                     const Walk *before, Error *error);

// Enough for any ordinary map, and in proportion to the size of a large one.
int64_t search_usual_effort(const Terrain *terrain);

// The edge of a walk's reach where it meets what is scripted, and taking the walk past it. Reach is
// all that the player can get to and come back from, so it takes in what lies beyond a teleport
// only if there is a way back.
#pragma once
#include "check/moves.h"

// For the flood, where either tile is scripted: whether the step is free. It notes the rest.
bool frontier_lets_by(Walker *walker, const Walk *walk, int tile, int side);

// Notes that something has changed on the tile.
void frontier_revisit(Walker *walker, const Walk *walk, int tile);

// Extends the reach as far as it goes with no deed done.
void frontier_widen(Walker *walker, Walk *walk);

// The same, and does every deed that is no choice.
void frontier_advance(Walker *walker, Walk *walk);

// Adds the deeds that are left to the walker's moves.
void frontier_list(Walker *walker, const Walk *walk);

// The heaviest deed that a walk does without being asked.
static inline Weight frontier_appetite(const Walker *walker)
{
    return walker->terms.lazy ? WEIGHT_BULK : WEIGHT_SAFE;
}

// afar.c: wounds and kills the enemies that cannot be walked up to, or lists that as a choice.
// Returns whether it made any move.
bool afar_try(Walker *walker, Walk *walk, bool hasty);

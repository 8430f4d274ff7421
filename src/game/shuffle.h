// Lets a level's things trade places, for a modifier. Whatever the way through may depend on stays
// where it is: keys, weapons, treasure, bosses, any enemy that holds one of those, and all that
// triggers know.
//
// Replays depend on the order that a seed gives, so it can never change.
#pragma once
#include "level/level.h"

typedef struct {
    int difficulty; // only those that appear on it take part
    int seed;
} Shuffle;

// Only the kinds move. Each place keeps its direction, its patrol and all else.
void shuffle_enemies(Level *level, Shuffle shuffle);
void shuffle_supplies(Level *level, Shuffle shuffle);

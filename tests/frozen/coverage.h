// Which of the first release's enemies, items, weapons and projectiles some play has really used.
#pragma once
#include "sim/world.h"

// Files store kinds by number, and these are all that there were.
enum {
    FIRST_ENEMIES = 20,
    FIRST_ITEMS = 64,
    FIRST_WEAPONS = 8,
    FIRST_PROJECTILES = 6,
    FIRST_MISSILES = 5,
};

typedef struct {
    bool attacked[FIRST_ENEMIES], died[FIRST_ENEMIES];
    bool items[FIRST_ITEMS]; // a pickup was taken, or furniture stood in the level
    bool fired[FIRST_WEAPONS];
    bool projectiles[FIRST_PROJECTILES], missiles[FIRST_MISSILES];
} Coverage;

// After each step.
void coverage_follow(Coverage *coverage, const World *world, const Events *events);

// Adds a line for each thing that has not been used, and returns how many there are.
int coverage_list_gaps(const Coverage *coverage, Buffer *out);

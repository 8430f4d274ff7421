// Works out what killed the player. The simulation says only where the last blow came from, so the
// rest is read from the events round it, and from who was last seen to throw such a thing.
#pragma once
#include "sim/events.h"
#include "sim/world.h"

enum { KILLER_THROWS = 8 };

typedef struct {
    int projectile;
    int enemy; // its kind; NO_KIND for the player
} Throw;

// Starts zeroed.
typedef struct {
    char words[2 * DEFINITION_NAME_SIZE + 16]; // such as "a lobber's fire"; empty if it is unknown
    Throw throws[KILLER_THROWS];               // the latest of each projectile, newest first
    int throw_count;
    bool has_launcher;
    int launcher; // the kind of enemy that last launched a 1992 missile
} Killer;

void killer_step(Killer *killer, const World *world, const Events *events);

// Which enemies a walk can kill: those that it meets, can lure out, or has a clear shot at.
#pragma once
#include "check/search.h"

// Starts with the first two set and the rest zeroed.
typedef struct {
    const Terrain *terrain;
    const Walk *walk;
    bool *joined; // by tile: an enemy there could walk to the player
    bool *heard;  // by area: the player has made a noise in it
    int sight_tests;
    bool out_of_memory;
} Hunt;

// Unknown once too many enemies have needed a test of sight.
Verdict hunt_can_kill(Hunt *hunt, const Thing *enemy);
void hunt_free(Hunt *hunt);

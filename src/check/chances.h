// What shots and blasts might do, for generous walks. Nothing that play allows is left out, so each
// bound here comes from the simulation's own figures. All need sightlines_survey to have been run.
#pragma once
#include "check/moves.h"

// Tells `offer` of each move that might change the target, and whether it can do no harm but for
// the round that it costs. Stops when that returns true, and returns whether it did.
typedef bool ChanceOffer(void *context, const Move *move, bool is_harmless);
bool chances_list(Walker *walker, Walk *walk, int target, ChanceOffer *offer, void *context);

// Makes a MOVE_BURST: all that a blast anywhere in its tile could do.
void chances_burst(Walker *walker, Walk *walk, const Move *move);

// How an enemy might be got at, where it stands or anywhere that it can walk to.
typedef struct {
    int distance; // in tiles from where the player has been, if 2 or less; else 3
    bool bullets, blasts, impacts;
    int explosions; // that have gone off near it
    int strongest;  // of their blasts
    int tiles;      // that it can be on, which are left in the walker's queue
} Exposure;
Exposure chances_exposure(Walker *walker, const Walk *walk, int tile, bool roams);

bool chances_is_exposed(const Exposure *exposure);
bool chances_might_kill(const Walker *walker, const Walk *walk, const Thing *enemy,
                        const Exposure *exposure);

// The most damage that all rounds ever picked up could do to one enemy beyond arm's length.
int chances_firepower(const Content *content, const Loadout *loadout, Delivery delivery);

// An estimate of whether a player who starts afresh has ammunition and health enough. It is counted
// in rounds of the new game's gun or, if that has none, of the 1992 formula's.
#pragma once
#include "check/report.h"

typedef struct {
    const Content *content;
    int difficulty;
    int damage_per_round;
    int ammunition; // of those rounds
    int rounds[MOST_AMMUNITIONS];
    Loadout weapons;
    int fights, rounds_needed;
    int health;
} Supplies;

// What a new game starts with, and all that the walk picks up.
Supplies supplies_gather(const Terrain *terrain, const Walk *walk);

// What killing the enemy takes, and what it drops.
void supplies_add_fight(Supplies *supplies, const Thing *enemy);

// What the guns' rounds would do to enemies so many tiles off, by the same estimate.
int supplies_likely_damage(const Content *content, const Loadout *loadout, int distance);

// Fills in the prospects' figures, and warns of what is short.
void supplies_report(Report *report, Prospects *prospects, const Supplies *supplies);

// An estimate of whether a player who starts with a pistol has ammunition and health enough.
#pragma once
#include "check/report.h"
#include "content/content.h"

typedef struct {
    int difficulty;
    int damage_per_round;     // of the pistol
    int rounds[WEAPON_COUNT]; // by weapon_stock
    bool owns[WEAPON_COUNT];
    int fights, rounds_needed;
    int health;
} Supplies;

// What a new game starts with, and all that the walk picks up.
Supplies supplies_gather(const Terrain *terrain, const Walk *walk);

// What killing the enemy takes, and what it drops.
void supplies_add_fight(Supplies *supplies, const Thing *enemy);

// What the guns' rounds would do to enemies, by the same estimate.
int supplies_likely_damage(const Loadout *loadout, int difficulty);

// Fills in the prospects' figures, and warns of what is short.
void supplies_report(Report *report, Prospects *prospects, const Supplies *supplies);

// What a player has to spend on the way: weapons, their rounds and health.
#pragma once
#include "content/content.h"

// The classic guns are all the sidearm here, as they share their bullets and do the same damage.
typedef struct {
    int rounds[WEAPON_COUNT]; // more than can be carried, if pickups were left lying
    int fired[WEAPON_COUNT];
    int spare_bullets; // the rest of the clips left lying, less what passing over them may waste
    int health;
    uint32_t owned; // a bit for each Weapon
} Loadout;

// What a move takes.
typedef struct {
    int16_t rounds[WEAPON_COUNT];
    int16_t health;
} Cost;

// What a level can be begun with: surely, and at the very most.
typedef struct {
    Loadout sure, most;
} Carry;

Loadout loadout_of_new_game(void);
Carry carry_of_new_game(void);

// Takes what the thing is or drops; only so much as is sure to be had, unless `generous`.
void loadout_take_from(Loadout *loadout, const Thing *thing, bool generous);

// Forgets the pickups that were left lying.
void loadout_leave(Loadout *loadout);

bool loadout_can_pay(const Loadout *loadout, const Cost *cost);
void loadout_pay(Loadout *loadout, const Cost *cost);

static inline bool loadout_owns(const Loadout *loadout, Weapon weapon)
{
    return loadout->owned >> weapon & 1;
}

// None without the weapon.
static inline int loadout_shots(const Loadout *loadout, Weapon weapon)
{
    return loadout_owns(loadout, weapon) ? loadout->rounds[weapon] : 0;
}

// For a fight, in which the player can go back for the clips that were left lying.
int loadout_shots_in_a_fight(const Loadout *loadout, Weapon weapon);

bool loadout_has_launcher(const Loadout *loadout);
bool loadout_is_ballistic(const Loadout *loadout); // it has something of the arsenal
int loadout_explosives(const Loadout *loadout);

// Explosives count first, then launchers, then bullets.
bool loadout_is_better(const Loadout *loadout, const Loadout *other);

// Raises each figure to the other's. Returns whether any rose.
bool loadout_raise(Loadout *loadout, const Loadout *other);

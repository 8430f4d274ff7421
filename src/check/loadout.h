// What a player has to spend on the way: weapons, their rounds and health.
#pragma once
#include "check/traits.h"
#include "sim/world.h"

// Rounds are by kind of ammunition. It has no padding, so it can be hashed.
typedef struct {
    uint64_t owned;                   // a bit for each weapon
    int16_t rounds[MOST_AMMUNITIONS]; // more than can be carried, if pickups were left lying
    int16_t fired[MOST_AMMUNITIONS];
    int32_t spare; // the rest of the ranked ammunition left lying, less what passing may waste
    int16_t health;
    int16_t largest_pickup; // of the ranked ammunition
} Loadout;

// What a move takes.
typedef struct {
    int16_t rounds[MOST_AMMUNITIONS];
    int16_t health;
} Cost;

// What a level can be begun with: surely, and at the very most.
typedef struct {
    Loadout sure, most;
} Carry;

Loadout loadout_of_inventory(const Inventory *inventory);
Loadout loadout_of_new_game(const Content *content);
Carry carry_of_new_game(const Content *content);

// What was brought from another level, as it stands in one with this content; or else a new game's.
Carry carry_into(const Content *content, Carry brought);

// Takes what the thing is or drops; only so much as is sure to be had, unless `generous`.
void loadout_take_from(const Content *content, Loadout *loadout, const Thing *thing, bool generous);

// Forgets the pickups that were left lying.
void loadout_leave(const Content *content, Loadout *loadout);

Cost cost_of_a_round(const Content *content, int weapon);
bool loadout_can_pay(const Loadout *loadout, const Cost *cost);
void loadout_pay(Loadout *loadout, const Cost *cost);

static inline bool loadout_owns(const Loadout *loadout, int weapon)
{
    return loadout->owned >> weapon & 1;
}

// The next weapon that is owned, or NO_KIND. Begin with `after` as NO_KIND.
static inline int loadout_next(const Loadout *loadout, int after)
{
    for (int weapon = after + 1; weapon < MOST_WEAPONS && loadout->owned >> weapon; weapon++)
        if (loadout_owns(loadout, weapon))
            return weapon;
    return NO_KIND;
}

// None without the weapon.
static inline int loadout_shots(const Content *content, const Loadout *loadout, int weapon)
{
    return loadout_owns(loadout, weapon) ? loadout->rounds[weapon_def(content, weapon)->ammunition]
                                         : 0;
}

// Whether there are, or have been, rounds for the weapon.
static inline bool loadout_ever_loaded(const Content *content, const Loadout *loadout, int weapon)
{
    int kind = weapon_def(content, weapon)->ammunition;
    return loadout_owns(loadout, weapon) && (loadout->rounds[kind] || loadout->fired[kind]);
}

// For a fight, in which the player can go back for what was left lying.
int loadout_rounds_in_a_fight(const Loadout *loadout, int ammunition);

// The owned weapon that does most with a round of that ammunition; or NO_KIND.
int loadout_best(const Content *content, const Loadout *loadout, int ammunition, Delivery delivery);

bool loadout_delivers(const Content *content, const Loadout *loadout, Delivery delivery);
bool loadout_is_ballistic(const Loadout *loadout); // it has something of the arsenal
int loadout_blasts(const Content *content, const Loadout *loadout); // that it has rounds for

// Blasts count first, then weapons for them, then other rounds.
bool loadout_is_better(const Content *content, const Loadout *loadout, const Loadout *other);

// Raises each figure to the other's. Returns whether any rose.
bool loadout_raise(Loadout *loadout, const Loadout *other);

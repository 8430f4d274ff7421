// What a thing on a map means to the checker, as the rules' tables have it.
#pragma once
#include "content/content.h"
#include "level/level.h"

// Whether its rounds break cracked walls.
bool weapon_launches(Weapon weapon);
bool weapon_stabs(Weapon weapon);

Weapon weapon_blade(void);   // the one that needs no rounds
Weapon weapon_sidearm(void); // a new game's gun

// The weapon that stands for all those that share its rounds.
Weapon weapon_stock(Weapon weapon);

// The sidearm's rounds in the largest of its ammunition items, and in the first.
int largest_clip(void);
int usual_clip(void);

bool thing_can_be_killed(const Thing *thing); // for the tally
bool thing_is_dummy(const Thing *thing);      // it can be shot, but never moves or counts
bool thing_can_be_shot(const Thing *thing);   // either
bool thing_wins_by_dying(const Thing *thing);
bool thing_blocks(const Thing *thing);
bool thing_explodes(const Thing *thing);

// All that it takes to kill an enemy, and any that it releases.
int thing_hit_points(const Thing *enemy, int difficulty);

// The item that it is or drops, and that item's key.
const ItemDef *thing_gift(const Thing *thing);
Lock thing_key(const Thing *thing);
const char *thing_name(const Thing *thing);

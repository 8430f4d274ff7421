// What a thing on a map means to the checker, as the rules' tables have it.
#pragma once
#include "level/level.h"
#include "sim/weapon_defs.h"

// Whether its rounds break cracked walls.
bool weapon_launches(Weapon weapon);

bool thing_can_be_killed(const Thing *thing);
bool thing_wins_by_dying(const Thing *thing);
bool thing_blocks(const Thing *thing);
bool thing_is_launcher(const Thing *thing);
bool thing_explodes(const Thing *thing);

// The key that it is or drops.
Lock thing_key(const Thing *thing);
const char *thing_name(const Thing *thing);

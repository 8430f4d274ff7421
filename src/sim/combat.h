// The hitscan formulas of the 1992 game, as pure functions. Both rule sets use them unchanged.
// A `draw` is a fresh random number from 0 to 255, a `distance` is in tiles along the longer axis,
// and division rounds down. docs/combat.md has the odds that follow.
#pragma once
#include "core/base.h"

// An enemy's shot: one draw to hit and, if it does, another for the damage.
int combat_marksman_distance(int distance);
bool combat_enemy_hits(int distance, bool player_running, bool enemy_in_view, int draw);
int combat_enemy_damage(int distance, int draw);

// The player's guns. Only a long shot draws to hit; every hit then draws for the damage.
bool combat_is_long_shot(int distance);
bool combat_player_hits(int distance, int draw);
int combat_player_damage(int distance, int draw);

// At arm's length.
int combat_stab_damage(int draw);
bool combat_bite_hits(int draw);
int combat_bite_damage(int draw);

// What a blow of so much really takes from its victim.
int combat_damage_to_enemy(int damage, bool enemy_alerted);
int combat_damage_to_player(int damage, int difficulty, bool god_mode);

// The odds of a shot, found by putting every possible draw through the combat module.
#pragma once
#include "sim/world.h"

typedef enum { SHOOTER_ENEMY, SHOOTER_MARKSMAN, SHOOTER_PLAYER, SHOOTER_COUNT } Shooter;

// Only the shooter and the distance matter to the player's shot.
typedef struct {
    Shooter shooter;
    int distance;
    bool running, in_view;
    int difficulty;
    const Damage *damage; // NULL for the formula's
} Shot;

enum { ODDS_DRAWS = 256 };

typedef struct {
    int hits;         // of ODDS_DRAWS
    int total_damage; // over ODDS_DRAWS squared shots, misses included
    int max_damage;   // 0 if it cannot hit
} Odds;

Odds odds_of(Shot shot);

// Of a shot that this enemy fired now: all zero if it has no gun, or no line to the player.
Odds odds_of_enemy(const World *world, const Actor *actor);

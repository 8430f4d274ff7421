// Small worlds for tests: typed as text maps, or made from a seed.
#pragma once
#include "game/wander.h"

#define IDLE ((Command){0})
#define RUN ((Command){.forward = PACE_RUN})
#define FIRE ((Command){.buttons = BUTTON_FIRE})
#define USE ((Command){.buttons = BUTTON_USE})

static inline Rules only(Mend mend)
{
    return 1U << mend;
}

// A new game at difficulty 3, with steps of one tic.
World *world_of(const char *map, Rules rules);
World *world_of_level(const Level *level, Setup setup);

// Returns how many events of the type there were.
int play_counting(World *world, Command command, int steps, EventType type);
void play(World *world, Command command, int steps);

void stand_at(World *world, double x, double y, int degrees);

// For arranging what would take long to bring about by playing.
Actor *actor_of(World *world, int index);
Door *door_of(World *world, int index);

// Anything that a map can hold, in any place, sensible or not.
Level random_level(Random *random, int longest_side);

// The same with cracked walls, materials, sky, wind and the arsenal's things among the rest.
Level random_ballistic_level(Random *random, int longest_side);

// Read from random_scripted_map.
Level random_scripted_level(Random *random, int longest_side);

// Gives every tile one of a few heights, from the least to the most.
void raise_at_random(Level *level, Random *random);

// A large floor with few walls, doors and pushwalls, or none, so that sight carries far.
Level random_hall(Random *random, int longest_side);

// Every weapon, fully loaded, and the hourglass.
void arm_fully(World *world);

// A wander's command, with any of the eight weapons and bullet time.
Command wander_armed(Wander *wander, const World *world);

// Puts one in the pool, as if the player had just fired it.
Projectile *add_projectile(World *world, int kind, Point position, Point velocity);

// A modern world with the player fully armed, and this weapon in hand.
World *armed_world(const char *map, int weapon);

// Presses fire once, and plays until the weapon is at rest. Returns how many such events there
// were.
int fire_counting(World *world, EventType type);
void fire(World *world);

int hit_points_lost(World *world, int index);

// Small worlds for tests: typed as text maps, or made from a seed.
#pragma once
#include "core/random.h"
#include "sim/world.h"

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

// How fast the world is going, for pictures and sound. In bullet time it moves in only some steps,
// and is drawn part of the way through its latest move. Once the level has ended, time is normal.
#pragma once
#include "sim/world.h"

// From 0 to 1.
static inline float world_pace(const World *world)
{
    return world->outcome == OUTCOME_NONE ? 1 - (float)world->bullet_time.slowness / FULL_PACE : 1;
}

// In the last step.
static inline bool world_has_moved(const World *world)
{
    return !world->bullet_time.stood_still || world->outcome != OUTCOME_NONE;
}

// How far the picture is behind the world's latest move, in moves, when it is `lag` behind the last
// step. It can be a little ahead.
static inline float world_lag(const World *world, float lag)
{
    float owed = world->outcome == OUTCOME_NONE ? (float)world->bullet_time.owed / FULL_PACE : 0;
    return 1 - owed - (1 - lag) * world_pace(world);
}

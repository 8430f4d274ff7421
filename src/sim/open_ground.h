// Says in constant time that a rectangle of tiles is all open, so that a long line of sight need
// not be walked. It is a summed-area table of the tiles where a wall or door stands or ever could,
// made once from the level. It never changes, and is no part of a world's state.
#pragma once
#include "sim/world.h"

// The table has an entry for each corner of a tile: how many such tiles lie north-west of it.
static inline size_t open_ground_size(const World *world)
{
    return (size_t)(world->width + 1) * (size_t)(world->height + 1) * sizeof(int32_t);
}

// It follows the room for actors.
static inline size_t open_ground_offset(const World *world)
{
    return world->actors.offset + (size_t)world->actors.capacity * sizeof(Actor);
}

// Once the cells are in place, and again if anything but a step has put a wall among them.
void open_ground_survey(World *world);

// Whether every tile from one corner to the other is open for good. False says nothing.
static inline bool open_ground_covers(const World *world, Point corner, Point opposite)
{
    if (!world_contains(world, corner) || !world_contains(world, opposite))
        return false;
    const int32_t *sums = (const int32_t *)((const uint8_t *)world + open_ground_offset(world));
    const int32_t *north = &sums[min_int(corner.y, opposite.y) * (world->width + 1)];
    const int32_t *south = &sums[(max_int(corner.y, opposite.y) + 1) * (world->width + 1)];
    int west = min_int(corner.x, opposite.x);
    int east = max_int(corner.x, opposite.x) + 1;
    return south[east] - south[west] == north[east] - north[west];
}

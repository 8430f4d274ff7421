// The shapes of things, as rays meet them.
#pragma once
#include "sim/ray.h"

// From `low` up to but not including `high`.
typedef struct {
    Layer layer; // LAYER_NONE for no box
    Point low, high;
    Material material;
} Box;

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y &&
           point.y < box.high.y;
}

// What stands in a tile. There is at most one box, and it lies within the tile.
Box solid_in_tile(const World *world, Point tile);

// The same for what flies at a height, in units. All that it meets of a low wall, a ceiling or the
// wall over a door is of LAYER_WALLS. Nothing flies over a roof.
Box solid_at_height(const World *world, Point tile, int32_t height);

// The air in a tile that holds a height, in units. Under the sky it has no end.
typedef struct {
    int32_t floor, ceiling;
} Headroom;

Headroom headroom_at(const World *world, Point tile, int32_t height);

// LAYER_NONE if rays pass through it.
Layer actor_layer(const Content *content, const Actor *actor);
int32_t actor_radius(const Content *content, const Actor *actor);

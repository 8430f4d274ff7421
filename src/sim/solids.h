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

// LAYER_NONE if rays pass through it.
Layer actor_layer(const Content *content, const Actor *actor);
int32_t actor_radius(const Content *content, const Actor *actor);

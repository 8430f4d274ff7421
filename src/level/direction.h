// The eight ways that something on a tile can face.
#pragma once
#include "core/fixed.h"

// Anticlockwise from east, so a direction times 45 is its heading in degrees.
typedef enum {
    EAST,
    NORTH_EAST,
    NORTH,
    NORTH_WEST,
    WEST,
    SOUTH_WEST,
    SOUTH,
    SOUTH_EAST,
    NO_DIRECTION
} Direction;

extern const char *const direction_names[NO_DIRECTION + 1];

// One tile in each direction; nothing for NO_DIRECTION.
extern const Point direction_steps[NO_DIRECTION + 1];

static inline Direction direction_opposite(Direction direction)
{
    return direction == NO_DIRECTION ? NO_DIRECTION : (Direction)((direction + 4) % 8);
}

static inline Point tile_toward(Point tile, Direction direction)
{
    return point_add(tile, direction_steps[direction]);
}

// Distances, headings and straight lines through a world.
#pragma once
#include "sim/world.h"

int32_t length_between(Point from, Point to);

// To a 256th of a degree.
int32_t heading_between(Point from, Point to);

// The shorter turn from one heading to another; anticlockwise is positive.
int32_t turn_between(int32_t from, int32_t to);

Point point_along(Point from, int32_t heading, int32_t length);

typedef struct {
    int32_t ahead, right;
} Offset;

Offset offset_along(Point vector, int32_t heading);

// Walls, furniture and any door that is not fully open. Enemies are not counted.
bool tile_is_obstacle(const World *world, Point tile);

// Whether something of that radius can go straight there.
bool way_is_clear(const World *world, Point from, Point to, int32_t radius);

bool sight_is_clear(const World *world, Point from, Point to);

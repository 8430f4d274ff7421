// Integer geometry that gives the same answer on every machine.
// A tile is 65536 units, x east and y south. Angles are 256ths of a degree, 0 east and 90 north.
#pragma once
#include "core/base.h"

enum {
    TILE_UNITS = 65536,
    HALF_TILE = TILE_UNITS / 2,
    DEGREE = 256,
    QUARTER_TURN = 90 * DEGREE,
    HALF_TURN = 180 * DEGREE,
    FULL_TURN = 360 * DEGREE,
};

// A position in units, or a tile's column and row.
typedef struct {
    int32_t x, y;
} Point;

static_assert((-3 >> 1) == -2, "rounding down relies on an arithmetic shift");

static inline int32_t tile_coordinate(int32_t units)
{
    return units >> 16;
}

static inline Point tile_of(Point position)
{
    return (Point){tile_coordinate(position.x), tile_coordinate(position.y)};
}

static inline Point centre_of(Point tile)
{
    return (Point){tile.x * TILE_UNITS + HALF_TILE, tile.y * TILE_UNITS + HALF_TILE};
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_equals(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

// Exchanges x and y, so that a rule for one axis serves the other.
static inline Point point_transposed(Point point)
{
    return (Point){point.y, point.x};
}

// The larger of the differences on the two axes.
static inline int32_t point_distance(Point a, Point b)
{
    return max_int(max_int(a.x - b.x, b.x - a.x), max_int(a.y - b.y, b.y - a.y));
}

// A length times a sine or cosine, rounded to the nearest unit.
static inline int32_t fixed_scale(int32_t length, int32_t sine)
{
    return (int32_t)(((int64_t)length * sine + 32768) >> 16);
}

// Scaled by 65536. Whole degrees give the 1992 values, and the rest lie on a line between them.
int32_t fixed_sin(int32_t angle);
int32_t fixed_cos(int32_t angle);

// The angle from one position to another, rounded down to a whole degree.
int32_t fixed_bearing(Point from, Point to);

static inline int64_t point_dot(Point a, Point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t point_cross(Point a, Point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// Rounds toward zero, so that whatever keeps slowing comes to rest.
static inline Point point_percent(Point vector, int percent)
{
    return (Point){(int32_t)((int64_t)vector.x * percent / 100),
                   (int32_t)((int64_t)vector.y * percent / 100)};
}

// Rounded down.
int32_t square_root(int64_t value);

// As the crow flies.
static inline int32_t point_length(Point vector)
{
    return square_root(point_dot(vector, vector));
}

// To the nearest unit. A vector of no length stays so.
Point point_with_length(Point vector, int32_t length);
Point point_toward(int32_t angle, int32_t length);

// Points on a picture, in pixels, x to the right and y down; and the arithmetic of blending.
#pragma once
#include <math.h>

#define FULL_TURN 6.2831853F

typedef struct {
    float x, y;
} Point;

static inline float point_length(Point p)
{
    return sqrtf(p.x * p.x + p.y * p.y);
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline float point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

// Clockwise on the picture, about the origin.
static inline Point point_turned(Point p, float turns)
{
    float sine = sinf(turns * FULL_TURN), cosine = cosf(turns * FULL_TURN);
    return (Point){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

static inline float within_unit(float value)
{
    if (value < 0)
        return 0;
    return value > 1 ? 1 : value;
}

static inline float between(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
static inline float eased(float from, float to, float value)
{
    float t = within_unit((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline float fraction_of(float value)
{
    return value - floorf(value);
}

// A sine wave that repeats whenever `turns` grows by 1.
static inline float wave(float turns)
{
    return sinf(turns * FULL_TURN);
}

// Points, directions and placements in 3D. x is right, y is up and z is toward the viewer.
// Lengths are pixels of the finished picture and angles are degrees.
#pragma once
#include <math.h>

typedef struct {
    float x, y, z;
} Vec;

// A rigid placement with one scale: where an object's origin is and which way its axes point.
typedef struct {
    Vec origin;
    Vec right, up, front; // unit length
    float scale;
} Space;

static inline float radians(float degrees)
{
    return degrees * (float)(M_PI / 180);
}

// Unlike fminf and fmaxf, these two compile to one instruction.
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float limited(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

static inline Vec vec(float x, float y, float z)
{
    return (Vec){x, y, z};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec vec_scale(Vec a, float factor)
{
    return vec(a.x * factor, a.y * factor, a.z * factor);
}

// The point reached from `from` after `distance` steps of `direction`.
static inline Vec vec_along(Vec from, Vec direction, float distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

static inline Vec vec_mix(Vec a, Vec b, float share_of_b)
{
    return vec_along(a, vec_sub(b, a), share_of_b);
}

static inline float vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec vec_cross(Vec a, Vec b)
{
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vec_length(Vec a)
{
    return sqrtf(vec_dot(a, a));
}

// The zero vector gives "up".
static inline Vec vec_unit(Vec a)
{
    float length = vec_length(a);
    return length > 1e-6F ? vec_scale(a, 1 / length) : vec(0, 1, 0);
}

// A point on a level circle round the y axis: 0 degrees is the front and 90 the right.
static inline Vec vec_around(float degrees, float radius, float y)
{
    return vec(sinf(radians(degrees)) * radius, y, cosf(radians(degrees)) * radius);
}

static inline Vec space_direction(const Space *space, Vec local)
{
    Vec sum = vec_along(vec_scale(space->right, local.x), space->up, local.y);
    return vec_along(sum, space->front, local.z);
}

// From the space's own coordinates to its parent's.
static inline Vec space_point(const Space *space, Vec local)
{
    return vec_along(space->origin, space_direction(space, local), space->scale);
}

// From the parent's coordinates to the space's own.
static inline Vec space_local(const Space *space, Vec point)
{
    Vec offset = vec_scale(vec_sub(point, space->origin), 1 / space->scale);
    return vec(vec_dot(offset, space->right), vec_dot(offset, space->up),
               vec_dot(offset, space->front));
}

// An unturned space at `origin`.
Space space_at(Vec origin);

// Turns about its own axes, in this order: yaw swings the front to the right, pitch tips the top
// forward, and roll tips the top to the right.
Space space_turned(Space space, float yaw, float pitch, float roll);

Space space_moved(Space space, Vec local_offset);
Space space_scaled(Space space, float factor);

// Swaps left and right, so that one function can sculpt both of a pair.
Space space_mirrored(Space space);

// The space at `from` whose up axis points at `to` and whose front is as near `front` as it can be.
Space space_between(Vec from, Vec to, Vec front);

// Where `child`, given in the coordinates of `parent`, lies in the parent's parent.
Space space_within(const Space *parent, const Space *child);

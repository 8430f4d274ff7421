#include "sculpt/shape.h"

static Shape centred(ShapeKind kind, Vec centre, Vec size)
{
    return (Shape){.kind = kind, .space = space_at(centre), .size = size, .squash = 1};
}

static Shape spanning(ShapeKind kind, Vec from, Vec to, float from_radius, float to_radius)
{
    float length = greater(vec_length(vec_sub(to, from)), 0.01F);
    Shape shape = centred(kind, from, vec(from_radius, length, to_radius));
    shape.space = space_between(from, to, vec(0, 0, 1));
    return shape;
}

Shape ball(Vec centre, float radius)
{
    return ellipsoid(centre, vec(radius, radius, radius));
}

Shape ellipsoid(Vec centre, Vec radii)
{
    return centred(SHAPE_ELLIPSOID, centre, radii);
}

Shape capsule(Vec from, Vec to, float from_radius, float to_radius)
{
    return spanning(SHAPE_CAPSULE, from, to, from_radius, to_radius);
}

Shape cone(Vec from, Vec to, float from_radius, float to_radius)
{
    return spanning(SHAPE_CONE, from, to, from_radius, to_radius);
}

Shape cylinder(Vec from, Vec to, float radius)
{
    return cone(from, to, radius, radius);
}

Shape box(Vec centre, Vec half_sides, float rounding)
{
    return rounded(centred(SHAPE_BOX, centre, half_sides), rounding);
}

Shape bar(Vec from, Vec to, float half_width, float half_depth)
{
    Shape shape = box(from, vec(half_width, vec_length(vec_sub(to, from)) / 2, half_depth), 0);
    shape.space = space_between(vec_mix(from, to, 0.5F), to, vec(0, 0, 1));
    return shape;
}

Shape ring(Vec centre, float radius, float tube_radius)
{
    return centred(SHAPE_RING, centre, vec(radius, tube_radius, 0));
}

Shape turned(Shape shape, float yaw, float pitch, float roll)
{
    shape.space = space_turned(shape.space, yaw, pitch, roll);
    return shape;
}

Shape rounded(Shape shape, float radius)
{
    shape.rounding = radius;
    return shape;
}

Shape squashed(Shape shape, float share)
{
    shape.squash = share;
    return shape;
}

Shape hollowed(Shape shape, float wall)
{
    shape.wall = wall;
    return shape;
}

Shape fluted(Shape shape, int count, float depth)
{
    shape.flutes = count;
    shape.flute_depth = depth;
    return shape;
}

static float length_2d(float x, float y)
{
    return sqrtf(x * x + y * y);
}

// The distance to a corner, given the distances to the two faces that meet there.
static float corner_distance(float a, float b, float rounding)
{
    a += rounding;
    b += rounding;
    return length_2d(greater(a, 0), greater(b, 0)) + lesser(greater(a, b), 0) - rounding;
}

// An estimate: the implicit function divided by its gradient.
static float ellipsoid_distance(Vec radii, Vec p)
{
    Vec once = vec(p.x / radii.x, p.y / radii.y, p.z / radii.z);
    float level = vec_length(once);
    float slope = vec_length(vec(once.x / radii.x, once.y / radii.y, once.z / radii.z));
    return slope > 1e-6F ? level * (level - 1) / slope : -lesser(radii.x, lesser(radii.y, radii.z));
}

static float distance_from_axis(const Shape *shape, Vec p)
{
    float distance = length_2d(p.x, p.z);
    if (shape->flutes == 0)
        return distance;
    float wave = cosf(atan2f(p.x, p.z) * (float)shape->flutes);
    return distance + wave * shape->flute_depth * limited(p.y / shape->size.y, 0, 1);
}

static float capsule_distance(const Shape *shape, Vec p)
{
    float across = distance_from_axis(shape, p);
    float taper = limited((shape->size.z - shape->size.x) / shape->size.y, -0.99F, 0.99F);
    float nearest = limited(p.y + across * taper / sqrtf(1 - taper * taper), 0, shape->size.y);
    return length_2d(across, p.y - nearest) - (shape->size.x + taper * nearest);
}

static float cone_distance(const Shape *shape, Vec p)
{
    float taper = (shape->size.z - shape->size.x) / shape->size.y;
    float radius = shape->size.x + taper * p.y;
    float side = (distance_from_axis(shape, p) - radius) / sqrtf(1 + taper * taper);
    return corner_distance(side, greater(-p.y, p.y - shape->size.y), shape->rounding);
}

static float box_distance(const Shape *shape, Vec p)
{
    float rounding = shape->rounding;
    Vec out = vec(fabsf(p.x) - shape->size.x + rounding, fabsf(p.y) - shape->size.y + rounding,
                  fabsf(p.z) - shape->size.z + rounding);
    float outside = vec_length(vec(greater(out.x, 0), greater(out.y, 0), greater(out.z, 0)));
    return outside + lesser(greater(out.x, greater(out.y, out.z)), 0) - rounding;
}

static float solid_distance(const Shape *shape, Vec p)
{
    switch (shape->kind) {
    case SHAPE_ELLIPSOID:
        return ellipsoid_distance(shape->size, p);
    case SHAPE_CAPSULE:
        return capsule_distance(shape, p);
    case SHAPE_CONE:
        return cone_distance(shape, p);
    case SHAPE_BOX:
        return box_distance(shape, p);
    case SHAPE_RING:
        break;
    }
    return length_2d(length_2d(p.x, p.z) - shape->size.x, p.y) - shape->size.y;
}

float shape_distance(const Shape *shape, Vec point)
{
    Vec p = space_local(&shape->space, point);
    p.z /= shape->squash;
    float distance = solid_distance(shape, p) * lesser(shape->squash, 1);
    if (shape->wall > 0)
        distance = fabsf(distance) - shape->wall / 2;
    return distance * shape->space.scale;
}

Bounds shape_bounds(const Shape *shape)
{
    Vec size = shape->size, centre = {0};
    float widest = greater(size.x, size.z) + shape->flute_depth, radius = 0;
    switch (shape->kind) {
    case SHAPE_ELLIPSOID:
        radius = greater(widest, size.y);
        break;
    case SHAPE_CAPSULE:
        centre.y = size.y / 2;
        radius = centre.y + widest;
        break;
    case SHAPE_CONE:
        centre.y = size.y / 2;
        radius = length_2d(centre.y, widest);
        break;
    case SHAPE_BOX:
        radius = vec_length(size);
        break;
    case SHAPE_RING:
        radius = size.x + size.y;
        break;
    }
    radius = (radius + shape->wall / lesser(shape->squash, 1)) * greater(shape->squash, 1);
    return (Bounds){space_point(&shape->space, centre), radius * shape->space.scale};
}

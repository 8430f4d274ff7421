#include "sculpt/vec.h"

Space space_at(Vec origin)
{
    return (Space){origin, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1};
}

// Rotates two axes in their plane, so that the first moves toward the second.
static void swing(Vec *axis, Vec *toward, float degrees)
{
    float cosine = cosf(radians(degrees)), sine = sinf(radians(degrees));
    Vec before = *axis;
    *axis = vec_along(vec_scale(before, cosine), *toward, sine);
    *toward = vec_along(vec_scale(*toward, cosine), before, -sine);
}

Space space_turned(Space space, float yaw, float pitch, float roll)
{
    swing(&space.front, &space.right, yaw);
    swing(&space.up, &space.front, pitch);
    swing(&space.up, &space.right, roll);
    return space;
}

Space space_moved(Space space, Vec local_offset)
{
    space.origin = space_point(&space, local_offset);
    return space;
}

Space space_scaled(Space space, float factor)
{
    space.scale *= factor;
    return space;
}

Space space_mirrored(Space space)
{
    space.right = vec_scale(space.right, -1);
    return space;
}

Space space_between(Vec from, Vec to, Vec front)
{
    Vec up = vec_unit(vec_sub(to, from));
    Vec right = vec_cross(up, front);
    if (vec_length(right) < 1e-3F)
        right = vec_cross(up, vec(front.y, front.z, -front.x));
    right = vec_unit(right);
    return (Space){from, right, up, vec_cross(right, up), 1};
}

Space space_within(const Space *parent, const Space *child)
{
    return (Space){space_point(parent, child->origin), space_direction(parent, child->right),
                   space_direction(parent, child->up), space_direction(parent, child->front),
                   parent->scale * child->scale};
}

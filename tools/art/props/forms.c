#include "props/forms.h"

Shape upright(float low, float high, float low_radius, float high_radius)
{
    return cone(vec(0, low, 0), vec(0, high, 0), low_radius, high_radius);
}

Shape hoop(float y, float radius, float tube_radius)
{
    return ring(vec(0, y, 0), radius, tube_radius);
}

Shape layer(float low, float high)
{
    return box(vec(0, (low + high) / 2, 0), vec(200, (high - low) / 2, 200), 0);
}

Shape facing_ring(Vec centre, float radius, float tube_radius)
{
    return turned(ring(centre, radius, tube_radius), 0, 90, 0);
}

Shape facing_disc(Vec centre, float radius, float half_thickness)
{
    Vec half = vec(0, 0, half_thickness);
    return cylinder(vec_sub(centre, half), vec_add(centre, half), radius);
}

void lathe(Model *m, const Surface *surface, const Station *stations)
{
    part(m, surface, 0);
    for (const Station *at = stations; at[1].radius > 0; at++)
        add(m, upright(at[0].y, at[1].y, at[0].radius, at[1].radius));
}

Vec curve_point(Vec from, Vec pull, Vec to, float share)
{
    return vec_mix(vec_mix(from, pull, share), vec_mix(pull, to, share), share);
}

void add_curve(Model *m, Vec from, Vec pull, Vec to, float from_radius, float to_radius)
{
    const int segments = 6;
    float growth = to_radius - from_radius;
    for (int i = 0; i < segments; i++) {
        float start = (float)i / (float)segments, end = (float)(i + 1) / (float)segments;
        add(m, capsule(curve_point(from, pull, to, start), curve_point(from, pull, to, end),
                       from_radius + growth * start, from_radius + growth * end));
    }
}

void sculpt_chain(Model *m, const Surface *surface, Vec from, Vec to)
{
    int links = (int)(vec_length(vec_sub(to, from)) / 3.6F);
    part(m, surface, 0);
    for (int i = 0; i < links; i++) {
        Vec centre = vec_mix(from, to, ((float)i + 0.5F) / (float)links);
        Shape link = ring(centre, 1.8F, 0.8F);
        link.space = space_between(centre, to, vec(0, 0, 1));
        add(m, turned(link, i % 2 ? 90 : 0, 90, 0));
    }
}

void sculpt_studs(Model *m, const Surface *surface, int count, Station circle, float radius)
{
    for (int i = 0; i < count; i++) {
        Vec at = vec_around(360 * (float)i / (float)count, circle.radius, circle.y);
        piece(m, surface, ball(at, radius));
    }
}

Space step_into(Model *m, Vec offset, float yaw, float pitch, float roll)
{
    Space before = m->space;
    m->space = space_turned(space_moved(before, offset), yaw, pitch, roll);
    return before;
}

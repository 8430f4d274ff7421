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

void sculpt_gear(Model *m, const Surface *surface, Vec centre, float radius, int teeth,
                 float degrees)
{
    Space outer = step_into(m, centre, 0, 0, degrees);
    float tooth = radius * 1.6F / (float)teeth;
    piece(m, surface, rounded(facing_disc(vec(0, 0, 0), radius - tooth, 2.5F), 1));
    carve(m, facing_disc(vec(0, 0, 0), radius * 0.88F - tooth * 1.7F, 9));
    for (int i = 0; i < teeth; i++) {
        step_into(m, vec(0, 0, 0), 0, 0, 360 / (float)teeth);
        add(m, box(vec(0, radius - tooth * 0.8F, 0), vec(tooth * 0.8F, tooth * 1.2F, 2.5F), 1));
        if (i % 3 == 0)
            add(m, bar(vec(0, 0, 0), vec(0, radius - tooth, 0), tooth * 0.7F, 1.8F));
    }
    piece(m, surface, ellipsoid(vec(0, 0, 1), vec(radius * 0.2F, radius * 0.2F, 4)));
    m->space = outer;
}

void sculpt_prism(Model *m, const Surface *surface, Vec from, Vec to, float radius)
{
    Space outer = m->space, along = space_between(from, to, vec(0.3F, 0, 1));
    float length = vec_length(vec_sub(to, from));
    m->space = space_within(&outer, &along);
    piece(m, surface, upright(0, length, radius * 1.2F, radius * 1.2F));
    for (int face = 0; face < 6; face++) {
        step_into(m, vec(0, 0, 0), 60, 0, 0);
        Space axis =
            step_into(m, vec(0, 0, radius), 0, -atanf(0.3F * radius / length) / radians(1), 0);
        carve(m, box(vec(0, 0, 50), vec(200, 400, 50), 0));
        m->space = space_turned(space_moved(axis, vec(0, length, 0)), 0, face % 2 ? -18 : -26, 0);
        carve(m, box(vec(0, 0, 50), vec(200, 400, 50), 0));
        m->space = axis;
    }
    m->space = outer;
}

void sculpt_masonry(Model *m, const Surface *surface, Vec foot, Vec half, int courses)
{
    int blocks = max_int((int)(half.x / half.y / 1.8F), 1);
    float width = 2 * half.x / (float)blocks;
    for (int course = 0; course < courses; course++) {
        for (int i = 0; i < blocks + course % 2; i++) {
            float start = width * ((float)i - 0.5F * (float)(course % 2)) - half.x;
            float left = greater(start, -half.x), right = lesser(start + width, half.x);
            Vec at = vec_add(foot, vec((left + right) / 2, half.y * (float)(2 * course + 1), 0));
            piece(m, surface, box(at, vec((right - left) / 2, half.y, half.z), 2));
            shade_all(m, 0.05F * (float)((i * 2 + course) % 3 - 1));
        }
    }
}

void shade_all(Model *m, float tone)
{
    shade(m, tone, ball(vec(0, 0, 0), 2000));
}

Space step_into(Model *m, Vec offset, float yaw, float pitch, float roll)
{
    Space before = m->space;
    m->space = space_turned(space_moved(before, offset), yaw, pitch, roll);
    return before;
}

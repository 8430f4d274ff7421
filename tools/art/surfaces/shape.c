#include "shape.h"

float flat_box_inset(Point offset, Point half, float corner)
{
    Point beyond = {fabsf(offset.x) - half.x + corner, fabsf(offset.y) - half.y + corner};
    if (beyond.x > 0 && beyond.y > 0)
        return corner - point_length(beyond);
    return corner - fmaxf(beyond.x, beyond.y);
}

static Inset box_inset(const float *n, Point at)
{
    Point half = {(n[2] - n[0]) / 2, (n[3] - n[1]) / 2};
    Point offset = {at.x - n[0] - half.x, at.y - n[1] - half.y};
    return (Inset){flat_box_inset(offset, half, n[4]), fminf(half.x, half.y)};
}

static Inset oval_inset(const float *n, Point at)
{
    float radius = fminf(n[2], n[3]);
    float out = point_length((Point){(at.x - n[0]) / n[2], (at.y - n[1]) / n[3]});
    return (Inset){(1 - out) * radius, radius};
}

// How far `at` is from the segment from a to b, and how far along it the nearest point lies.
static float segment_distance(const float *a, const float *b, Point at, float *along)
{
    Point span = {b[0] - a[0], b[1] - a[1]}, offset = {at.x - a[0], at.y - a[1]};
    *along = within_unit(point_dot(offset, span) / (point_dot(span, span) + 1e-6F));
    return point_length((Point){offset.x - span.x * *along, offset.y - span.y * *along});
}

static Inset stroke_inset(const float *n, int count, Point at)
{
    Inset best = {-INFINITY, 1};
    for (int i = 0; i + 3 < count; i += 3) {
        float along;
        float distance = segment_distance(n + i, n + i + 3, at, &along);
        float radius = between(n[i + 2], n[i + 5], along);
        if (radius - distance > best.inset)
            best = (Inset){radius - distance, radius};
    }
    return best;
}

static Inset polygon_inset(const float *n, int count, Point at)
{
    float nearest = INFINITY, twice_area = 0, perimeter = 0;
    bool inside = false;
    for (int i = 0; i < count; i += 2) {
        const float *a = n + i, *b = n + (i + 2) % count;
        float along;
        nearest = fminf(nearest, segment_distance(a, b, at, &along));
        twice_area += a[0] * b[1] - a[1] * b[0];
        perimeter += point_length((Point){b[0] - a[0], b[1] - a[1]});
        if ((a[1] > at.y) != (b[1] > at.y) &&
            at.x < between(a[0], b[0], (at.y - a[1]) / (b[1] - a[1])))
            inside = !inside;
    }
    return (Inset){inside ? nearest : -nearest, fabsf(twice_area) / perimeter};
}

Inset flat_inset(const FlatShape *shape, Point at)
{
    switch (shape->kind) {
    case FLAT_BOX:
        return box_inset(shape->numbers, at);
    case FLAT_OVAL:
        return oval_inset(shape->numbers, at);
    case FLAT_STROKE:
        return stroke_inset(shape->numbers, shape->count, at);
    default:
        return polygon_inset(shape->numbers, shape->count, at);
    }
}

void extent_include(Extent *extent, Point point, float margin)
{
    extent->least.x = fminf(extent->least.x, point.x - margin);
    extent->least.y = fminf(extent->least.y, point.y - margin);
    extent->most.x = fmaxf(extent->most.x, point.x + margin);
    extent->most.y = fmaxf(extent->most.y, point.y + margin);
}

Extent flat_extent(const FlatShape *shape)
{
    const float *n = shape->numbers;
    if (shape->kind == FLAT_OVAL)
        return (Extent){{n[0] - n[2], n[1] - n[3]}, {n[0] + n[2], n[1] + n[3]}};
    Extent extent = {{n[0], n[1]}, {n[0], n[1]}};
    int stride = shape->kind == FLAT_STROKE ? 3 : 2;
    for (int i = 0; i + stride <= shape->count; i += stride)
        extent_include(&extent, (Point){n[i], n[i + 1]}, stride == 3 ? n[i + 2] : 0);
    return extent;
}

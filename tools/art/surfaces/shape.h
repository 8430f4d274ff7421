// Flat shapes, each known by the distance of any point from its edge.
#pragma once
#include "core/base.h"
#include "plane.h"

typedef enum { FLAT_BOX, FLAT_OVAL, FLAT_STROKE, FLAT_POLYGON } FlatKind;

enum { FLAT_MAX_NUMBERS = 32 };

typedef struct {
    FlatKind kind;
    int count;
    float numbers[FLAT_MAX_NUMBERS];
} FlatShape;

#define FLAT_SHAPE(kind, ...)                                                                      \
    {                                                                                              \
        kind, (int)(sizeof((float[]){__VA_ARGS__}) / sizeof(float)),                               \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

#define BOX(left, top, right, bottom) FLAT_SHAPE(FLAT_BOX, left, top, right, bottom, 0)
#define ROUNDED(left, top, right, bottom, radius)                                                  \
    FLAT_SHAPE(FLAT_BOX, left, top, right, bottom, radius)
#define OVAL(x, y, across, down) FLAT_SHAPE(FLAT_OVAL, x, y, across, down)
#define DISC(x, y, radius) OVAL(x, y, radius, radius)
// A line through points, each given as x, y, radius.
#define STROKE(...) FLAT_SHAPE(FLAT_STROKE, __VA_ARGS__)
// Corners, each given as x, y.
#define POLYGON(...) FLAT_SHAPE(FLAT_POLYGON, __VA_ARGS__)

typedef struct {
    float inset;     // distance from the edge; negative outside
    float thickness; // about the greatest inset nearby
} Inset;

Inset flat_inset(const FlatShape *shape, Point at);

typedef struct {
    Point least, most;
} Extent;

Extent flat_extent(const FlatShape *shape);
void extent_include(Extent *extent, Point point, float margin);

// The inset of a point, given from the middle of a box that reaches `half` each way.
float flat_box_inset(Point offset, Point half, float corner);

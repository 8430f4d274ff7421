// The solids that models are made of. A shape is a small value: make one, adjust it, and hand it
// to a model (model.h). Each knows its signed distance, which is negative inside.
#pragma once
#include "sculpt/vec.h"

typedef enum { SHAPE_ELLIPSOID, SHAPE_CAPSULE, SHAPE_CONE, SHAPE_BOX, SHAPE_RING } ShapeKind;

typedef struct {
    ShapeKind kind;
    Space space;
    Vec size;       // radii or half sides; for a capsule or cone: first radius, length, last radius
    float rounding; // radius of the edges
    float squash;   // thickness from front to back, as a share of the width
    float wall;     // if not 0, the shape is a shell this thick
    float flute_depth;
    int flutes;
} Shape;

Shape ball(Vec centre, float radius);
Shape ellipsoid(Vec centre, Vec radii);

// A limb or a horn: round at both ends, and tapering from one radius to the other.
Shape capsule(Vec from, Vec to, float from_radius, float to_radius);

// Like a capsule, but cut flat at both ends.
Shape cone(Vec from, Vec to, float from_radius, float to_radius);
Shape cylinder(Vec from, Vec to, float radius);

// The rounding is taken off the corners; it does not make the box bigger.
Shape box(Vec centre, Vec half_sides, float rounding);

// A box that runs from one point to another: a plank, a strap or a blade.
Shape bar(Vec from, Vec to, float half_width, float half_depth);

// A torus lying level. `radius` is to the middle of the tube.
Shape ring(Vec centre, float radius, float tube_radius);

// Turns a shape about its centre, or about `from` if it has one. See space_turned.
Shape turned(Shape shape, float yaw, float pitch, float roll);

// Softens the edges of a cone, a cylinder or a bar.
Shape rounded(Shape shape, float radius);

// Scales a shape from front to back, which makes a round section oval.
Shape squashed(Shape shape, float share);

// Leaves only a skin, centred on the old surface. Carve it open to see inside.
Shape hollowed(Shape shape, float wall);

// Runs grooves along a capsule or cone, deepest at its `to` end: folds of cloth, or fluting.
Shape fluted(Shape shape, int count, float depth);

float shape_distance(const Shape *shape, Vec point);

typedef struct {
    Vec centre;
    float radius;
} Bounds;

Bounds shape_bounds(const Shape *shape);

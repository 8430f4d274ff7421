// A picture modelled as a carving: every spot has a material, a height and a tone. It is lit from
// the upper left and reduced to pixels only at the end, so whatever is laid on it casts shadows.
// Lengths and heights are in pixels of the finished picture.
#pragma once
#include "../ramp.h"
#include "plane.h"

enum { SPOTS_PER_PIXEL = 3 }; // along each side

typedef struct {
    const Ramp *ramp; // none leaves a hole
    float height;
    float tone; // added to the brightness, which is 0.5 on the level or where the material glows
} Spot;

typedef struct {
    int columns, rows; // of spots
    Spot *spots;
    bool wraps;
    float phase; // how far through its loop an animation is, from 0 to 1
} Relief;

// Changes one spot, given where on the picture it is.
typedef void Finish(Spot *spot, Point at);

// The same for what moves.
typedef void Motion(Spot *spot, Point at, float phase);

Relief relief_new(int width, int height, bool wraps);

// Past an edge this is the spot that wraps round, or else the nearest.
Spot *relief_spot(const Relief *relief, int column, int row);

static inline Point relief_point(int column, int row)
{
    return (Point){(column + 0.5F) / SPOTS_PER_PIXEL, (row + 0.5F) / SPOTS_PER_PIXEL};
}

static inline Point relief_point_of(const Relief *relief, int index)
{
    return relief_point(index % relief->columns, index / relief->columns);
}

static inline int relief_count(const Relief *relief)
{
    return relief->columns * relief->rows;
}

void relief_finish(Relief *relief, Finish *finish);

// Touches only the spots of one material, or all of them if that is NULL.
void relief_animate(Relief *relief, const Ramp *only, Motion *motion);

// Changes one material for another, and keeps its shape and tone.
void relief_swap(Relief *relief, const Ramp *from, const Ramp *to);

// Lights the relief, reduces it to pixels and frees it. One that does not wrap is given an outline.
Canvas relief_develop(Relief *relief);

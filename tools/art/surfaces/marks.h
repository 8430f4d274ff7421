// Drawing on a relief. A mark is a shape and what happens inside it; a design is a list of marks
// about its own origin, which can be put anywhere at any size.
#pragma once
#include "relief.h"
#include "shape.h"

typedef struct {
    FlatShape shape;
    const Ramp *ramp; // none keeps the material, and adds to its tone, fading over any bevel
    float tone;

    float level; // the height at the shape's edge; 0 builds on what is there
    float rise;  // gained by a straight slope across the bevel
    float dome;  // gained by a round one
    float swell; // gained by one that blends into its surroundings
    float bevel; // 0 reaches the middle of the shape

    float band;   // keeps only a band this wide inside the edge
    float ragged; // how far the edge wanders
    bool edged;   // darkens a line round the outside
    bool hole;
    const Ramp *only; // touches no other material
    Finish *finish;

    int times; // repeats, `step` apart
    Point step;
    int spin;    // copies turned evenly about the origin
    bool mirror; // a copy on the other side of x = 0
} Mark;

typedef struct {
    Point origin;
    float scale; // 0 is the size as designed
    float turns;
    float level;  // added to the level of every mark that has one
    bool flipped; // left for right
} Placing;

void mark_draw(Relief *relief, const Mark *mark, Placing placing);
void marks_draw(Relief *relief, const Mark *marks, int count, Placing placing);

// What crosses an edge of a texture must be drawn again a whole tile away. Copy 0 stays put.
enum { WRAPPED_COPIES = 4 };
Point wrapped_copy(Point at, int copy);
void marks_wrap(Relief *relief, const Mark *marks, int count, Placing placing);

// Draws a mark at seeded places, turns and sizes, wrapping over the edges.
void mark_scatter(Relief *relief, const Mark *mark, int count, int seed);

// Draws an array of marks; what follows it initialises a Placing.
#define DRAW(relief, marks, ...) marks_draw(relief, marks, COUNT_OF(marks), (Placing){__VA_ARGS__})

// Puts Tiled's cells and objects on a level's tiles as Tiled shows them: flipped, tinted, and over
// what is already there. What is hidden in Tiled still counts, but repaints nothing.
#pragma once
#include "formats/tiled/meaning.h"
#include "formats/tiled/shape.h"

// Of one tile, what only hidden layers and objects have given it.
typedef struct {
    States states;       // STATES_ bits
    uint16_t wall_layer; // plus 1, if one of them made it a wall
} Unseen;

typedef struct {
    TiledReading *reading;
    Unseen *unseen; // for each tile
    bool is_hidden; // this and the rest are of the layer or object in hand
    uint32_t fade;
    double degrees;
    unsigned warned;
} Canvas;

// Call before the cells of a layer, with no object, and before each object.
void canvas_begin(Canvas *canvas, int layer, const TiledObject *object);

// On the subject's tile, which must lie inside.
bool canvas_paint(Canvas *canvas, const Subject *subject, const Meaning *meaning);

// The shape's centre must lie inside.
bool canvas_decorate(Canvas *canvas, const Subject *subject, TextureId picture,
                     const TiledShape *shape);

// Warns of what can be told only when all is painted, and the level is finished.
void canvas_end(const Canvas *canvas, Level *level);

// What a Tiled tile or object puts in a level. Its class is a phrase, as in a text map's legend,
// and its properties add words to that. With no class, a tile is a wall of its own picture, and a
// tile that is placed as an object is a decoration.
#pragma once
#include "level/tiled_reading.h"

typedef struct {
    Stamp stamp;
    bool has_class;
    bool shows_own_picture; // the tile's, and not one that its class names
    bool is_decoration;     // of the stamp's texture; the rest of the stamp means nothing
} Meaning;

// What means nothing to this game is warned of, and gives a stamp that does nothing.
bool tiled_meaning(Meaning *out, TiledReading *reading, const Subject *subject);

// Turns whatever the stamp aims as Tiled turns its picture: the flips, then clockwise.
void stamp_turn(Stamp *stamp, uint32_t flips, double degrees);

// Whether it places something that stands on one tile, and does not only describe tiles.
static inline bool stamp_stands(const Stamp *stamp)
{
    return stamp->thing_count > 0 || stamp->has_start || stamp->has_light || stamp->has_placard;
}

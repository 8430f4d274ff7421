// What a Tiled tile or object puts in a level. Its class is a phrase, as in a text map's legend,
// and its properties add words to that. With no class, a tile is a wall of its own picture, and a
// tile that is placed as an object is a decoration.
#pragma once
#include "formats/tiled/reading.h"

typedef struct {
    TileSpec spec;
    bool has_class;
    bool shows_own_picture; // the tile's, and not one that its class names
    bool fills;             // what stands does so on each tile that its object covers
    bool is_unknown;        // an object with no class, which is for the caller to warn of
    bool is_decoration;     // of the spec's texture; the rest of the spec means nothing
} Meaning;

// What means nothing to this game is warned of, and gives a spec that does nothing.
bool tiled_meaning(Meaning *out, TiledReading *reading, const Subject *subject);

// Turns whatever the spec aims as Tiled turns its picture: the flips, then clockwise.
void spec_turn(TileSpec *spec, uint32_t flips, double degrees);

// Whether it places something that stands on one tile, and does not only describe tiles.
static inline bool spec_stands(const TileSpec *spec)
{
    return spec->thing_count > 0 || spec->has_start || spec->has_light || spec->has_placard;
}

// What a Tiled tile or object puts in a level. Its class is a phrase, as in a text map's legend,
// and its properties add words to that. A tile with no class is a wall of its own picture.
#pragma once
#include "level/draft.h"
#include "level/tiled_map.h"

// `object` is NULL for a cell of a tile layer. What means nothing to this game is warned of, and
// gives a stamp that does nothing. `work` grows by one, and by one for each property.
bool tiled_meaning(Stamp *out, const TiledMap *map, int layer, TileRef tile,
                   const TiledObject *object, Draft *draft, int *work, Error *error);

// Turns whatever the stamp aims as Tiled turns its picture: the flips, then clockwise.
void stamp_turn(Stamp *stamp, uint32_t flips, double degrees);

// Gives every floor and door of a level the area that it has in play. Doors and deaf tiles borrow a
// neighbour's, and the order of borrowing depends on which enemies the difficulty brings.
#pragma once
#include "level/level.h"

typedef struct {
    int32_t *areas; // for each tile in reading order; AREA_NONE for walls. The caller frees it.
    int32_t count;  // one more than the highest
} AreaLayout;

bool area_layout_resolve(AreaLayout *out, const Level *level, int difficulty, Error *error);

// A patrol that faces out of the map, or no way at all, stands instead.
bool thing_starts_patrolling(const Level *level, const Thing *thing);

// Whether this is one of the rank and file standing on a deaf tile, which makes it deaf.
bool thing_stands_on_deaf_tile(const Level *level, const Thing *thing);

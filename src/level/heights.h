// The level in three dimensions. A tile states one height; this works out the rest, for the rules
// and the view alike: what is over a wall, and how high a roof is from outside.
#pragma once
#include "level/level.h"

enum { HEIGHT_OPEN_SKY = UINT16_MAX };

// A wall is solid from the floor to `top`. A door or grate, and the gap that a wall leaves when it
// slides or breaks, are a storey high, and have wall from there to `top`. Every tile is solid from
// `ceiling` to `roof`.
typedef struct {
    uint16_t top;     // 0 for floor
    uint16_t ceiling; // no lower than `top`; HEIGHT_OPEN_SKY if there is none
    uint16_t roof;
    TextureId overhead; // the ceiling's picture, or TEXTURE_SKY
} TileHeights;

// Whether every wall and ceiling is one storey high.
bool level_is_flat(const Level *level);

// One for each tile, which the caller frees. NULL if memory runs out.
TileHeights *level_heights(const Level *level);

// What triggers can do to the look of each tile, so that its pictures are loaded ahead and only
// such tiles are looked at again.
#pragma once
#include "level/level.h"

enum { CHANGE_GOES_DARK = 1, CHANGE_IS_REMOVED = 2, CHANGE_IS_BARRED = 4 };

// CHANGE_ bits for each tile, which the caller frees. NULL if memory runs out.
uint8_t *changes_of_tiles(const Level *level);

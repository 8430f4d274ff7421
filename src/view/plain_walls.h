// Finds the plain wall that belongs over each tile: over a banner, the masonry that it hangs on.
#pragma once
#include "level/heights.h"

// Whether a picture's name says that it shows one thing, such as a torch, and not just wall.
bool picture_is_feature(const char *name);

// A picture for each tile, which the caller frees. NULL if memory runs out.
TextureId *plain_walls(const Level *level, const TileHeights *heights);

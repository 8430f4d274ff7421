// Warnings for what Tiled shows of a layer or a tile, and a level has no way to.
#pragma once
#include "formats/tiled/meaning.h"

void tiled_warn_of_moved_files(TiledReading *reading);
void tiled_warn_of_layer(TiledReading *reading, int index);

// Of the subject's tile, if it has one.
void tiled_warn_of_tile(TiledReading *reading, const Subject *subject, const Meaning *meaning);

// A Tiled map's own properties, which are the keys of the text format.
#pragma once
#include "formats/tiled/reading.h"

// What is wrong with one is noted as a mistake.
void tiled_keys_read(TiledReading *reading);

// A Tiled map's own properties, which are the keys of the text format.
#pragma once
#include "level/tiled_reading.h"

// What is wrong with one is noted as a mistake.
void tiled_keys_read(TiledReading *reading);

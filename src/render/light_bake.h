// How much light reaches each cell of a light map. Boxes hold whole tiles.
#pragma once
#include "render/light_map.h"

void light_bake(LightMap *map, CellBox box, const Lamp *const *lamps, int lamp_count);

// Ambient light and daylight alone, and quickly.
void light_bake_roughly(LightMap *map, CellBox box);

// Adds to what is there. Unlike a lamp, a flash shines through doors that are open.
void light_bake_flash(LightMap *map, CellBox box, const Lamp *flash);

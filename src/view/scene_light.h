// The lamps of a level: its lights, its lamps, and whatever glows or burns on its walls and floors.
#pragma once
#include "view/scenery.h"

// Fills in Scenery.light. False if memory runs out.
bool scene_light_create(Scenery *scenery, const World *world);

// Puts out and lights again those that triggers have changed.
void scene_light_match(Scenery *scenery, const World *world);

// ECWolf's specials as our doors, pushwalls, exits and triggers. One that works on its own tile as
// in the 1992 game becomes that kind of tile, and needs no trigger.
#pragma once
#include "formats/ecwolf/plan.h"
#include "formats/ecwolf/textmap.h"
#include "level/builder.h"

// Once the tiles are in place. A door that nothing opens is sealed.
bool specials_apply(LevelBuilder *builder, const Textmap *map, const MapPlan *plan, Error *error);

// One of ECWolf's maps into a level. Both kinds are laid out by the classic reader, which gives
// each room a floor and a ceiling. The level's progression and music are left to the caller.
#pragma once
#include "formats/ecwolf/plan.h"
#include "formats/ecwolf/planes.h"
#include "formats/ecwolf/textmap.h"

// `slot` is the level of the 1992 game whose colours it has, unless MAPINFO gives others.
bool ecwolf_level_of_planes(Level *out, const PlanesMap *map, int slot, const MapPlan *plan,
                            Error *error);
bool ecwolf_level_of_textmap(Level *out, const Textmap *map, const MapPlan *plan, Error *error);

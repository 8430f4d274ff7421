// MAPINFO's actions on the death of a class of enemy, as triggers.
#pragma once
#include "formats/ecwolf/plan.h"
#include "level/builder.h"

// Adds a thing, with whatever MAPINFO has happen when the last of its class has died.
bool death_actions_add_thing(LevelBuilder *builder, Thing thing, const MapPlan *plan, Error *error);

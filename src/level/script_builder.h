// The builder's part in names and triggers.
#pragma once
#include "level/builder.h"

// Once the spec's things have been added to the level.
bool script_apply(LevelBuilder *builder, Point at, const TileSpec *spec, Error *error);

// Puts triggers, things, names and labels in their lasting order, which is the same however the map
// was typed or converted. Of the things on one tile, those with triggers come last.
bool script_finish(LevelBuilder *builder, Error *error);

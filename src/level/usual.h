// What a tile or a thing gets where its mapper says nothing. Readers fill these in, and writers
// leave them out.
#pragma once
#include "level/level.h"

// Until the level is whole, and usual_direction can be asked.
enum { DIRECTION_UNSTATED = NO_DIRECTION + 1 };

// NULL for floor, and for walls that show the map's own.
const char *usual_texture_name(TileKind kind, Lock lock);

// Whether it takes the picture of the wall beside it.
bool usually_blends_in(const Tile *tile);

Material usual_material(const Level *level, const Tile *tile);
Axis usual_axis(const Level *level, Point at);

// Toward the longest view.
Direction usual_direction(const Level *level, Point from);

// A thing as its bare name gives it: bosses are deaf and look all round.
Thing thing_as_usual(ThingClass type, int kind);

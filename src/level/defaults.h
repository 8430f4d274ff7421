// What a tile or a thing gets where its mapper says nothing. Readers fill these in, and writers
// leave them out.
#pragma once
#include "level/level.h"

// Until the level is whole, and default_direction can be asked.
enum { DIRECTION_UNSTATED = NO_DIRECTION + 1 };

// The picture of a floor that hurts.
#define HARMFUL_FLOOR "floor-vents"
enum { USUAL_HARM = 5 };

// Empty for floor, and for walls that show the map's own.
Name default_texture_name(const Content *content, const Tile *tile);

// Whether it takes the picture of the wall beside it.
bool blends_in_by_default(const Tile *tile);

Material default_material(const Level *level, const Tile *tile);
Axis default_axis(const Level *level, Point at);

// Toward the longest view.
Direction default_direction(const Level *level, Point from);

// A thing as its bare name gives it: bosses are deaf and look all round.
Thing default_thing(const Content *content, ThingClass type, int kind);

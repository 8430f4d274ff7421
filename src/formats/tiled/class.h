// Which class a Tiled tile or object has, and whether it is a phrase of ours.
#pragma once
#include "formats/tiled/reading.h"

// As Tiled shows it: an object's own, or else its template's, or else its tile's. May be empty.
const char *tiled_class_stated(const TiledMap *map, const Subject *subject);

// The phrase that the class stands for or, with no class, that the object's name does: "guard 2" is
// a guard. It is written to `room` if need be. Empty for none; an unknown class is warned of.
const char *tiled_class_phrase(TiledReading *reading, const Subject *subject, Name *room);

// For an object that means nothing, if it has no class.
void tiled_class_warn_of_none(TiledReading *reading, const Subject *subject);

// Whether it is a bare word such as "height", whose value is in the property of that name.
bool tiled_class_is_property(const char *class);

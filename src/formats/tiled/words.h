// The words that custom properties add to the class of a Tiled tile or object. One that adds none
// is warned of.
#pragma once
#include "formats/tiled/reading.h"

// What a class is, and so which properties suit it.
enum {
    FOR_THINGS = 1 << 0,
    FOR_AIMED = 1 << 1,
    FOR_SOLIDS = 1 << 2,
    FOR_GATES = 1 << 3,
    FOR_DOORS = 1 << 4,
    FOR_LIGHTS = 1 << 5,
    FOR_SURFACES = 1 << 6,
    FOR_PLACARDS = 1 << 7,
    FOR_ALL = 1 << 8, // a clause of its own
};

// Before and after all else, for the properties of layers and tilesets.
void tiled_words_begin(TiledReading *reading);
void tiled_words_end(TiledReading *reading);

// Appends to `text`. `class` is for warnings, and `audience` holds FOR_ bits.
bool tiled_words_add(Buffer *text, TiledReading *reading, const Subject *subject, const char *class,
                     unsigned audience);

// Whether the object or its template has a name or a trigger among its properties.
bool tiled_words_have_trigger(TiledReading *reading, const TiledObject *object);

// Lets a map name the kinds of content/bestiary.h. It is first read without them, so that any map
// that needs none comes out as it always has. If that fails it is read with them all, to learn
// which it places, and then with only those.
#pragma once
#include "content/usage.h"
#include "level/notes.h"

typedef struct {
    Bytes bytes;
    const char *file;
    const Content *under;
    LevelNotes *notes;
} MapSource;

// `wanted` is NULL the first time.
typedef bool MapReading(Level *out, const MapSource *source, const Usage *wanted, Error *error);

bool read_with_bestiary(Level *out, MapReading *read, const MapSource *source, Error *error);

// With every kind that it has no name for, as a tileset offers them. NULL on failure.
const Content *content_with_bestiary(const Content *own, Error *error);

// For a MapReading: takes over the map's own content, which may be NULL, and returns it with those
// of `wanted` that it has no name for.
const Content *content_with_wanted(const Content *own, const Usage *wanted, Error *error);

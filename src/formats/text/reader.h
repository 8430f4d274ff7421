// The text map, which a person types: a grid, and perhaps a header, a legend, more layers and a
// list of places. docs/map-format.md is the reference.
#pragma once
#include "content/reader.h"
#include "level/notes.h"

// `file` names the map in errors, and names the level if the map does not. Its own definitions are
// laid over `under`. `notes` may be NULL. On failure there is no level to free.
bool text_map_read(Level *out, Bytes bytes, const char *file, const Content *under,
                   LevelNotes *notes, Error *error);

// The same for a map that belongs to no pack.
bool text_map_parse(Level *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error);

// What a map uses words for, besides its definitions.
extern const ContentSource text_map_source;

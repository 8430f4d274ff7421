// The text map, which a person types: a grid, and perhaps a header, a legend, more layers and a
// list of places. docs/map-format.md is the reference.
#pragma once
#include "level/notes.h"

// `file` names the map in errors, and names the level if the map does not. `notes` may be NULL.
// On failure there is no level to free.
bool text_map_parse(Level *out, Bytes content, const char *file, LevelNotes *notes, Error *error);

// A Tiled map, in XML or JSON, into a level. docs/tiled.md is the reference.
#pragma once
#include "level/notes.h"

// Tilesets, templates, pictures and the project are found from `file`, which also names the map in
// errors. `notes` may be NULL. On failure there is no
// level to free.
bool tiled_level_read(Level *out, Bytes bytes, const char *file, const Content *content,
                      LevelNotes *notes, Error *error);

// The same for a map that belongs to no pack.
bool tiled_level_parse(Level *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error);

// A Tiled map, in XML or JSON, into a level. docs/tiled.md is the reference.
#pragma once
#include "level/level_notes.h"

// Tilesets, templates and pictures are found from `file`, which also names the map in errors.
// `notes` may be NULL. On failure there is no level to free.
bool tiled_level_parse(Level *out, Bytes content, const char *file, LevelNotes *notes,
                       Error *error);

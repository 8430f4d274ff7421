// A Tiled map, in XML or JSON, into a level. docs/tiled.md is the reference.
#pragma once
#include "core/folder_index.h"
#include "level/notes.h"

// Tilesets, templates, pictures and the project are found from `file`, which also names the map in
// errors. The maps of a set should share `folders`. `notes` may be NULL. On failure there is no
// level to free.
bool tiled_level_read(Level *out, Bytes content, const char *file, FolderIndex *folders,
                      LevelNotes *notes, Error *error);

// The same for one map alone.
bool tiled_level_parse(Level *out, Bytes content, const char *file, LevelNotes *notes,
                       Error *error);

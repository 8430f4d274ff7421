// The two halves of `convert`: one level, and a whole set.
#pragma once
#include "assets/assets.h"
#include "cli/options.h"

// Writes the map, in the form that its name asks for, and brings the files that it uses.
bool convert_level(const Level *level, const LevelNotes *notes, Assets *assets, const char *path,
                   Error *error);

// A file that is already there may serve other maps, so it is never replaced: it must be the same.
// A dry run writes nothing.
bool convert_place_file(const char *path, Bytes content, bool is_dry_run, Error *error);

// As text maps, with a pack.txt and the set's own files. Nothing is written unless every level can
// be read and no map or file of the set's own is in the way.
bool convert_set(const LevelSet *set, Assets *assets, const char *folder, bool force, Error *error);

// The classes and enums that a Tiled map uses but does not hold. They are in the project, or in the
// objecttypes.xml of older versions, in the map's folder or one above it.
#pragma once
#include "formats/tiled/map.h"

typedef struct {
    Path path;
    cJSON *document; // NULL if it could not be read
} ProjectFile;

// A class or an enum.
typedef struct {
    const char *name;
    const cJSON *node;
    int file;
} TiledType;

typedef struct {
    ProjectFile *files; // the nearest to the map first
    int file_count;
    TiledType *types; // by name
    int type_count;
    size_t bytes_read;
} TiledProject;

// A file that cannot be read is a warning, as the map may need nothing from it. False if memory
// runs out; it is safe to free even then.
bool tiled_project_find(TiledProject *out, const TiledMap *map, LevelNotes *notes, Error *error);
void tiled_project_free(TiledProject *project);

// NULL if there is none of that name.
const TiledType *tiled_project_type(const TiledProject *project, const char *name);

// The first of a class's members, which hold its defaults. NULL for no class.
const cJSON *tiled_type_members(const TiledType *type);

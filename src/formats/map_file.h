// One file that may be a map: what it is, and which reader it takes.
#pragma once
#include "level/notes.h"

typedef enum {
    MAP_FILE_NONE,
    MAP_FILE_MAP,      // by its ending
    MAP_FILE_JSON_XML, // a Tiled map by its content, under an ending that any program may use
    MAP_FILE_EXPORT,   // what Tiled writes for other engines, which cannot be read
    MAP_FILE_MISNAMED, // "cellar.map.txt", as Notepad saves it
} MapFileKind;

// What to do about an export.
extern const char map_file_export_advice[];

// Whether it ends in .map, .tmx or .tmj.
bool map_file_has_ending(const char *name);

// Reads the file only if its ending leaves that open. A folder is none.
MapFileKind map_file_kind(const char *path);

// `under` is its pack's content. Errors name the file. On failure there is no level to free.
bool map_file_read(Level *out, const char *path, const Content *under, LevelNotes *notes,
                   Error *error);

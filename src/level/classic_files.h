// The files of one set of classic data, which share a folder and an extension, in any letter case.
#pragma once
#include "core/file.h"

typedef enum {
    CLASSIC_MAPHEAD,
    CLASSIC_GAMEMAPS, // or MAPTEMP
    CLASSIC_VSWAP,
    CLASSIC_VGADICT,
    CLASSIC_VGAHEAD,
    CLASSIC_VGAGRAPH,
    CLASSIC_FILE_COUNT
} ClassicFile;

typedef struct {
    Path folder;
    char extension[32];             // with its dot
    Path paths[CLASSIC_FILE_COUNT]; // empty for a file that is not there
} ClassicFiles;

// Whether the path is one of these files, or a folder with any of them in it.
bool classic_files_present(const char *path);

// Finds the set that the path belongs to. Reads nothing yet.
bool classic_files_find(ClassicFiles *out, const char *path, Error *error);

bool classic_files_have(const ClassicFiles *files, ClassicFile file);
bool classic_files_read(Buffer *out, const ClassicFiles *files, ClassicFile file, Error *error);

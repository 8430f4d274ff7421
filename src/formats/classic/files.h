// The files of one set of classic data, which share a folder and an extension, in any letter case.
// The folder may be in a zip.
#pragma once
#include "core/file.h"

typedef enum {
    CLASSIC_MAPHEAD,
    CLASSIC_GAMEMAPS, // or MAPTEMP
    CLASSIC_VSWAP,
    CLASSIC_VGADICT,
    CLASSIC_VGAHEAD,
    CLASSIC_VGAGRAPH,
    CLASSIC_AUDIOHED,
    CLASSIC_AUDIOT,
    CLASSIC_GAMEDICT, // the settings of an engine that we are not
    CLASSIC_PACK,     // the pack.txt beside them
    CLASSIC_FILE_COUNT
} ClassicFile;

typedef struct {
    Path folder;                    // or the zip
    char extension[32];             // with its dot
    Path paths[CLASSIC_FILE_COUNT]; // empty for a file that is not there
    int set_count; // playable sets that were there to choose from, unless a file was named
    bool zipped;
    int zip_entries[CLASSIC_FILE_COUNT];
} ClassicFiles;

// Whether the path is one of these files, a folder with any of them in it, or a zip.
bool classic_files_present(const char *path);
bool classic_files_among(const Listing *listing);

// Finds the set that the path belongs to. Reads nothing yet, but refuses other games' data.
bool classic_files_find(ClassicFiles *out, const char *path, Error *error);

// The paths of the MAPHEAD files of all the sets that were there to choose from; empty on failure.
void classic_files_list_sets(Listing *out, const ClassicFiles *chosen);

bool classic_files_have(const ClassicFiles *files, ClassicFile file);
bool classic_files_read(Buffer *out, const ClassicFiles *files, ClassicFile file, Error *error);

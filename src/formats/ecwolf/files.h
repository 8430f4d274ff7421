// Gathers a set of ECWolf's maps and its MAPINFO from wherever they lie: a pk3, the same unpacked,
// a WAD, a TEXTMAP, the WDC editor's export, or a folder of any of these.
#pragma once
#include "formats/ecwolf/mapinfo.h"

enum { ECWOLF_MOST_MAPS = 1000, ECWOLF_MOST_MIB = 128 }; // the second for all its maps together

typedef struct {
    Name name;
    Buffer bytes;
    bool is_text; // a TEXTMAP; otherwise it is planes
    char *file;   // that holds it
} EcwolfMap;

// Starts zeroed.
typedef struct {
    Path path; // of the pk3 that was chosen in a folder, or else as given
    EcwolfMap *maps;
    int map_count;
    size_t map_bytes;
    MapInfo info;
    Lacks lacks;
    bool has_own_translator; // under the standard one's name
    int passed_over;         // other pk3 files in the folder
} EcwolfFiles;

// Whether a file is one of these by its name or first bytes. For a folder, whether it has such
// files and no maps of any other kind.
bool ecwolf_files_present(const char *path);

// They need freeing even after a failure.
bool ecwolf_files_read(EcwolfFiles *out, const char *path, Error *error);
void ecwolf_files_free(EcwolfFiles *files);

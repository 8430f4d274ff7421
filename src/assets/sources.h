// Where assets come from. For assets.c, lookup.c, pictures.c and sounds.c alone.
#pragma once
#include "assets/assets.h"
#include "assets/classic_audio.h"
#include "assets/cutout.h"
#include "assets/vswap.h"
#include "core/folder_index.h"
#include "core/tree.h"

typedef struct {
    Cutout *cutouts;
    int cutout_count;
    Name *textures; // which the cut-outs number
    LinkedFile *links;
    int link_count;
} LevelSources;

struct Assets {
    Path bundled;
    Path own;  // the map's folder; empty for classic data with no pack.txt
    Tree *zip; // that it lies in, or NULL
    Path art;  // a copy of classic data that was asked for in place of the set's own; or empty
    FolderIndex *folders;
    ClassicFiles classic_files;
    Buffer vswap_file;
    Vswap vswap;
    uint64_t vswap_key;
    ClassicAudio audio;
    Buffer warnings;
    size_t warnings_shown;
    LevelSources level;
    bool in_collage; // whose pieces are never collages themselves
    CutoutSheet sheet;
    uint64_t *marks; // sorted; see assets_first_time
    int mark_count;
    bool wants_stand_ins, has_stand_ins;
};

typedef enum { FROM_MAP, FROM_GAME } Source;

// The file of an asset, such as "sounds/pistol", with the first of its kind's extensions that there
// is. If the map has none that can be used, a warning names any that was probably meant to be.
bool sources_find(Assets *assets, Source source, const char *name, Path *out);

bool sources_has_mark(const Assets *assets, uint64_t key);

// An output never destroys work. It replaces no input of its command and no file of another kind,
// and it replaces a map or a run only when forced. Pictures, videos, pages and packs replace their
// like.
#pragma once
#include "core/error.h"

typedef enum {
    OUTPUT_PICTURE,
    OUTPUT_VIDEO,
    OUTPUT_MAP,
    OUTPUT_REPLAY,
    OUTPUT_PACK,
    OUTPUT_TILESET,
    OUTPUT_RUN_TEXT,
    OUTPUT_PAGE
} OutputKind;

// True too if nothing is there, or only an empty file, a device or a pipe.
bool output_may_replace(const char *path, OutputKind kind, bool force, Error *error);

// False if the name's ending promises some other format than the one that would be written.
bool output_name_fits(const char *path, OutputKind kind, Error *error);

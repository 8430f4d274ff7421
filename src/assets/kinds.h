// The folders that assets lie in, and the files that each takes.
#pragma once
#include "core/base.h"

#define PICTURE_WANTED "a picture must be a PNG"
#define SOUND_WANTED "an effect must be a WAV or an Ogg Vorbis file"
#define MUSIC_WANTED "music must be Ogg Vorbis, Opus, MP3, FLAC or an uncompressed WAV"

typedef struct {
    const char *folder;
    const char *const *extensions; // best first, and then NULL
    const char *wanted;            // for a message
    bool named_by_maps;            // otherwise the game asks only for names of its own
} AssetKind;

enum { ASSET_KIND_COUNT = 9 };
extern const AssetKind asset_kinds[ASSET_KIND_COUNT];

// By the first folder of a name such as "actors/guard/walk". Any other is taken for a picture.
const AssetKind *asset_kind_of(const char *name);

// Those of pictures and sounds in any format, whether or not the game reads it; and then NULL.
extern const char *const media_extensions[];

// The one of the list that the file's name ends in, or NULL.
const char *extension_among(const char *file, const char *const *extensions);

#include "assets/kinds.h"

#include <string.h>

#include "core/text/text.h"

static const char *const pictures[] = {".png", NULL};
static const char *const effects[] = {".ogg", ".wav", NULL};
static const char *const music[] = {".ogg", ".wav", ".flac", ".opus", ".mp3", NULL};

const AssetKind asset_kinds[ASSET_KIND_COUNT] = {
    {"ui", pictures, .wanted = PICTURE_WANTED},
    {"items", pictures, .wanted = PICTURE_WANTED},
    {"actors", pictures, .wanted = PICTURE_WANTED},
    {"effects", pictures, .wanted = PICTURE_WANTED},
    {"weapons", pictures, .wanted = PICTURE_WANTED},
    {"textures", pictures, PICTURE_WANTED, .named_by_maps = true},
    {"skies", pictures, PICTURE_WANTED, .named_by_maps = true},
    {"sounds", effects, .wanted = SOUND_WANTED},
    {"music", music, MUSIC_WANTED, .named_by_maps = true},
};

const char *const media_extensions[] = {
    ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga",      ".webp", ".tif", ".tiff", ".pcx",
    ".svg", ".psd", ".xcf",  ".kra", ".ase", ".aseprite", ".ogg",  ".wav", ".flac", ".opus",
    ".mp3", ".oga", ".m4a",  ".aac", ".wma", ".aif",      ".aiff", ".voc", ".mid",  ".midi",
    ".mod", ".s3m", ".xm",   ".it",  ".imf", ".wlf",      NULL};

const AssetKind *asset_kind_of(const char *name)
{
    for (const AssetKind *kind = asset_kinds; kind < asset_kinds + ASSET_KIND_COUNT; kind++)
        if (text_starts_any_case(name, kind->folder) && strcspn(name, "/") == strlen(kind->folder))
            return kind;
    return asset_kinds;
}

const char *extension_among(const char *file, const char *const *extensions)
{
    while (*extensions && !text_ends_any_case(file, *extensions))
        extensions++;
    return *extensions;
}

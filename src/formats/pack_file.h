// pack.txt, which makes a folder of maps a pack: what it is called, and the definitions that all
// its levels share. docs/definitions.md is the reference.
#pragma once
#include "content/content.h"
#include "core/file.h"
#include "core/text/name.h"

#define PACK_FILE_NAME "pack.txt"

typedef struct {
    Path file;                   // empty if the folder has none
    Name title, author, version; // each may be empty
    const Content *content;      // the base, if it defines nothing
} Pack;

// A folder with no such file is a pack with nothing to say. Errors name the file, line and column.
// On failure there is nothing to free.
bool pack_read(Pack *out, const char *folder, Error *error);
bool pack_parse(Pack *out, Bytes bytes, const char *file, Error *error);
void pack_free(Pack *pack);

// Files inside a zip, read where they lie. Errors name the zip.
#pragma once
#include "core/file.h"

// By what it holds, whatever it is called. It may be a self-extracting program.
bool zip_file_is(const char *path);

// The names of its files with their folders, in the zip's own order, which zip_file_read counts by.
bool zip_file_list(Listing *out, const char *path, Error *error);

// At most FILE_MAX_BYTES. On failure there is nothing to free.
bool zip_file_read(Buffer *out, const char *path, int index, Error *error);

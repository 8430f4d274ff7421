// The files of a zip by name, as whoever made it saw them: with '/' for Windows' backslashes, in
// composed UTF-8 whatever they were stored in, and without what file managers slip in.
// Other code uses core/tree.h.
#pragma once
#include "core/file.h"

enum { ZIP_MOST_FILES = 10000, ZIP_MOST_BYTES = 1 << 30 };

typedef struct {
    char *name;
    const char *raw_name; // if that is in some old code page, which a zip does not name; or NULL
    int64_t number, size;
    uint32_t checksum;
} ZipEntry;

typedef struct ZipIndex {
    Path path, real_path;
    struct zip *archive;
    ZipEntry *entries; // in the order of their names' bytes
    int count;
    int users; // these two are core/tree.c's
    struct ZipIndex *next;
} ZipIndex;

// Unpacks nothing. It refuses a zip that is past a limit, or has a name or a link that leads out.
ZipIndex *zip_index_open(const char *path, Error *error);
void zip_index_close(ZipIndex *index);

// With 0 for `packed_bytes`, how tightly they are packed is not judged.
bool zip_check_limits(int files, int64_t bytes, int64_t packed_bytes, Error *error);

// Whether a file or folder of this name is a system's own, and no part of what was meant.
bool zip_name_is_litter(const char *name);

// As entries are named: with no ".", ".." or spare '/'. False if it climbs above its start.
bool zip_name_tidy(Path *out, const char *name);

// These take tidy names. The top folder's is empty.
const ZipEntry *zip_index_find(const ZipIndex *index, const char *name);
bool zip_index_has_folder(const ZipIndex *index, const char *name);
bool zip_index_list(Listing *out, const ZipIndex *index, const char *folder);

// No more than its first `most` bytes, nor than FILE_MAX_BYTES. On failure there is nothing to
// free.
bool zip_index_read(Buffer *out, const ZipIndex *index, const ZipEntry *entry, size_t most,
                    Error *error);

// NULL on failure.
struct zip *zip_archive_open(const char *path, Error *error);

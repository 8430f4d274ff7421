// Files and folders. Errors name the path. Paths are UTF-8 and use '/' on every system:
// on Windows, making a Path turns any backslashes.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

enum { FILE_MAX_BYTES = 64 * 1024 * 1024 };

typedef struct {
    char text[4096];
} Path;

// A path too long to hold comes out empty, which names no file.
Path path_of(const char *text);
Path path_join(const char *folder, const char *name);
Path path_folder(const char *path);
const char *path_name(const char *path);

// How much of its start names a root: "/", and on Windows "C:/" or "//host/share/". 0 if none does.
size_t path_root_length(const char *path);

// From the root, with every link followed. Empty if nothing is there.
Path path_resolved(const char *path);

// Whether both lead to one file or folder that exists, however they are spelt.
bool paths_lead_alike(const char *a, const char *b);

bool path_is_file(const char *path);
bool path_is_folder(const char *path);

// Enough to tell that a file has changed, even twice in a second.
typedef struct {
    bool is_folder, is_file; // a device or a pipe is neither
    int64_t size, device, identity, seconds, nanoseconds;
} FileStatus;

bool file_status(FileStatus *out, const char *path);

bool file_remove(const char *path, Error *error);

// Reads a regular file of at most FILE_MAX_BYTES. On failure there is nothing to free.
bool file_read(Buffer *out, const char *path, Error *error);

// No more than its first `most` bytes, to tell what kind of file it is.
bool file_read_start(Buffer *out, const char *path, size_t most, Error *error);

// The one way to write a whole file; core/staged_file.h says what it promises.
bool file_write(const char *path, Bytes content, Error *error);

// The same, but it fails if the name is taken.
bool file_create(const char *path, Bytes content, Error *error);

// Adds to the end of a file that must be `size` bytes long, and so is the one that was written
// before. It is not synced. After a failure the file is as it was.
bool file_append(const char *path, int64_t size, Bytes content, Error *error);

// Makes the folder and any that are missing above it.
bool folder_make(const char *path, Error *error);

typedef struct {
    char **names; // sorted without regard to case; none that starts with a dot
    int count;
} Listing;

bool folder_list(Listing *out, const char *folder, Error *error);
bool listing_add(Listing *listing, const char *name); // at its end; false if memory ran out
void listing_sort(Listing *listing);
void listing_free(Listing *listing);

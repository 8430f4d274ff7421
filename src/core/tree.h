// Reading from a tree of files that is a folder or a zip. While a zip is open it is a folder, so
// "moss.ikpack/textures/wall.png" is a path like any other; nothing is unpacked to disk. Any other
// path goes to core/file.h, whose functions these mirror. They are for the main thread alone.
//
// No path leads out of a zip, by ".." or by a link.
#pragma once
#include "core/file.h"

typedef struct ZipIndex Tree;

// By its first bytes, whatever it is called.
bool tree_is_zip(const char *path);

// Each that is opened must be closed. NULL on failure, or past a limit of core/zip_index.h.
Tree *tree_open(const char *zip, Error *error);
void tree_close(Tree *tree);

// Keeps open whichever zip the path lies in, until tree_close. NULL if it lies in none.
Tree *tree_hold(const char *path);

bool tree_status(FileStatus *out, const char *path);
bool tree_is_file(const char *path);
bool tree_is_folder(const char *path);
Path tree_resolved(const char *path);
bool tree_read(Buffer *out, const char *path, Error *error);
bool tree_read_start(Buffer *out, const char *path, size_t most, Error *error);
bool tree_list(Listing *out, const char *folder, Error *error);

// Whether it exists, and is within the folder even when links are followed.
bool tree_lies_under(const char *path, const char *folder);

// A file of a zip, read in pieces. It owes nothing to its tree, so any one thread may use it.
typedef struct ZipStream ZipStream;

bool tree_is_zipped(const char *path);
ZipStream *tree_stream(const char *path, Error *error); // see core/zip_stream.h

// A file of chunks that has been spoilt is set aside, so that it is not lost and does not stand in
// the way of new results.
#pragma once
#include "store/chunks.h"

// Whether the bytes are spoilt or cut short, as opposed to sound but from a later release.
bool file_is_damaged(Bytes file, const FileKind *kind, int least_chunks);

// As PATH.damaged, or the like. The file itself stays, until a new one takes its place.
bool damaged_file_copy_aside(const char *path, Bytes content, Error *error);

// Moves a damaged file aside. True if it did, and then the message says so.
bool damaged_file_set_aside(const char *path, const FileKind *kind, Error *message);

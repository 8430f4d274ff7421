// How every file is written: to a hidden temporary beside it, which is synced and then takes its
// place in one step. So a failure, a kill or a power cut leaves the old file whole. The old file's
// mode is kept, a link to it stays a link, and one that is read-only is not replaced. A temporary
// that a kill leaves behind is removed by the next write to that folder.
//
// file_write does all this for bytes in memory. This is for a file that comes in pieces, or that
// another program fills.
#pragma once
#include "core/file.h"

typedef struct {
    Path path;      // as the caller named it
    Path target;    // with links followed
    Path temporary; // exists, and is empty at first; the name is empty once it is over
    intptr_t handle;
} StagedFile;

// After a failure there is nothing to discard, though that is safe.
bool staged_file_open(StagedFile *out, const char *path, Error *error);

bool staged_file_add(StagedFile *file, Bytes content, Error *error);

// Either of these ends it. Discarding one that is zeroed or has ended does nothing.
bool staged_file_commit(StagedFile *file, Error *error);
void staged_file_discard(StagedFile *file);

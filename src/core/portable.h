// Small things that standard C lacks, or that systems spell differently. With file.h and the
// platform folder, this is all that knows which system it runs on.
#pragma once
#include <stdio.h>

#include "core/base.h"

// Zeroed; NULL if memory ran out. The alignment is a power of two. Not for free().
void *memory_aligned(size_t alignment, size_t size);
void memory_aligned_free(void *memory);

// Seconds since 1970 as local time, in strftime's notation. Empty if that cannot be done.
void time_format(char *out, size_t size, const char *format, int64_t time);

// Waits until what the stream has flushed is on the disk. On failure errno says why.
bool stream_sync(FILE *stream);

// Keeps other copies of the game waiting here, so that a file in the folder can be read, changed
// and written as one step. It waits a few seconds at most, and never fails: at worst the step is
// unguarded.
typedef struct {
    int handle;
} FolderLock;

FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);

// The user's own folder, which "~" stands for. NULL if there is none.
const char *user_folder(void);

// Different each time, in this process or any other.
uint64_t unique_number(void);

bool stream_is_terminal(FILE *stream);

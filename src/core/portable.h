// Small things that standard C lacks, or that systems spell differently.
#pragma once
#include <stdio.h>

#include "core/file.h"

// Zeroed; NULL if memory ran out. The alignment is a power of two. Not for free().
void *memory_aligned(size_t alignment, size_t size);
void memory_aligned_free(void *memory);

// A hint for a block that will be used whole. A frame is drawn sixteen rows at once, and in small
// pages each of those needs a new address translated every 1,024 pixels.
void memory_prefer_huge_pages(void *memory, size_t size);

// Seconds since 1970 as local time, in strftime's notation as C89 has it: Windows lacks %F, %T and
// %e. Empty if that cannot be done.
void time_format(char *out, size_t size, const char *format, int64_t time);

// Keeps other copies of the game waiting here, so that a file in the folder can be read, changed
// and written as one step. It waits a few seconds at most, and never fails: at worst the step is
// unguarded.
typedef struct {
    intptr_t handle;
} FolderLock;

FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);

// The path in a variable of the environment. Empty if that is not set.
Path environment_path(const char *name);

// The user's own folder, which "~" stands for. NULL if there is none.
const char *user_folder(void);

// A bit for each drive that there is, from A upward. Only Windows has any.
uint32_t drive_letters(void);

// Lets another thread have this core, if one is waiting.
void thread_yield(void);

// Different each time, in this process or any other.
uint64_t unique_number(void);

bool stream_is_terminal(FILE *stream);

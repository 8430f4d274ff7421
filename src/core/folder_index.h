// Finding many files by name in any letter case, as maps made on Windows expect. Each folder is
// listed at most once, so a crowded one costs no more for each lookup than an empty one.
#pragma once
#include "core/file.h"

typedef struct FolderIndex FolderIndex;

// NULL if memory runs out. A name that is spelled exactly is always found, however new the file;
// to see other changes, clear the index.
FolderIndex *folder_index_open(void);
void folder_index_clear(FolderIndex *index);
void folder_index_close(FolderIndex *index);

// Empty if the folder cannot be read. Its names belong to the index, until that is cleared.
Listing folder_index_list(FolderIndex *index, const char *folder);

// Finds `name` in the folder; an exact match wins.
bool folder_index_find(Path *out, FolderIndex *index, const char *folder, const char *name);

// The same for a path such as "textures/stone.png", which must be a regular file that really lies
// under the folder: neither ".." nor a link can lead out of it.
bool folder_index_find_inside(Path *out, FolderIndex *index, const char *folder,
                              const char *relative);

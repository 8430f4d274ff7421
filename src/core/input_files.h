// Keeps a command from replacing a file that it has read, under whatever name: a map, and also the
// tilesets and pictures that the map led it to. It is off in the game, which rewrites its own
// files.
#pragma once
#include "core/error.h"

// From now on. Only one thread may then read files.
void input_files_protect(void);

// file_read calls this.
void input_files_note(const char *path);

// False if the file is one of them. Every write asks.
bool input_files_spare(const char *path, Error *error);

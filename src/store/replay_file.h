// The file of a run that is being recorded. It grows in replays/attempts under the player's folder,
// where the oldest make way for new ones, and moves up to replays, for good, if it is finished.
// No file is ever written over.
#pragma once
#include <stdio.h>

#include "level/level.h"

enum { ATTEMPTS_MOST_BYTES = 32 * 1024 * 1024, ATTEMPTS_MOST_FILES = 2000 };

typedef struct {
    FILE *stream; // NULL unless open
    Path path;
} ReplayFile;

Path replays_folder(const char *home);
Path attempts_folder(const char *home);

// The name is made of the date and `title`.
bool replay_file_create(ReplayFile *out, const char *home, const char *title, int64_t time,
                        Error *error);

// Moves the bytes to the file, where they outlive a crash of the game. A failure leaves those that
// were not written, for another try.
bool replay_file_append(ReplayFile *file, Buffer *bytes, Error *error);

// Moves it among the finished runs, with the time at the end of its name.
bool replay_file_promote(ReplayFile *file, const char *home, int32_t tics, Error *error);

// With `sync`, it outlives a power cut too, which can take longer than a restart should.
bool replay_file_close(ReplayFile *file, bool sync, Error *error);

void attempts_prune(const char *home, int64_t most_bytes, int most_files);

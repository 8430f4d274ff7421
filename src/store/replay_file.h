// The file of a run that is being recorded. It grows in replays/attempts under the player's folder,
// where the oldest make way for new ones; a finished run is written to replays, for good.
// The caller keeps the whole recording in memory, so a file that goes missing is written afresh.
// No file is ever written over, and a write that fails leaves nothing behind.
#pragma once
#include "level/level.h"

enum { ATTEMPTS_MOST_BYTES = 32 * 1024 * 1024, ATTEMPTS_MOST_FILES = 2000 };

// Starts with only the first two members set, of which its name is made.
typedef struct {
    Name title;
    int64_t time;
    Path path;   // empty until it has been written
    size_t size; // how much of the recording is in it
} ReplayFile;

Path replays_folder(const char *home);
Path attempts_folder(const char *home);

// Brings the attempt's file up to date with the recording, so that it outlives a crash of the game.
bool replay_file_update(ReplayFile *file, const char *home, Bytes recording, Error *error);

// Writes it among the finished runs, with its time in its name, and removes the attempt's file.
bool replay_file_finish(ReplayFile *file, const char *home, int32_t tics, Bytes recording,
                        Error *error);

// Removes the oldest attempts that are over the limits, but none that the player has renamed.
void attempts_prune(const char *home, int64_t most_bytes, int most_files);

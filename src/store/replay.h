// Replays (.ikrun) as the file has them: how a run began, its commands, and what it claims.
// recorder.h writes them, and playback.h finds out whether they are true.
#pragma once
#include "game/course.h"
#include "store/chunks.h"

#define REPLAY_EXTENSION ".ikrun"

enum { REPLAY_MOST_TICS = 24 * 60 * 60 * TICS_PER_SECOND };

typedef struct {
    int level_number;
    RunGoal goal;
    int edition;  // of the world's hash
    int64_t time; // seconds since 1970
    Name runner;  // as they gave it; may be empty
    Name version; // of the game that recorded it
} RunStart;

// The world's hash after that many steps.
typedef struct {
    int32_t position;
    uint32_t hash;
} Checkpoint;

// The wall clock, which a replay stores but cannot prove.
typedef struct {
    int64_t real_ms; // from the first step, with tallies, loading and pauses
    int64_t paused_ms;
    int pauses;
} RealTime;

// Comes with each batch of commands.
typedef struct {
    int32_t first; // the position of its first command; going back is a rewind
    int32_t tics;  // on the clock after its last
    uint32_t aids;
    RealTime real;
    bool last; // the recording was closed, not cut off by a crash
} RunProgress;

typedef struct {
    RunStart start;
    Setup setup;
    Course course; // as claimed, but for its end; all zero if the file names none
    LevelStore *levels;
    Buffer state; // the game that it began from; empty for a new game
    Command *commands;
    int count;
    Checkpoint *checkpoints;
    int checkpoint_count;
    RunProgress claim; // the latest
    bool torn;         // it ends within a chunk, and this is what came before
} Replay;

extern const FileKind replay_kind;
extern const Layout run_start_layout, checkpoint_layout, run_progress_layout;

// From bytes, or from a file. `set` may be NULL. It is safe to free after a failure.
bool replay_parse(Replay *out, Bytes file, const LevelSet *set, Error *error);
bool replay_load(Replay *out, const char *path, const LevelSet *set, Error *error);

// Only `start`, `setup` and `course`, from the file's first bytes. There is nothing to free.
bool replay_peek(Replay *out, const char *path, Error *error);

void replay_free(Replay *replay);

// Turns a game, step by step, into the bytes of a replay. They grow by whole chunks, so whoever
// owns the recorder can move them to a file at any time.
#pragma once
#include "store/inputs.h"
#include "store/replay.h"

enum { RECORDER_BATCH = 2 * TICS_PER_SECOND };

typedef struct {
    ChunkWriter out;
    RunProgress progress; // the owner keeps `real` up to date
    Command commands[RECORDER_BATCH];
    Checkpoint checkpoints[RECORDER_BATCH + 1];
    int count, checkpoint_count;
    bool level_written[LEVEL_SET_MAX_LEVELS + 1];
} Recorder;

// A game that is not a new one, untouched, is stored whole. It is safe to free after a failure.
bool recorder_start(Recorder *out, const Game *game, RunGoal goal, int64_t time, Error *error);

typedef struct {
    RunGoal goal;
    int64_t time;
    const Course *course; // so that its records can be rebuilt from the replay; may be NULL
    const char *runner;   // may be NULL
} RunLabel;

bool recorder_start_on(Recorder *out, const Game *game, RunLabel label, Error *error);
void recorder_free(Recorder *recorder);

// After each step.
bool recorder_step(Recorder *recorder, const Game *game, Command command, Error *error);

// After the game has gone back to that position.
void recorder_go_back(Recorder *recorder, const Game *game, int position);

// Makes a chunk of the steps that are waiting for one.
void recorder_flush(Recorder *recorder);

// Adds the course's levels that the run did not enter, so that the file proves which course it is.
void recorder_add_course(Recorder *recorder, const LevelStore *levels, const CourseMap *map);

// With the game, which may be NULL, the last steps get a hash too.
void recorder_close(Recorder *recorder, const Game *game);

// A whole replay of 1992 inputs, which stops where the level ends.
bool recorder_play_inputs(Buffer *out, const LevelSet *set, const Inputs *inputs, Error *error);

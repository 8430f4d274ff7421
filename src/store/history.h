// Every attempt at a course that began with no aid, for the graph and for LiveSplit's history.
// Each is one line added to a text file, so a restart costs little and a crash spoils no other:
//
//     DATE REAL-MS TICS FINISHED  LEVEL EXIT TICS REAL-MS CATEGORIES  ... .
#pragma once
#include "store/records.h"

// A finished level. Its times are from the start of the run.
typedef struct {
    LevelExit way;
    int32_t tics;
    int64_t real_ms;     // 0 if it is not known
    unsigned categories; // that the run was still in
} PastSplit;

typedef struct {
    int64_t time, real_ms;
    int32_t tics; // as far as it went with no aid
    bool finished;
    int first_split, split_count;
} PastAttempt;

// Starts zeroed. If memory runs out it is merely shorter.
typedef struct {
    PastAttempt *attempts; // the oldest first
    PastSplit *splits;
    int count, split_count;
} History;

// A split goes to the attempt that was added last. False if memory runs out.
bool history_add_attempt(History *history, PastAttempt attempt);
bool history_add_split(History *history, PastSplit split);
void history_free(History *history);

// Adds those attempts to the course's file.
bool history_store(const History *history, const char *home, const Course *course, Error *error);

// Passes over any line that is not whole and sound.
void history_parse(History *history, char *text);

// For a course's records: it leaves out runs to its other ends, and puts in any best that the file
// lacks, as it does those of the first release.
History history_load(const char *home, const Records *records);

// Whether it finished, in that category.
bool history_counts(const History *history, const PastAttempt *attempt, Category category);

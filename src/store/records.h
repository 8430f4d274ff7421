// Personal bests (.ikrec), one file for each course: what the maps hold, where the run starts and
// ends, the difficulty and the rules. Each category has its best run, splits and best segments.
#pragma once
#include "store/replay.h"

enum { RECORDS_MOST_SPLITS = 200 };

typedef struct {
    uint64_t content; // a hash of the levels
    Name name;
    RunGoal goal;
    int level_number;
    int difficulty;
    Rules rules;
} Course;

typedef struct {
    int level_number;
    Name name;
    int32_t tics; // from the start of the run; in a best segment, of that level alone
} Split;

typedef struct {
    int32_t tics; // 0 if no run has finished
    int64_t real_ms, time;
    Name replay; // its file's name among the finished runs
    Split splits[RECORDS_MOST_SPLITS], segments[RECORDS_MOST_SPLITS];
    int split_count, segment_count;
} Best;

typedef struct {
    Course course;
    int attempts, finishes;
    Best bests[CATEGORY_COUNT];
} Records;

// For a game at its start. A campaign's first call reads all its levels.
Course course_of(const Game *game, RunGoal goal);
Path records_path(const char *home, const Course *course);

bool records_read(Records *out, const char *path, Error *error);
bool records_write(const Records *records, const char *path, Error *error);

// For the leg that has just been finished, in each category that the run is still in.
void records_add_segment(Records *records, const Scorecard *card);

// For a finished run. Returns the categories, as bits, in which it is the new best.
// Those have no replay until the caller names one.
unsigned records_add_run(Records *records, const Scorecard *card, int64_t real_ms, int64_t time);

// Takes whichever runs and segments of the other are better. The counts are left alone.
void records_merge(Records *records, const Records *other);

// Both are 0 if unknown. The sum is over the levels of the best run.
int32_t best_segment_tics(const Best *best, int level_number);
int32_t best_possible_tics(const Best *best);

// The best run's time at the end of the leg, if it took the same level there; or 0.
int32_t best_split_tics(const Best *best, int leg_index, int level_number);

typedef struct {
    Course course;
    int32_t tics; // the best in any%
    int64_t time;
} RecordEntry;

typedef struct {
    RecordEntry *entries; // the courses that have been finished, the latest record first
    int count;
} RecordList;

// A file that cannot be read is an error, but the rest are listed. Free it either way.
bool record_list(RecordList *out, const char *home, Error *error);
void record_list_free(RecordList *list);

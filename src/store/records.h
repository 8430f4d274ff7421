// The personal bests of one course (.ikrec). Each category has its best run, with its splits, and
// the best time for each level and exit. record_folder.h finds, mends and adds to these files.
#pragma once
#include "game/course.h"
#include "game/level_hashes.h"
#include "store/replay.h"

enum { RECORDS_MOST_SPLITS = 200 };

typedef struct {
    int level_number;
    Name name;
    int32_t tics; // from the start of the run; in a best segment, of that level alone
    Outcome exit; // OUTCOME_NONE if it is not known, or if the split is of several levels
} Split;

typedef struct {
    int32_t tics; // 0 if no run has finished
    int64_t real_ms, paused_ms;
    int pauses;
    int64_t time;
    Name replay; // the name that its file was given; best_find_replay finds it under any
    Split splits[RECORDS_MOST_SPLITS], segments[RECORDS_MOST_SPLITS];
    int split_count, segment_count;
} Best;

typedef struct {
    Course course;
    Origin origin;         // the maps that it was last run on
    uint64_t first_level;  // the layout of its CourseHash
    uint64_t first_course; // the content of that level as a course of its own
    int64_t played;        // when it was last attempted
    bool has_old_runs;     // the first release's records of it have been taken in
    int attempts, finishes;
    Best bests[CATEGORY_COUNT];
} Records;

Path records_folder(const char *home);
Path records_path(const char *home, const Course *course);

// As much of the course as records_path puts in a file's name. False if it gives no such name.
bool records_name_parse(Course *out, const char *name);

static inline bool course_is_first_releases(const Course *course)
{
    return course->end.exit == OUTCOME_NONE;
}

bool records_read(Records *out, const char *path, Error *error);
bool records_write(const Records *records, const char *path, Error *error);

// Whether a file's bytes are spoilt or cut short, as opposed to sound but from a later release.
bool records_are_damaged(Bytes file);

// For a finished leg, in each category that the run was still in at its end.
void records_add_segment(Records *records, const Leg *leg);
void best_add_segment(Best *best, const Split *segment);

// For a finished run, with its segments. Returns the categories, as bits, in which it is the new
// best. `replay` is its file's name, or empty.
unsigned records_add_run(Records *records, const Scorecard *card, RealTime real, int64_t time,
                         const char *replay);

// Takes whichever runs and segments of the other are better. The counts are left alone.
void records_merge(Records *records, const Records *other);

// The best time for the level by that exit, or 0.
int32_t best_segment_tics(const Best *best, LevelExit way);

// The same for a split of the best run, which is never more than that run took over it.
int32_t best_gold_tics(const Best *best, int split_index);

// The sum of those.
int32_t best_possible_tics(const Best *best);

// The best run's split for the same level and the same visit to it, whichever way each run came
// there; or -1. Once the leg is finished, both must have left by the same exit.
int best_split_index(const Best *best, const Scorecard *card, int leg_index);

static inline LevelExit split_way(const Split *split)
{
    return (LevelExit){split->level_number, split->exit};
}

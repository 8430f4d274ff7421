// The replays in the player's folder as the evidence for records. They are known by what they
// hold, so the player may rename them, or sort them into folders one deep.
#pragma once
#include "store/playback.h"
#include "store/records.h"

// What the first bytes of a file say.
typedef struct {
    char *path;
    int64_t time;
    int difficulty;
    Rules rules;
    bool names_course; // the first release's do not
    uint64_t course_content;
    bool is_attempt;
} RunHead;

// Starts with only `home` set. The folder is read once, and only if it has to be.
typedef struct {
    const char *home;
    bool listed;
    RunHead *heads;
    int count;
} FinishedRuns;

void finished_runs_list(FinishedRuns *runs);
void finished_runs_free(FinishedRuns *runs);

// The file of a course's best run, whatever it is now called. The second is for a single look-up.
bool finished_runs_find(Path *out, FinishedRuns *runs, const Course *course, const Best *best);
bool best_find_replay(Path *out, const char *home, const Course *course, const Best *best);

// Plays an opened replay through. True if it is in sync, finished and fit to set a record.
bool finished_run_counts(Playback *playback);

// Adds such a run, as records_add_run does.
void records_add_replay(Records *records, const Playback *playback, const char *path);

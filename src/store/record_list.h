// Every record in the player's folder, as the records page lists them.
//
// An edit to the maps or a change to the rules makes a new course, with a file of its own. The
// files of one set of maps, first floor, end, difficulty and kind of rules are versions of one
// course, and share a row. So nothing hides a record: it only becomes that of an earlier version.
#pragma once
#include "store/identity.h"
#include "store/record_folder.h"

// One file.
typedef struct {
    Course course;
    int32_t tics; // the best in any%
    int64_t time, played;

    // For a file of the first release, these come from its best's replay.
    Origin origin;
    uint64_t first_level;
    RunGoal goal;
    LevelExit end;
} RecordEntry;

typedef struct {
    RecordEntry *entries; // the courses that have been finished, the latest record first
    int count;
} RecordList;

// A file that cannot be read is an error, but the rest are listed. Free it either way.
bool record_list(RecordList *out, const char *home, Error *error);
void record_list_free(RecordList *list);

typedef struct {
    const RecordEntry *versions; // the one played most lately first
    int version_count;
    int64_t played;
} RecordRow;

typedef struct {
    RecordFolder folder;
    uint32_t open_place; // of the folder's set
    RecordList list;
    RecordRow *rows; // the one played most lately first
    int row_count;
} RecordTable;

// `identity` is that of the folder's set. Damaged files are rebuilt first. `message` is left alone
// unless there is something to tell the player. It must be freed in any case.
void record_table_open(RecordTable *out, RecordFolder folder, const Identity *identity,
                       Error *message);
void record_table_free(RecordTable *table);

// For a course of the open maps: its best in the version last played that has one, or 0.
int32_t record_table_latest_tics(const RecordTable *table, const Course *course, Category category);

// The records of a row's course as it is now, or false if it has never been finished so. For maps
// that are not open, that is the version last played by today's rules.
bool record_table_present(Records *out, const RecordTable *table, const RecordRow *row);

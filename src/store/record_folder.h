// The records of a course as a game needs them. A damaged file is rebuilt on the way, and the first
// release's records are taken in where their replays prove to be of this very course. Its files
// are only read.
#pragma once
#include "store/record_repair.h"

// Where the records are, and the maps with which to play classic replays.
typedef struct {
    const char *home;
    const LevelSet *set;
} RecordFolder;

// For the course with that end. Unless they are unreadable, `out` can be added to and written.
RecordsStatus records_load(Records *out, RecordFolder folder, const CourseMap *map, LevelExit end,
                           Error *message);

// For a run that has yet to end: those of the end that was run most lately, or else of the nearest.
// `message` is left alone if there is nothing to say.
void records_load_likeliest(Records *out, RecordFolder folder, const CourseMap *map,
                            Error *message);

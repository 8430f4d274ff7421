// A records file that is empty or damaged is set aside, as NAME.damaged, and made again from the
// finished runs. What no finished run shows is lost: the count of attempts, and the best segments
// of runs that were given up.
#pragma once
#include "store/records.h"

typedef enum { RECORDS_READ, RECORDS_REBUILT, RECORDS_UNREADABLE } RecordsStatus;

// Reads the file of a course, for which the parts in the file's name will do. With no file the
// records are empty. `message` says what was done or what is wrong, unless they were simply read.
// Classic runs need their `set`, which may be NULL: a file whose runs cannot be played waits, as
// unreadable, unless the course is the one `in_play`.
RecordsStatus records_read_or_rebuild(Records *out, const char *home, const Course *course,
                                      const LevelSet *set, bool in_play, Error *message);

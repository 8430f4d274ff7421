// Notices that a level's files have been saved again, without reading them.
#pragma once
#include "formats/level_set.h"

// A hash of the sizes and times of the map, the files that it refers to, and its own pictures and
// sounds. Never 0.
uint64_t change_watch_mark(const LevelSet *set, const Level *level, const LevelNotes *notes);

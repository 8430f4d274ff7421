// A small level of our own in the classic files, for the targets that read classic data.
#pragma once
#include "formats/level_set.h"

typedef struct {
    int extra_words; // after MAPHEAD's run marker, as some editors write: 0 to 2
    bool copies;     // GAMEMAPS has this outer layer of compression, and MAPTEMP does not
} ClassicForm;

// Appends MAPHEAD, NEXT_FILE and GAMEMAPS.
void classic_seed_write(Buffer *out, ClassicForm form);

// Puts those two in the input's folder, with that extension, and opens them. Other files of the
// set are noticed only if they are there by then.
LevelSet *classic_seed_open(const char *extension);

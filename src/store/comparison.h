// Where the time went between two runs. On each level that both played, the two routes are laid
// along each other, so that every moment of the first has its like in the second. How far apart
// those are on the clock is the gap, and where that grows or shrinks is where time was lost or won.
#pragma once
#include "store/ghost.h"

enum { COMPARISON_PASSAGES = 3, COMPARISON_POINTS = 256 };

typedef struct {
    int32_t from, to; // on the first run's clock
    int32_t lost;     // by the first run, in tics; negative if it gained
    Point tile;       // where the first run was in the middle of it
} Passage;

typedef struct {
    int level_number;
    Name name;
    int32_t start;                         // on the first run's clock
    int32_t tics[2];                       // 0 for a run that did not play it
    Passage passages[COMPARISON_PASSAGES]; // the greatest, in the order played
    int passage_count;
} ComparedLevel;

typedef struct {
    ComparedLevel *levels;
    int count;
    int32_t start, tics[2];          // of the first run; and how long each took
    int32_t gaps[COMPARISON_POINTS]; // at even moments of the first run
} Comparison;

// Fails if they have no level in common. It is safe to free after a failure.
bool comparison_make(Comparison *out, const Ghost *first, const Ghost *second, Error *error);
void comparison_free(Comparison *comparison);

// "0:12.00 to 0:16.00, near 23,14"
Name passage_text(const Passage *passage);

// Which codes a whole set of maps uses, and which of its slots are only blanks.
#pragma once
#include "formats/classic/archive.h"

enum { PLANE_WALLS, PLANE_OBJECTS, PLANE_COUNT, CLASSIC_CODE_COUNT = UINT16_MAX + 1 };

typedef struct {
    uint32_t tiles; // that have the code, in all levels
    uint16_t level; // the first of those
    uint16_t x, y;
} CodeUse;

typedef struct {
    CodeUse *uses[PLANE_COUNT];        // by code
    int code_ends[PLANE_COUNT];        // one more than the highest in use
    bool is_level[CLASSIC_SLOT_COUNT]; // a damaged one is, so that its fault gets reported
    int level_count, last_level;
} ClassicCensus;

// Free it even after a failure.
bool classic_census_take(ClassicCensus *out, const ClassicArchive *archive, Error *error);
void classic_census_free(ClassicCensus *census);

static inline uint32_t classic_census_tiles(const ClassicCensus *census, int plane, int code)
{
    return code >= 0 && code < census->code_ends[plane] ? census->uses[plane][code].tiles : 0;
}

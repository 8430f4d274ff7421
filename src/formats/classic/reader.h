// Two planes of classic codes into a level.
#pragma once
#include "formats/classic/archive.h"
#include "formats/classic/profile.h"

typedef struct CodeTable CodeTable;

// How a set's codes are to be read.
typedef struct {
    const ClassicProfile *profile;
    bool registered;        // the full game, as opposed to the shareware one
    const Content *content; // laid over the profile's; NULL for that alone
    const CodeTable *codes; // for code_table.h; may be NULL
    int wall_count;         // that the set has pictures of
    bool in_order;          // it has more levels than its game, so that game's links do not hold
} ClassicReading;

// The level's number decides what the map files leave out, such as par and the next floor.
bool classic_level_build(Level *out, const ClassicPlanes *planes, int number,
                         const ClassicReading *reading, Error *error);

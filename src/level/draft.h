// A level while a text or Tiled reader is stamping it. Finishing works out whatever the mapper left
// unsaid: pictures, materials, which way doors and enemies face, and the areas that carry sound.
#pragma once
#include "level/level_notes.h"
#include "level/stamp.h"

// For all of a map's rectangles together, so that a long list of large ones is refused and not
// slow.
enum { DRAFT_MAX_COVERED_TILES = 24 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

typedef struct {
    Level level;
    Tile usual;        // the wall, floor and ceiling pictures of tiles that state none
    uint8_t *stated;   // STATES_ bits for each tile
    LevelNotes *notes; // may be NULL
} Draft;

// draft_free is safe after this, whether or not it failed.
bool draft_create(Draft *out, int width, int height, Error *error);
void draft_free(Draft *draft);

// The tile must lie inside. Of several starts, the last counts.
bool draft_stamp(Draft *draft, Point at, const Stamp *stamp, Error *error);

// Moves the level out of the draft.
bool draft_finish(Level *out, Draft *draft, Error *error);

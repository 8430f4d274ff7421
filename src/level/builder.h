// A level while a text or Tiled reader is filling in it. Finishing works out whatever the mapper
// left unsaid: pictures, materials, which way doors and enemies face, and the areas that carry
// sound.
#pragma once
#include "level/notes.h"
#include "level/tile_spec.h"

// For all of a map's rectangles together, so that a long list of large ones is refused and not
// slow.
enum { BUILDER_MAX_COVERED_TILES = 24 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

typedef struct {
    Level level;
    Tile defaults;     // the wall, floor and ceiling pictures of tiles that state none
    States *stated;    // STATES_ bits for each tile
    LevelNotes *notes; // may be NULL
    bool in_rectangle;
    int rectangle_triggers; // where those of the rectangle begin
} LevelBuilder;

// builder_free is safe after this, whether or not it failed.
bool builder_create(LevelBuilder *out, int width, int height, Error *error);
void builder_free(LevelBuilder *builder);

// The tile must lie inside. Of several starts, the last counts.
bool builder_apply(LevelBuilder *builder, Point at, const TileSpec *spec, Error *error);

// Between these two, one spec is applied to any number of tiles, and each of its triggers becomes
// one trigger for them all.
void builder_begin_rectangle(LevelBuilder *builder);
void builder_end_rectangle(LevelBuilder *builder);

// Moves the level out of the builder.
bool builder_finish(Level *out, LevelBuilder *builder, Error *error);

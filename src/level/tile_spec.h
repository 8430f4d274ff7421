// What one legend character, Tiled tile or Tiled object puts on a tile. Readers hand these to the
// level builder.
#pragma once
#include "level/defaults.h"

// The parts of a tile that a spec can state. The rest stay as they were, or are worked out.
enum {
    STATES_KIND = 1 << 0, // and the lock
    STATES_TEXTURE = 1 << 1,
    STATES_AXIS = 1 << 2,
    STATES_MARKER = 1 << 3,
    STATES_MATERIAL = 1 << 4,
    STATES_FLOOR = 1 << 5,
    STATES_CEILING = 1 << 6,
    STATES_AREA = 1 << 7,
    STATES_HEIGHT = 1 << 8,
    STATES_PARTS = 1 << 9, // those of Tile.parts that are not 0
    STATES_BARRED = 1 << 10,
    STATES_HARM = 1 << 11,
    STATES_OFF = 1 << 12,
};
typedef uint16_t States;

enum { SPEC_MAX_THINGS = 4, LEVEL_MAX_AREA = 2000000 };

typedef struct {
    Tile tile;
    States states;
    bool has_start, has_light, has_placard;
    uint8_t start_direction;
    Light light;
    Placard placard;
    int thing_count;
    Thing things[SPEC_MAX_THINGS];
    int first_clause, clause_count; // its triggers, among the level's Script.clauses
    int name_count;
    int32_t names[PHRASE_MAX_NAMES];
} TileSpec;

// Whether it makes a wall, a door or a grate.
static inline bool spec_builds(const TileSpec *spec)
{
    return spec->states & STATES_KIND && spec->tile.kind != TILE_FLOOR;
}

// A spec's clauses lie together in the script, so add them all before those of another.
bool spec_add_clause(TileSpec *spec, Script *script, Trigger clause, Error *error);

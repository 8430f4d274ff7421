// A level on one difficulty, reduced to what decides where the player can get. A ring of solid
// tiles surrounds it, so a tile is an index and its neighbours are fixed offsets from that.
#pragma once
#include "check/traits.h"
#include "sim/rules.h"

// Keys are a bit for each Lock. A launcher opens cracked walls, and so has the spare one.
enum { KEY_LAUNCHER = 1 << LOCK_NONE };

typedef struct {
    bool solid : 1;       // for ever: a plain wall, a grate or furniture but for a keg
    bool stops_walls : 1; // that, a door, an enemy who cannot leave, or a classic body
    bool has_wall : 1;    // a wall that is not solid for ever, as it can be pushed
    bool marked : 1;      // as a pushwall, though a wall may only arrive here later
    bool is_switch : 1;   // its pushwall is an exit too
    bool wins : 1;        // a player who gets here can end the level
    bool is_floor : 1;    // with or without furniture
    bool cracked : 1;     // a wall that a blast can break
    bool keg : 1;         // in the way until it is shot
    bool fused : 1; // a keg with a cracked wall on one of the eight tiles round it, or that wall
    bool shot : 1;  // a keg that can be set off from afar, and so counts as gone from the start
    uint8_t lock;   // the keys needed, if it is a door
    uint8_t keys;   // those lying here, or dropped by an enemy who stands here
    uint16_t kills, treasure;
} Ground;

typedef struct {
    const Level *level;
    int difficulty;
    Rules rules;
    Ground *ground;
    int size, stride;
    int steps[4]; // east, north, west, south
    int start;
    int exit_count;           // switches, victory tiles and bosses whose death wins, usable or not
    bool has_breakables;      // most levels have none, and are spared the looking
    bool launchers_are_empty; // to find out what can be done without them
} Terrain;

bool terrain_make(Terrain *out, const Level *level, int difficulty, Rules rules, Error *error);
void terrain_free(Terrain *terrain);

static inline int terrain_index(const Terrain *terrain, Point tile)
{
    return (tile.y + 1) * terrain->stride + tile.x + 1;
}

static inline Point terrain_point(const Terrain *terrain, int index)
{
    return (Point){index % terrain->stride - 1, index / terrain->stride - 1};
}

static inline int terrain_toward(const Terrain *terrain, int index, Direction direction)
{
    return index + direction_steps[direction].y * terrain->stride + direction_steps[direction].x;
}

static inline bool ground_is_breakable(const Ground *ground)
{
    return ground->cracked || ground->keg;
}

// A wall that never moves, or the outside.
bool terrain_is_plain_wall(const Terrain *terrain, int tile);

// Whether there is a start, with nothing in the way on it.
bool terrain_can_start(const Terrain *terrain);

// Whether the switch works for a player who faces it that way.
bool terrain_switch_works(const Terrain *terrain, Point at, Direction facing);

// The item that is in the way on the tile, or NULL.
const Thing *terrain_furniture(const Terrain *terrain, Point at);

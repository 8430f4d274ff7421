// A level on one difficulty, reduced to what decides where the player can get. A ring of solid
// tiles surrounds it, so a tile is an index and its neighbours are fixed offsets from that.
#pragma once
#include "check/traits.h"
#include "level/heights.h"
#include "sim/rules.h"

// Keys are a bit for each lock. A launcher may open cracked walls, and so has the spare one.
enum { KEY_LAUNCHER = 1 << LOCK_NONE };

// The ways in which a level can end. A set of them has a bit for each.
typedef enum { ENDING_EXIT, ENDING_SECRET_EXIT, ENDING_VICTORY, ENDING_JUMP, ENDING_COUNT } Ending;

typedef struct {
    bool solid : 1;       // for ever: a plain wall, a grate or furniture but for an explosive
    bool stops_walls : 1; // that, a door, or a body that the classic rules leave lying
    bool has_wall : 1;    // a wall that is not solid for ever, as it can be pushed
    bool marked : 1;      // as a pushwall, though a wall may only arrive here later
    bool is_switch : 1;   // its pushwall is an exit too
    bool is_floor : 1;    // with or without furniture
    bool victory : 1;     // the level ends here, so there is no going on
    bool jumps : 1;       // and that is by an item
    bool supplies : 1;    // rounds, a weapon or health lie here, or are dropped here

    // Targets, which a shot or a blast can change.
    bool cracked : 1;
    bool explosive : 1;
    bool still : 1;              // an enemy that stays put, in the way until it is killed
    bool sentry : 1;             // an enemy who stands where a pushwall could slide
    bool boss : 1;               // whose death wins
    bool fused : 1;              // a cracked wall near an explosive, or an explosive near either
    bool hemmed : 1;             // still enemies stand on more than one of the eight tiles round it
    uint8_t wins : ENDING_COUNT; // the endings open to a player who gets here
    uint8_t lock : 4;            // of a door
    bool has_keys : 1;           // they may lie here, or be dropped here: see terrain_keys
    bool unsure : 1;             // whether a key is dropped here turns on the weapons owned
    bool beat : 1;           // a patrol with no speed comes by, and stops for good if it is alerted
    bool near_explosive : 1; // on a scripted level
    bool scripted : 1;       // it has a site: see script/wiring.h
    uint16_t kills, secrets, treasure; // those secrets are items, not pushwalls
} Ground;

typedef struct Wiring Wiring;

typedef struct {
    const Level *level;
    const Content *content;
    int difficulty;
    Rules rules;
    Ground *ground;
    TileHeights *heights; // by the level's own index; NULL if it is flat
    Wiring *wiring;       // NULL unless the level is scripted
    int size, stride;
    size_t walk_size; // of a walk's spots and what follows them, in bytes
    int steps[4];     // east, north, west, south
    int start;
    uint8_t endings; // by switches, victory tiles and bosses, usable or not
    int *targets;    // their tiles, in order; most levels have none, and are spared the looking
    int target_count, cracked_count;
    bool has_bystanders; // still enemies or sentries
    bool has_boss, has_sky, has_enemies;
    bool has_slow_fuses; // the player can get somewhere between lighting an explosive and its blast
    bool has_loose_explosives; // that wind or a blast can move once they are lit
    uint16_t locks, keys;      // that doors have, and that can surely be had somewhere
    uint16_t start_keys;       // of those, what the level gives at its start
    bool ballistic;            // it has something of the arsenal, so missiles can be parried
} Terrain;

// terrain_make.c. terrain_free is needed even after a failure.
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

static inline bool ground_is_locked(const Ground *ground, unsigned keys)
{
    return ground->lock != LOCK_NONE && !(keys >> ground->lock & 1);
}

// The one that cannot be avoided there, as a set.
static inline unsigned ground_sure_ending(const Ground *ground)
{
    return (unsigned)ground->victory << (ground->jumps ? ENDING_JUMP : ENDING_VICTORY);
}

static inline bool ground_is_breakable(const Ground *ground)
{
    return ground->cracked || ground->explosive;
}

// Whether it starts with something that can be destroyed or moved off, other than a pushwall.
static inline bool ground_has_obstacle(const Ground *ground)
{
    return ground->cracked || ground->explosive || ground->still || ground->sentry;
}

// patrols.c: sets Ground.beat. False if memory ran out.
bool terrain_mark_beats(Terrain *terrain);

// A wall that never moves, or the outside.
bool terrain_is_plain_wall(const Terrain *terrain, int tile);

// Whether there is a start, with nothing in the way on it.
bool terrain_can_start(const Terrain *terrain);

// Whether the switch works for a player who faces it that way.
bool terrain_switch_works(const Terrain *terrain, Point at, Direction facing);

// How the level ends if the switch on one tile is thrown from another.
Ending terrain_switch_ending(const Terrain *terrain, int tile, int from);

// The next thing on the tile on this difficulty, or NULL. Begin with `after` as NULL.
const Thing *terrain_thing(const Terrain *terrain, Point at, const Thing *after);

// The keys that are sure to be had on the tile or, if `generous`, that might be.
uint16_t terrain_keys(const Terrain *terrain, int tile, bool generous);

typedef struct {
    uint16_t keys; // with KEY_LAUNCHER if there is one
    bool supplies; // rounds, a weapon or health
} Haul;

// What one thing is sure to give or, if `generous`, might.
Haul terrain_haul(const Terrain *terrain, const Thing *thing, bool generous);

// The projectile that the tile's explosive goes off as; NO_KIND for one that only breaks.
int terrain_explosion(const Terrain *terrain, int tile);

// The item that shots meet on the tile, of those that explode or of those that do not; or NO_KIND.
int terrain_cover(const Terrain *terrain, int tile, bool explosive);

// The item that is in the way on the tile, and the enemy that can be killed there; or NULL.
const Thing *terrain_furniture(const Terrain *terrain, Point at);
const Thing *terrain_enemy(const Terrain *terrain, int tile);

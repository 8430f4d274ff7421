// One way of playing a level, as far as it has got. Walking and taking keys can never do harm, so a
// walk always goes everywhere that it can; the only choices are which walls to push, which way,
// and whether to blow up what would stop them.
#pragma once
#include "check/terrain.h"

enum {
    SPOT_WALL = 1 << 0,     // a wall that was or can be pushed is here now
    SPOT_MARKED = 1 << 1,   // a wall here can be pushed
    SPOT_SEEN = 1 << 2,     // the player has been here, and taken what there was
    SPOT_IN_REACH = 1 << 3, // and can still get here
    SPOT_INTACT = 1 << 4,   // a keg or a cracked wall is still here
};

typedef struct {
    uint8_t flags;
    uint8_t claims; // how many markers' walls might yet cross this tile, or be pushed from it
} Spot;

typedef enum { GOAL_KILLS, GOAL_SECRETS, GOAL_TREASURE, GOAL_COUNT } Goal;

// A move against a pushwall; or against an intact keg or cracked wall, which blows it up.
typedef struct {
    int wall, side; // it moves by Terrain.steps[side]
} Push;

typedef struct {
    Spot *spots;
    int player;
    uint8_t keys;
    bool can_win;
    bool freed_switch; // an exit that was a pushwall can now be used
    int found[GOAL_COUNT];
    uint64_t history; // a hash of the pushes made and the things taken or blown up
} Walk;

// Working memory for any number of walks over one terrain.
typedef struct {
    const Terrain *terrain;
    int *queue;
    int *locked; // doors that wait for a key
    int locked_count;
    Push *pushes; // after a walk has settled, those that it could make
    int push_count;
    uint32_t *visits; // for side searches: a tile is visited if it holds `visit`
    uint32_t visit;
    int first_in_reach; // the lowest index, which tells one region from another
    int64_t work;       // in tiles looked at
} Walker;

bool walker_create(Walker *out, const Terrain *terrain);
void walker_free(Walker *walker);

// Both are false if memory ran out. Free `spots` when done.
bool walk_start(Walk *out, const Terrain *terrain);
bool walk_copy(Walk *out, const Walk *walk, const Terrain *terrain);

typedef enum {
    WALK_WALL_LEFT,
    WALK_WALL_CAME,
    WALK_TAKEN,
    WALK_BLOWN_UP,
    WALK_SWITCH_FREED,
    WALK_EVENT_COUNT
} WalkEvent;
void walk_remember(Walk *walk, int tile, WalkEvent event);

// Goes everywhere in reach, and makes the pushes that provably spoil nothing. A hasty walk goes on
// to make any that leave it its present reach, so it takes one pass but may spoil a better run.
void walk_settle(Walker *walker, Walk *walk, bool hasty);

static inline bool walk_has_seen(const Terrain *terrain, const Walk *walk, Point at)
{
    return walk->spots[terrain_index(terrain, at)].flags & SPOT_SEEN;
}

// Where the wall would stop; the wall's own tile if it cannot move.
int walk_resting_place(const Terrain *terrain, const Walk *walk, Push push);

// The walk must settle again afterwards.
void walk_push(const Terrain *terrain, Walk *walk, Push push);

// The most that the walk could still come to, if pushed walls vanished. False if even then it
// could not win.
bool walk_best_hope(Walker *walker, const Walk *walk, int most[GOAL_COUNT]);

// Whether pushing now is at least as good as anything else that could be done with that wall.
bool push_is_safe(Walker *walker, const Walk *walk, Push push, bool cheaply);

// Whether the player could still get everywhere that they can now.
bool push_keeps_reach(Walker *walker, const Walk *walk, Push push);

// The tiles that a marker claims, itself first. Returns their number.
enum { MAX_CLAIMS = 9 };
int marker_claims(const Terrain *terrain, int marker, int out[MAX_CLAIMS]);

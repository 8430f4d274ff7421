// One way of playing a level, as far as it has got. Walking and taking things can never do harm, so
// a walk always goes everywhere that it can. All else is a move: see moves.h.
//
// A walk is sure or generous. A sure one makes only moves that are known to work in play, so if it
// finishes, play can. A generous one makes all that might work, so if none finishes, play cannot.
#pragma once
#include "check/loadout.h"
#include "check/terrain.h"

enum {
    SPOT_WALL = 1 << 0,     // a wall that was or can be pushed is here now
    SPOT_MARKED = 1 << 1,   // a wall here can be pushed
    SPOT_SEEN = 1 << 2,     // the player has been here, and taken what there was
    SPOT_IN_REACH = 1 << 3, // and can still get here
    SPOT_INTACT = 1 << 4,   // the tile's obstacle is still here
    SPOT_LIT = 1 << 5,      // an explosive that a generous walk may set off when it likes
    SPOT_HURT = 1 << 6,     // a still enemy or sentry that a blast has reached, and may have killed
    SPOT_SLAIN = 1 << 7,    // its enemy has been killed in a fight from another tile
};

typedef struct {
    uint8_t flags;
    uint8_t claims; // how many markers' walls might yet cross this tile, or be pushed from it
} Spot;

typedef enum { GOAL_KILLS, GOAL_SECRETS, GOAL_TREASURE, GOAL_COUNT } Goal;

// How much hangs on a deed, or on a trigger: see script/deeds.h.
typedef enum {
    WEIGHT_NONE,
    WEIGHT_IDLE,  // it only adds to what has been found
    WEIGHT_BULK,  // it is one of many alike, so even a lazy walk does it
    WEIGHT_SAFE,  // it can only help
    WEIGHT_RISKY, // it is a choice
} Weight;

// All that can change. But for the spots, a copy is an assignment.
typedef struct {
    Spot *spots; // on a scripted level, its progress follows them
    int player;
    uint16_t keys;
    uint8_t endings; // those open to the player now
    uint8_t earned;  // of those, the ones that a move opened: a switch pushed free, a boss shot
    int found[GOAL_COUNT];
    Loadout loadout;
    uint64_t history; // a hash of what has changed
    int last_move;    // its place in Walker.log, from 1

    // On a scripted level.
    int timer_count;
    int choices;    // how many it has made that were no deeds, or that cost something
    bool is_beyond; // in a race, it has passed a gate
    bool is_over;   // a deed has ended the level
    bool is_lost;   // there is no telling what its last move came to
} Walk;

// A pushwall or an obstacle, and the way that the player faces it.
typedef struct {
    int wall, side; // the player stands at wall - Terrain.steps[side]
} Push;

typedef struct {
    Loadout start;
    const Walk *from; // if not NULL, walks begin as this, and not as the level does
    int64_t effort;   // in tiles looked at
    bool generous;
    bool bottomless;  // no weapon runs dry; for generous walks only
    bool thrifty;     // find out what can be left over at each ending
    bool keeps_moves; // in the log
    bool lazy;        // safe deeds are choices too
    bool wades;       // a sure walk crosses floors that hurt a little
    bool hurried;     // the first walk to finish will do
    bool perfect;     // the moves to keep are those of the walk that finds most in all
} Terms;

// A spot's flags before a move changed them.
typedef struct {
    int tile;
    uint8_t flags;
} Change;

// How a race gets to a tile.
typedef struct {
    int from, tics;
    bool is_beyond; // a gate
} WalkLeg;

typedef struct Move Move;
typedef struct Mockup Mockup;

// Working memory for any number of walks over one terrain.
typedef struct {
    const Terrain *terrain;
    Terms terms;
    int *queue;
    int *locked; // doors that wait for a key
    int locked_count;
    uint16_t keys_tried; // on those
    Push *pushes; // what the player is up against; after settling, the pushes that can be made
    int push_count;
    Move *moves; // after settling, the other moves
    int move_count;
    Change *changes; // by the last move
    int change_count;
    Move *log;
    int log_count;
    uint32_t *visits; // for side searches: a tile is visited if it holds `visit`
    uint32_t visit;
    int *heard_from;     // by area, if a target may hear: a tile of it that is in reach, or 0
    size_t heard_size;   // in bytes
    uint8_t *sightlines; // by tile: see sightlines.h
    Mockup *mockup;      // made when first needed
    int first_in_reach;  // the lowest index, which tells one region from another
    Loadout left[ENDING_COUNT]; // the best that any walk has had with that ending open
    int64_t work;               // in tiles looked at
    bool gave_up;               // some target went untried, as the effort was spent
    bool met_a_doubt;           // such as a trick with a pushwall, which only generous walks try
    bool depends_on_difficulty; // hit points or harm have decided something
    bool out_of_memory;

    // On a scripted level.
    Push *fronts; // see script/frontier.h
    int front_count;
    uint32_t *marks; // like `visits`, for what must outlast a side search
    uint32_t mark;
    WalkLeg *legs;
    int *firing;             // triggers
    Walk relaxed;            // see script/relaxed.h
    int reach_count;         // it goes up with each tile that is flooded
    int waited;              // tics, for safe triggers, in the last move
    int lost_at;             // the tile where some walk was lost
    bool reach_is_stale;     // the last move may have shut a way
    bool player_is_anywhere; // in reach, as the last move is made
    bool is_lenient;         // only risky deeds are in the way
} Walker;

// walker_free is safe afterwards, even on failure.
bool walker_create(Walker *out, const Terrain *terrain, Terms terms);
void walker_free(Walker *walker);

// All are false if memory ran out. Free `spots` when done.
bool walk_start(Walk *out, Walker *walker);
bool walk_set_out(Walk *out, const Walker *walker); // before any trigger has fired
bool walk_copy(Walk *out, const Walk *walk, const Terrain *terrain);

// Notes in the history that these flags of the tile have changed.
void walk_remember(Walk *walk, int tile, unsigned before, unsigned after);

// Changes an obstacle's flags, and lists that in the walker's changes; and takes all of those back.
void walk_change(Walker *walker, Walk *walk, int tile, unsigned flags);
void walk_undo_changes(Walker *walker, Walk *walk);

// Takes the keys and supplies of a tile.
void walk_take(const Walker *walker, Walk *walk, int tile);

// Works out the player's reach afresh; or only extends it past the walker's changes and the tile.
void walk_flood(Walker *walker, Walk *walk);
void walk_flood_on(Walker *walker, Walk *walk, int tile);
void walk_flood_from(Walker *walker, Walk *walk, int tile); // which is known to be in reach

// The same for any two walks that have come to the same thing, once the reach has been worked out.
uint64_t walk_key(const Walker *walker, const Walk *walk);

// Keeps the loadout in Walker.left, if an ending is open and it is the best yet.
void walk_note_loadout(Walker *walker, const Walk *walk);

// Whether the player could stand on the tile, were there a way to it and a key for it.
bool walk_has_room(const Walker *walker, const Walk *walk, int tile);

// Where in the tile: its middle, or as far from that as keeps clear of still enemies.
Point walk_standpoint(const Terrain *terrain, const Walk *walk, int tile);

bool walk_has_taken(const Terrain *terrain, const Walk *walk, const Thing *item);

static inline bool walk_has_ended(const Walk *walk)
{
    return walk->is_over || walk->is_lost;
}

static inline bool walk_has_seen(const Terrain *terrain, const Walk *walk, Point at)
{
    return walk->spots[terrain_index(terrain, at)].flags & SPOT_SEEN;
}

static inline void tally_ground(int counts[GOAL_COUNT], const Ground *ground)
{
    counts[GOAL_KILLS] += ground->kills;
    counts[GOAL_SECRETS] += ground->secrets;
    counts[GOAL_TREASURE] += ground->treasure;
}

static inline void tally_item(int counts[GOAL_COUNT], const Content *content, const Thing *item)
{
    const ItemDef *def = item_def(content, item->kind);
    counts[GOAL_SECRETS] += def->secret && !item->uncounted;
    counts[GOAL_TREASURE] += def->treasure && !item->uncounted;
}

static inline bool ground_is_worth_a_visit(const Terrain *terrain, const Ground *ground)
{
    return ground->has_keys || ground->kills || ground->secrets || ground->treasure ||
           (ground->supplies && terrain->target_count > 0);
}

// A level's triggers on one difficulty, with what the search needs to know of each name, tile and
// thing. The lists that join them are the simulation's own: see sim/script.h.
//
// A trigger matters if it can change where the player gets to or what there is to find. All others,
// such as words, sounds and lights, are left out of the search.
#pragma once
#include "check/terrain.h"
#include "sim/script.h"

enum { ACTION_KINDS = DO_TOGGLE + 1 }; // those that take a name

enum { // of a trigger
    TRIGGER_MATTERS = 1 << 0,
    TRIGGER_REPEATS = 1 << 1, // it says "every time", and its event can come again
};

enum {                       // of a thing
    ROLE_SCRIPTED = 1 << 0,  // it is dealt with by deeds, and is no part of its tile's Ground
    ROLE_SETS_OFF = 1 << 1,  // it has a trigger that matters
    ROLE_MEMBER = 1 << 2,    // of a group that matters
    ROLE_REMOVABLE = 1 << 3, // by a trigger
    ROLE_USABLE = 1 << 4,
    ROLE_PERILOUS = 1 << 5, // what it sets off can shut a way
    ROLE_TARGET = 1 << 6,   // an explosive or a still enemy, which SPOT_INTACT stands for
    ROLE_FURNITURE = 1 << 7,
};

enum {                  // of a tile
    SITE_DOOR = 1 << 0, // that is barred, or that triggers open or close
    SITE_WALL = 1 << 1, // or grate, that stands until it is removed
    SITE_PLATE = 1 << 2,
    SITE_USABLE = 1 << 3,
    SITE_THINGS = 1 << 4,
    SITE_ARRIVAL = 1 << 5,
    SITE_HARM = 1 << 6,
    SITE_MILD = 1 << 7,     // the harm is so slight, and dry floor so near, that it can be waded
    SITE_SWITCHED = 1 << 8, // on and off
    SITE_REMOVABLE = 1 << 9,
    SITE_DEPARTURE = 1 << 10,
};

typedef struct {
    int family; // the same for all names that share a tile
    bool has_doors, has_switched_floor, has_absent, has_any;
    bool spawn_hinders; // it can put something in the way
    bool removal_costs; // it can take away something of use, or set off more
} NameFacts;

typedef struct {
    TriggerEvent event;
    int members;
    bool is_empty; // but for those on other difficulties
    bool matters;
    bool is_plain; // of enemies with nothing to tell them apart, so any may as well be the last
} GroupFacts;

// Where the parts of a Progress lie, in bytes from the start of a walk's spots.
typedef struct {
    size_t timers, awaited, done, live, settled, things, wounds, triggers;
} ProgressLayout;

struct Wiring {
    ScriptPlan plan;
    const Trigger *triggers;
    int trigger_count, name_count;
    uint8_t *bearings; // by trigger
    uint8_t *roles;    // by thing
    uint16_t *sites;   // by the terrain's tiles
    NameFacts *names;
    GroupFacts *groups;
    int *quarry; // the enemies that are worth killing from afar
    int quarry_count;
    ProgressLayout layout;
    bool has_harm, has_bullet_time;
    bool teleports_from_afar; // other than by a step onto a tile
    bool has_perils;          // some trigger can shut a way, or end the level

    // Something that the search cannot follow, which leaves the level with no verdict.
    const char *oddity;
    Point odd_tile;
};

// The first comes before the terrain has its things, and the second, in wiring_ground.c, after.
bool wiring_create(Terrain *terrain, Error *error);
bool wiring_lay(Terrain *terrain, Error *error);
void wiring_free(Wiring *wiring);

static inline List wiring_list(const Wiring *wiring, int number)
{
    const ScriptPlan *plan = &wiring->plan;
    return (List){plan->entries + plan->starts[number], plan->entries + plan->starts[number + 1]};
}

static inline List wiring_of_tile(const Terrain *terrain, int tile)
{
    return wiring_list(terrain->wiring, level_index(terrain->level, terrain_point(terrain, tile)));
}

static inline List wiring_of_thing(const Wiring *wiring, int thing)
{
    return wiring_list(wiring, wiring->plan.tiles + thing);
}

static inline List wiring_of_group(const Wiring *wiring, int group)
{
    return wiring_list(wiring, wiring->plan.tiles + wiring->plan.things + group);
}

static inline List wiring_of_name(const Wiring *wiring, int32_t name)
{
    return wiring_of_group(wiring, wiring->plan.groups + name);
}

// An entry of a name's list.
typedef struct {
    int tile;
    int thing; // or -1
} Named;

static inline Named wiring_named(const Terrain *terrain, int32_t entry)
{
    int thing = entry - terrain->wiring->plan.tiles;
    Point at = thing < 0 ? level_point(terrain->level, entry) : terrain->level->things[thing].tile;
    return (Named){terrain_index(terrain, at), max_int(thing, -1)};
}

// Of a teleport that matters.
static inline int wiring_arrival(const Terrain *terrain, const Trigger *trigger)
{
    return wiring_named(terrain, *wiring_of_name(terrain->wiring, trigger->target).first).tile;
}

static inline int thing_number(const Terrain *terrain, const Thing *thing)
{
    return (int)(thing - terrain->level->things);
}

static inline unsigned thing_role(const Terrain *terrain, const Thing *thing)
{
    return terrain->wiring ? terrain->wiring->roles[thing_number(terrain, thing)] : 0;
}

static inline bool wiring_is_quarry(const Terrain *terrain, const Thing *thing)
{
    return thing_can_be_shot(terrain->content, thing) &&
           (thing_role(terrain, thing) & (ROLE_SETS_OFF | ROLE_MEMBER | ROLE_TARGET) ||
            thing_wins_by_dying(terrain->content, thing));
}

static inline bool action_is_perilous(TriggerAction action)
{
    return action != DO_OPEN && action != DO_SPAWN && action != DO_TURN_OFF;
}

static inline unsigned site_at(const Terrain *terrain, int tile)
{
    return terrain->ground[tile].scripted && terrain->wiring ? terrain->wiring->sites[tile] : 0;
}

// The next scripted thing on the tile, or NULL. Begin with `after` as NULL.
const Thing *wiring_thing(const Terrain *terrain, int tile, const Thing *after);

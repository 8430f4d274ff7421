// The inside of triggers: what the files that run them ask of each other, and where the rest of the
// simulation tells them what has happened. sim/triggers.h has the rules.
//
// Nothing is ever searched for. Each tile, thing, group and name has a list, made at set-up: a tile
// or thing lists the triggers and groups that wait on it, a group its triggers, and a name its
// tiles and things. So a trigger costs nothing until its event comes.
#pragma once
#include "sim/sim.h"

// In the list of a tile or thing, this is added to a group's number.
enum { LISTED_GROUP = SCRIPT_MAX_TRIGGERS };

// When Sim.work passes this, the rest waits for the next step.
enum { MOST_WORK = 1 << 19 };

// The lists are numbered: the tiles in reading order, and then these.
static inline int list_of_thing(const World *world, int thing)
{
    return world->tile_states.count + thing;
}

static inline int list_of_group(const World *world, int group)
{
    return list_of_thing(world, world->thing_states.count) + group;
}

static inline int list_of_name(const World *world, int32_t name)
{
    return list_of_group(world, world->group_states.count) + name;
}

// That of a name holds the numbers of other lists.
typedef struct {
    const int32_t *first, *end;
} List;

static inline List script_list(const World *world, int number)
{
    const int32_t *starts = world_section(world, world->list_starts);
    const int32_t *lists = world_section(world, world->lists);
    return (List){lists + starts[number], lists + starts[number + 1]};
}

static inline void *sim_section(Sim *sim, Section section)
{
    return (uint8_t *)sim->world + section.offset;
}

static inline TileState *sim_tile_state(Sim *sim, Point tile)
{
    TileState *states = sim_section(sim, sim->world->tile_states);
    return &states[tile.y * sim->world->width + tile.x];
}

static inline ThingState *sim_thing_state(Sim *sim, int thing)
{
    return (ThingState *)sim_section(sim, sim->world->thing_states) + thing;
}

// script_setup.c
typedef struct {
    int tiles, things, groups, lists; // how many; all 0 if the level is not scripted
    int32_t *starts, *entries;
    int32_t *group_numbers; // by name and event, from 1
    int spare_areas, removable_walls, absent_enemies;
} ScriptPlan;

// It is safe to free even after a failure.
bool script_plan(ScriptPlan *out, const Level *level, int difficulty, Error *error);
void script_plan_free(ScriptPlan *plan);
void script_start(Sim *sim, const Level *level, const ScriptPlan *plan); // before things are placed

// triggers.c. Only for a scripted world; `thing` counts from 0.
void trigger_set_off(Sim *sim, int trigger);
void script_note_stride(Sim *sim, Point from);
bool script_note_use(Sim *sim, Point tile); // whether anything answered
void script_note_blow(Sim *sim, const Actor *enemy, int lost);
void script_note_item(Sim *sim, const Item *item, int thing); // it is now there
void script_note_enemy(Sim *sim, Actor *enemy, int thing);
void script_note_item_gone(Sim *sim, const Item *item, bool taken);
void script_note_thing_gone(Sim *sim, int thing);
void script_note_wall_gone(Sim *sim, Point tile);
void script_step(Sim *sim, bool world_moves);

// trigger_actions.c: false if it has run out of work, and must go on in the next step
bool trigger_act(Sim *sim, int trigger);

// free_tile.c
typedef enum { ROOM_FOR_PICKUP, ROOM_FOR_OBSTACLE, ROOM_FOR_ENEMY, ROOM_FOR_PLAYER } RoomFor;
bool free_tile_find(Point *out, Sim *sim, Point wanted, RoomFor whom);

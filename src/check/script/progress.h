// How far a walk has got with a level's triggers, and what firing one does to it. The rules are
// those of sim/triggers.h, at the scale of tiles.
//
// A trigger is safe if firing it now is as good as firing it at any other time, or never: it opens
// a door that nothing will close, say. Walks fire those as they come to them. The rest are choices.
#pragma once
#include "check/script/wiring.h"
#include "check/walk.h"

enum { // of a tile, whose lowest two bits are a DoorControl
    TILE_CONTROL = 3,
    TILE_REMOVED = 1 << 2,
    TILE_OFF = 1 << 3,
    TILE_USED = 1 << 4,
    TILE_WAS_OPEN = 1 << 5, // a generous walk may have shot through it then
    TILE_TRIED = 1 << 6,    // a choice has been made there
};

enum { // of a thing, whose lowest two bits are a Presence
    THING_PRESENCE = 3,
    THING_FINISHED = 1 << 2, // taken or killed
    THING_USED = 1 << 3,
    THING_LEFT_KEYS = 1 << 4, // which have yet to be picked up
};

enum { UNHURT = 101 };

typedef struct {
    int32_t trigger;
    int32_t due; // in tics from now
} Timer;

// These lie after a walk's spots, in the same block.
typedef struct {
    uint8_t *tiles, *things;
    uint8_t
        *wounds; // by thing: UNHURT less the lowest percentage that it has been hurt below, or 0
    uint8_t *triggers;       // each a TriggerPhase
    Timer *timers;           // Walk.timer_count of them
    int32_t *awaited, *done; // by group
    uint16_t *live;          // by family and action: how many triggers can still fire
    uint16_t *settled;       // by name: a bit for each action that can make no more difference
} Progress;

static inline Progress progress_of(const Terrain *terrain, const Walk *walk)
{
    assert(terrain->wiring);
    const ProgressLayout *layout = &terrain->wiring->layout;
    uint8_t *block = (uint8_t *)walk->spots;
    return (Progress){.tiles = (uint8_t *)(walk->spots + terrain->size),
                      .things = block + layout->things,
                      .wounds = block + layout->wounds,
                      .triggers = block + layout->triggers,
                      .timers = (Timer *)(block + layout->timers),
                      .awaited = (int32_t *)(block + layout->awaited),
                      .done = (int32_t *)(block + layout->done),
                      .live = (uint16_t *)(block + layout->live),
                      .settled = (uint16_t *)(block + layout->settled)};
}

// 0 for a tile that is not scripted.
static inline unsigned progress_at(const Terrain *terrain, const Walk *walk, int tile)
{
    return terrain->ground[tile].scripted ? progress_of(terrain, walk).tiles[tile] : 0;
}

static inline unsigned progress_of_thing(const Terrain *terrain, const Walk *walk,
                                         const Thing *thing)
{
    return progress_of(terrain, walk).things[thing_number(terrain, thing)];
}

// It is there, and has not been killed.
static inline bool progress_has(const Terrain *terrain, const Walk *walk, const Thing *thing)
{
    return (progress_of_thing(terrain, walk, thing) & (THING_PRESENCE | THING_FINISHED)) ==
           THING_PRESENT;
}

// Changes a byte of the walk's progress, and notes that in its history.
void progress_set(Walk *walk, uint8_t *state, unsigned value);

// Sets out a new walk's progress; and then fires what comes as the level begins.
void progress_set_out(const Terrain *terrain, Walk *walk);
void progress_begin(Walker *walker, Walk *walk);

// Whether a wall or furniture that triggers can change stands on the tile; and whether that, a shut
// door or a floor that hurts keeps the player off it.
bool progress_fills(const Terrain *terrain, const Walk *walk, int tile);
bool progress_bars(const Walker *walker, const Walk *walk, int tile);

// WEIGHT_NONE if it would do nothing, and else WEIGHT_SAFE or WEIGHT_RISKY.
Weight trigger_weight(Walker *walker, const Walk *walk, int number);

// Whether another trigger could yet undo it.
bool trigger_is_opposed(const Terrain *terrain, const Walk *walk, const Trigger *trigger);

// Whether some tile of its name is not as it would leave it.
bool trigger_would_change(const Terrain *terrain, const Walk *walk, const Trigger *trigger);

// As in play, a trigger is first set off, and waits for its delay.
void progress_set_off(Walker *walker, Walk *walk, int trigger);
void progress_set_off_group(Walker *walker, Walk *walk, int group);

// Fires all that are due, and all that the walk may as well wait for. Those that are left are a
// race.
void progress_fire(Walker *walker, Walk *walk);

// The first risky timer, or NULL; and the tics until it runs out.
const Timer *progress_first_timer(const Walker *walker, const Walk *walk);
int progress_horizon(const Walker *walker, const Walk *walk);

// effects.c
void trigger_take_effect(Walker *walker, Walk *walk, const Trigger *trigger);
void progress_lose_thing(Walker *walker, Walk *walk, int thing);

// outdo.c: whether a settled walk can do all that an earlier one of the same way of playing could.
bool walk_outdoes(Walker *walker, const Walk *later, const Walk *earlier);

// The other way about: whether it has got nowhere new and done nothing but shut ways.
bool walk_has_only_lost(Walker *walker, const Walk *later, const Walk *earlier);

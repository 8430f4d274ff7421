// The rules of triggers, which are the same under both rule sets. level/script.h has their rows.
//
// FIRING. An event makes a trigger wait for its delay, in the world's time, which bullet time
// slows. While it waits, further events are lost on it. Once in each step, after everything has
// moved and before the sight pass, all that are due fire in the order written. A trigger is then
// spent, unless it is `every time`. What a firing sets off comes due in a later step at the
// soonest, and so does a pickup, which is taken in the sight pass. A step that has done a great
// deal leaves the rest for the next. Nothing fires once the player is dead.
//
// A trigger of things is out of play on a difficulty where none of them appears.
//
// EVENTS
//   started   as the level begins.
//   entered   the player's middle walks into the rectangle from outside. To start there or arrive
//             by teleport is not to enter.
//   used      a fresh press of use, facing the next tile east, north, west or south. That is one of
//             the trigger's tiles, whatever is there, unless its wall has been removed; or one of
//             its things stands there. The door, exit or pushwall there works as well.
//   taken     one of its items is picked up.
//   killed    one of its enemies dies, and leaves no form that can be killed. It counts even
//             if it will rise again.
//   hurt      a blow, even a fatal one, takes an enemy from N% or more of its form's health to
//             less.
//   stage     a blow kills the form before its Nth.
//   all       every tile and thing of that name has been used, every pickup of it taken, or every
//             mortal enemy of it killed. Absent ones are waited for. One that is removed is not,
//             but at least one must have had the event. If there are such members, but none on this
//             difficulty, it is as `started`; if there are none at all, it never fires.
//
// ACTIONS apply to each tile and thing of the name that they suit, and leave the rest alone.
//   open      a door, whatever its lock or bars, and holds it open. Using it then does nothing.
//   close     bars a door at once, and shuts it as soon as its doorway is clear of the player, the
//             living and the dead. Enemies that waited for it turn back.
//   spawn     an absent thing, once. An enemy is then as if the level had begun with it.
//   remove    a thing, for good, even one that is still absent; the tally's totals stay. It turns a
//             wall of any kind that is at rest, or a grate, to floor, and a pushwall's secret is
//             then found. It opens a door.
//   wake      an enemy that is there, which gives chase.
//   stun      the same, and dazes it, if its kind can be dazed.
//   teleport  to the middle of the name's first tile, or else of its first thing's own tile.
//   turn-on, turn-off, toggle   the harm and the lights of a tile, or of a thing's own tile.
//             A toggle makes them all the opposite of the first.
//   end       the level, as an exit does. The first ending in a step counts, but a trigger can
//             still say where an exit that was just thrown leads.
//
// FREE TILES. A spawn or teleport needs a free tile. That is floor with no wall, door, grate or
// obstacle, and for all but an item that can be walked through, no living enemy and no player less
// than a tile away. If its own is not free it takes the nearest as the crow flies among those that
// no wall, door or grate parts from it, and failing that among all, within FREE_TILE_REACH. With
// none, the thing is removed, or the teleport fails.
//
// HARM. A floor that hurts and is on takes its harm from the player whose middle is on it, at once
// and then every HARM_TICS. Enemies are unhurt.
#pragma once
#include "level/level.h"

enum { FREE_TILE_REACH = 16, HARM_TICS = TICS_PER_SECOND / 2 };

typedef enum { TRIGGER_READY, TRIGGER_WAITING, TRIGGER_SPENT } TriggerPhase;

typedef struct {
    int32_t due; // by ScriptState.clock, while it waits
    int32_t phase;
} TriggerState;

typedef enum { THING_ABSENT, THING_PRESENT, THING_GONE } ThingPresence;

// One for each of the level's things. A corpse is present.
typedef struct {
    uint32_t body; // while it is present: its actor's id, or its place among the items
    uint8_t presence;
    bool used;
    bool finished;  // taken or killed
    bool uncounted; // from the level
} ThingState;

typedef enum { SWITCH_NONE, SWITCH_LEVER, SWITCH_BELL } SwitchForm;

typedef struct {
    bool used;
    bool thrown; // a lever goes back at its next use, if that does anything
    bool off;
    bool removed;       // its wall
    uint16_t obstacles; // how many items on it block or give cover
    uint8_t harm;       // from the level, as is the next
    uint8_t form;       // SwitchForm
} TileState;

// Those of one name for which "all" awaits one event.
typedef struct {
    int32_t awaited, done;
    int32_t event; // from the level
} GroupState;

// All zero on a level that is not scripted.
typedef struct {
    int32_t clock; // the world's tics
    int32_t waiting, next_due;
    int32_t firings;    // it changes in each step in which any fires
    int32_t next_level; // Trigger.next_level of the one that ended the level
    int32_t harm_wait;
    uint32_t teleport_step; // the last step in which the player was teleported
    int32_t music;          // the last trigger to choose a tune, from 1
    int32_t spare_areas;    // from the level: the first of those for gaps that touch no other
} ScriptState;

// Whether a thing can have the event on that difficulty, and so is among the "all" of its names.
bool thing_can_have_event(const Content *content, const Thing *thing, TriggerEvent event,
                          int difficulty);

#include "check/script/progress.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"

void progress_set(Walk *walk, uint8_t *state, unsigned value)
{
    uint64_t place = (uint64_t)(state - (uint8_t *)walk->spots) << 8 | (uint64_t)1 << 62;
    walk->history += hash_mix(place | value) - hash_mix(place | *state);
    *state = (uint8_t)value;
}

static uint16_t *live_of(const Terrain *terrain, const Walk *walk, const Trigger *trigger)
{
    int family = terrain->wiring->names[trigger->target].family;
    return progress_of(terrain, walk).live + family * ACTION_KINDS;
}

void progress_set_out(const Terrain *terrain, Walk *walk)
{
    const Wiring *wiring = terrain->wiring;
    const Level *level = terrain->level;
    Progress progress = progress_of(terrain, walk);
    for (int i = 0; i < terrain->size; i++) {
        if (terrain->ground[i].scripted) {
            const Tile *tile = level_tile(level, terrain_point(terrain, i));
            progress.tiles[i] = (tile->barred ? DOOR_BARRED : 0) | (tile->off ? TILE_OFF : 0);
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        int tile = terrain_index(terrain, thing->tile);
        progress.things[i] = !thing_appears(thing, terrain->difficulty) ? THING_GONE
                             : thing->absent                            ? THING_ABSENT
                                                                        : THING_PRESENT;
        if (progress.things[i] == THING_ABSENT &&
            (wiring->roles[i] & ROLE_TARGET || thing == terrain_enemy(terrain, tile)))
            walk->spots[tile].flags &= (uint8_t)~SPOT_INTACT;
    }
    for (int i = 0; i < wiring->plan.groups; i++)
        progress.awaited[i] = wiring->groups[i].members;
    for (int i = 0; i < wiring->trigger_count; i++) {
        const Trigger *trigger = &wiring->triggers[i];
        if (!(wiring->bearings[i] & TRIGGER_MATTERS))
            progress.triggers[i] = TRIGGER_SPENT;
        else if (action_takes_name(trigger->action))
            live_of(terrain, walk, trigger)[trigger->action]++;
    }
}

void progress_begin(Walker *walker, Walk *walk)
{
    const Wiring *wiring = walker->terrain->wiring;
    for (int i = 0; i < wiring->plan.groups; i++)
        if (wiring->groups[i].is_empty)
            progress_set_off_group(walker, walk, i);
    for (int i = 0; i < wiring->trigger_count; i++)
        if (wiring->triggers[i].event == WHEN_STARTED)
            progress_set_off(walker, walk, i);
    walker->change_count = 0;
    walker->player_is_anywhere = false;
    progress_fire(walker, walk);
    unsigned site = site_at(walker->terrain, walk->player);
    walk->is_lost |= site & SITE_HARM && progress_bars(walker, walk, walk->player);
}

bool progress_fills(const Terrain *terrain, const Walk *walk, int tile)
{
    if (site_at(terrain, tile) & SITE_WALL && !(progress_at(terrain, walk, tile) & TILE_REMOVED))
        return true;
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));)
        if (thing_role(terrain, thing) & ROLE_FURNITURE && progress_has(terrain, walk, thing))
            return true;
    return false;
}

bool progress_bars(const Walker *walker, const Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    unsigned site = site_at(terrain, tile);
    unsigned state = progress_at(terrain, walk, tile);
    if (site & SITE_DOOR && (state & TILE_CONTROL) != DOOR_HELD_OPEN) {
        int lock = level_tile(terrain->level, terrain_point(terrain, tile))->lock;
        if ((state & TILE_CONTROL) == DOOR_BARRED ||
            (lock != LOCK_NONE && !(walk->keys >> lock & 1)))
            return true;
    }
    if (site & SITE_HARM && !(state & TILE_OFF) && !walker->terms.generous &&
        !(site & SITE_MILD && walker->terms.wades))
        return true;
    return site & (SITE_WALL | SITE_THINGS) && progress_fills(terrain, walk, tile);
}

bool trigger_is_opposed(const Terrain *terrain, const Walk *walk, const Trigger *trigger)
{
    const uint16_t *live = live_of(terrain, walk, trigger);
    switch (trigger->action) {
    case DO_OPEN:
    case DO_REMOVE:
        return live[DO_CLOSE];
    case DO_CLOSE:
        return live[DO_OPEN] || live[DO_REMOVE];
    case DO_TURN_ON:
        return live[DO_TURN_OFF] || live[DO_TOGGLE];
    case DO_TURN_OFF:
        return live[DO_TURN_ON] || live[DO_TOGGLE];
    default:
        return trigger->action != DO_SPAWN;
    }
}

static bool would_change(const Terrain *terrain, const Walk *walk, TriggerAction action,
                         Named named)
{
    unsigned site = site_at(terrain, named.tile);
    unsigned state = progress_at(terrain, walk, named.tile);
    if (action == DO_TURN_ON || action == DO_TURN_OFF)
        return site & SITE_SWITCHED && !(state & TILE_OFF) == (action == DO_TURN_OFF);
    if (named.thing >= 0) {
        unsigned presence = progress_of(terrain, walk).things[named.thing] & THING_PRESENCE;
        return action == DO_SPAWN ? presence == THING_ABSENT
                                  : action == DO_REMOVE && presence != THING_GONE;
    }
    if (site & SITE_DOOR)
        return action != DO_SPAWN &&
               (state & TILE_CONTROL) != (action == DO_CLOSE ? DOOR_BARRED : DOOR_HELD_OPEN);
    uint8_t flags = walk->spots[named.tile].flags;
    return action == DO_REMOVE &&
           (flags & SPOT_WALL || (site & SITE_WALL && !(state & TILE_REMOVED)) ||
            (terrain->ground[named.tile].cracked && flags & SPOT_INTACT));
}

bool trigger_would_change(const Terrain *terrain, const Walk *walk, const Trigger *trigger)
{
    if (trigger->action == DO_TELEPORT || trigger->action >= DO_TOGGLE)
        return true;
    for (List list = wiring_of_name(terrain->wiring, trigger->target); list.first < list.end;
         list.first++)
        if (would_change(terrain, walk, trigger->action, wiring_named(terrain, *list.first)))
            return true;
    return false;
}

// Generous walks are never hurt by a floor.
static bool is_idle(const Walker *walker, const Walk *walk, const Trigger *trigger)
{
    if (trigger->action == DO_END)
        return false;
    return progress_of(walker->terrain, walk).settled[trigger->target] >> trigger->action & 1 ||
           (walker->terms.generous && trigger->action >= DO_TURN_ON);
}

static bool is_risky(const Walker *walker, const Walk *walk, const Trigger *trigger)
{
    const Terrain *terrain = walker->terrain;
    if (is_idle(walker, walk, trigger))
        return false;
    switch (trigger->action) {
    case DO_SPAWN:
        return terrain->wiring->names[trigger->target].spawn_hinders;
    case DO_REMOVE:
        return terrain->wiring->names[trigger->target].removal_costs ||
               trigger_is_opposed(terrain, walk, trigger);
    case DO_OPEN:
    case DO_TURN_OFF:
        return trigger_is_opposed(terrain, walk, trigger);
    default:
        return true;
    }
}

Weight trigger_weight(Walker *walker, const Walk *walk, int number)
{
    const Terrain *terrain = walker->terrain;
    const Trigger *trigger = &terrain->wiring->triggers[number];
    walker->work++;
    if (progress_of(terrain, walk).triggers[number] != TRIGGER_READY ||
        is_idle(walker, walk, trigger))
        return WEIGHT_NONE;
    if (terrain->wiring->bearings[number] & TRIGGER_REPEATS &&
        !trigger_would_change(terrain, walk, trigger) &&
        !(trigger->delay_tics && trigger_is_opposed(terrain, walk, trigger)))
        return WEIGHT_NONE;
    return is_risky(walker, walk, trigger) ? WEIGHT_RISKY : WEIGHT_SAFE;
}

void progress_set_off(Walker *walker, Walk *walk, int trigger)
{
    Progress progress = progress_of(walker->terrain, walk);
    if (progress.triggers[trigger] != TRIGGER_READY)
        return;
    progress_set(walk, &progress.triggers[trigger], TRIGGER_WAITING);
    progress.timers[walk->timer_count++] =
        (Timer){trigger, walker->terrain->wiring->triggers[trigger].delay_tics};
}

void progress_set_off_group(Walker *walker, Walk *walk, int group)
{
    for (List list = wiring_of_group(walker->terrain->wiring, group); list.first < list.end;
         list.first++)
        progress_set_off(walker, walk, *list.first);
}

static void fire(Walker *walker, Walk *walk, int number)
{
    const Terrain *terrain = walker->terrain;
    const Trigger *trigger = &terrain->wiring->triggers[number];
    Progress progress = progress_of(terrain, walk);
    bool repeats = terrain->wiring->bearings[number] & TRIGGER_REPEATS;
    walker->reach_is_stale |= is_risky(walker, walk, trigger);
    if (!is_idle(walker, walk, trigger))
        trigger_take_effect(walker, walk, trigger);
    progress_set(walk, &progress.triggers[number], repeats ? TRIGGER_READY : TRIGGER_SPENT);
    if (trigger->action == DO_END)
        return;
    live_of(terrain, walk, trigger)[trigger->action] -= !repeats;
    // A pushwall may yet come to rest where walls are removed.
    if (!trigger_is_opposed(terrain, walk, trigger) &&
        !(trigger->action == DO_REMOVE && terrain->wiring->names[trigger->target].removal_costs))
        progress.settled[trigger->target] |= 1 << trigger->action;
}

static int compare_timers(const void *left, const void *right)
{
    const Timer *a = left;
    const Timer *b = right;
    return a->due != b->due ? a->due - b->due : a->trigger - b->trigger;
}

// Those that they set off are added to the end meanwhile, as each is taken out to be fired.
static bool fire_those_due(Walker *walker, Walk *walk)
{
    Timer *timers = progress_of(walker->terrain, walk).timers;
    int due = 0;
    qsort(timers, (size_t)walk->timer_count, sizeof *timers, compare_timers);
    for (; due < walk->timer_count && timers[due].due <= 0; due++)
        walker->firing[due] = timers[due].trigger;
    walk->timer_count -= due;
    memmove(timers, timers + due, (size_t)walk->timer_count * sizeof *timers);
    walker->work += walk->timer_count + due;
    for (int i = 0; i < due; i++)
        fire(walker, walk, walker->firing[i]);
    return due > 0;
}

// A generous walk has the safe ones at once. A sure one waits for them, unless a risky one is
// running.
static bool wait_for_safe_ones(Walker *walker, Walk *walk)
{
    Timer *timers = progress_of(walker->terrain, walk).timers;
    const Trigger *triggers = walker->terrain->wiring->triggers;
    int safe = 0;
    for (int i = 0; i < walk->timer_count; i++)
        safe += !is_risky(walker, walk, &triggers[timers[i].trigger]);
    if (safe == 0 || (safe < walk->timer_count && !walker->terms.generous))
        return false;
    walker->waited += timers[walk->timer_count - 1].due;
    for (int i = 0; i < walk->timer_count; i++)
        if (!is_risky(walker, walk, &triggers[timers[i].trigger]))
            timers[i].due = 0;
    return true;
}

void progress_fire(Walker *walker, Walk *walk)
{
    while (fire_those_due(walker, walk) || wait_for_safe_ones(walker, walk))
        continue;
}

const Timer *progress_first_timer(const Walker *walker, const Walk *walk)
{
    const Timer *timers = progress_of(walker->terrain, walk).timers;
    for (int i = 0; i < walk->timer_count; i++)
        if (is_risky(walker, walk, &walker->terrain->wiring->triggers[timers[i].trigger]))
            return &timers[i];
    return NULL;
}

int progress_horizon(const Walker *walker, const Walk *walk)
{
    const Timer *timer = progress_first_timer(walker, walk);
    return timer ? timer->due : INT32_MAX;
}

#include "check/script/relaxed.h"

#include <string.h>

#include "check/script/progress.h"

enum { THING_OUT_OF_THE_WAY = 1 << 7 }; // removed, though it can still be had

typedef struct {
    Walker *walker;
    const Terrain *terrain;
    const Walk *walk;
    Progress progress; // of Walker.relaxed
    Hope *hope;
    uint16_t keys;
    int tile_count, firing_count;
} Closure;

static inline bool is_visited(const Closure *closure, int tile)
{
    return closure->walker->visits[tile] == closure->walker->visit;
}

static void visit(Closure *closure, int tile)
{
    if (!is_visited(closure, tile)) {
        closure->walker->visits[tile] = closure->walker->visit;
        closure->walker->queue[closure->tile_count++] = tile;
    }
}

static void set_off(Closure *closure, int trigger)
{
    if (closure->progress.triggers[trigger] != TRIGGER_SPENT) {
        closure->progress.triggers[trigger] = TRIGGER_SPENT;
        closure->walker->firing[closure->firing_count++] = trigger;
    }
}

// `events` and `counted` have a bit for each event: those that happen, and those that count for
// groups.
static void announce(Closure *closure, List list, unsigned events, unsigned counted)
{
    const Wiring *wiring = closure->terrain->wiring;
    for (; list.first < list.end; list.first++) {
        int group = *list.first - LISTED_GROUP;
        if (group < 0 && events >> wiring->triggers[*list.first].event & 1)
            set_off(closure, *list.first);
        if (group < 0 || !((events | counted) >> wiring->groups[group].event & 1))
            continue;
        int32_t *awaited = &closure->progress.awaited[group];
        *awaited -= *awaited > 0 && counted >> wiring->groups[group].event & 1;
        for (List own = wiring_of_group(wiring, group); *awaited == 0 && own.first < own.end;
             own.first++)
            set_off(closure, *own.first);
        *awaited -= *awaited == 0;
    }
}

static void finish(Closure *closure, const Thing *thing)
{
    const Terrain *terrain = closure->terrain;
    uint8_t *state = &closure->progress.things[thing_number(terrain, thing)];
    unsigned events = 1 << WHEN_TAKEN | 1 << WHEN_KILLED | 1 << WHEN_HURT;
    if ((*state & (THING_PRESENCE | THING_FINISHED)) != THING_PRESENT)
        return;
    *state |= THING_FINISHED | THING_LEFT_KEYS;
    announce(closure, wiring_of_thing(terrain->wiring, thing_number(terrain, thing)), events,
             events);
    closure->hope->endings |= thing_wins_by_dying(terrain->content, thing) << ENDING_VICTORY;
    if (thing->type == THING_ITEM)
        tally_item(closure->hope->most, terrain->content, thing);
    else
        closure->hope->most[GOAL_KILLS] +=
            thing_can_be_killed(terrain->content, thing) && !thing->uncounted;
}

// All that can be done to the tile from beside it.
static void touch(Closure *closure, int tile)
{
    const Terrain *terrain = closure->terrain;
    uint8_t *state = &closure->progress.tiles[tile];
    if (site_at(terrain, tile) & SITE_USABLE) {
        announce(closure, wiring_of_tile(terrain, tile), 1 << WHEN_USED,
                 *state & (TILE_USED | TILE_REMOVED) ? 0 : 1 << WHEN_USED);
        *state |= TILE_USED;
    }
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));) {
        state = &closure->progress.things[thing_number(terrain, thing)];
        if ((*state & THING_PRESENCE) == THING_PRESENT) {
            announce(closure, wiring_of_thing(terrain->wiring, thing_number(terrain, thing)),
                     1 << WHEN_USED, *state & THING_USED ? 0 : 1 << WHEN_USED);
            *state |= THING_USED;
        }
        if (thing_can_be_shot(terrain->content, thing) ||
            (is_visited(closure, tile) &&
             thing_can_have_event(terrain->content, thing, WHEN_TAKEN, 0)))
            finish(closure, thing);
        if (*state & THING_LEFT_KEYS)
            closure->keys |= terrain_haul(terrain, thing, true).keys;
    }
}

static bool is_passable(const Closure *closure, int tile)
{
    const Terrain *terrain = closure->terrain;
    unsigned site = site_at(terrain, tile);
    unsigned control = closure->progress.tiles[tile] & TILE_CONTROL;
    int lock =
        site & SITE_DOOR ? level_tile(terrain->level, terrain_point(terrain, tile))->lock : 0;
    if (control == DOOR_BARRED ||
        (control == DOOR_FREE && lock != LOCK_NONE && !(closure->keys >> lock & 1)) ||
        (site & SITE_WALL && !(closure->progress.tiles[tile] & TILE_REMOVED)))
        return false;
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));)
        if (thing_role(terrain, thing) & ROLE_FURNITURE &&
            progress_has(terrain, closure->walk, thing) &&
            !(closure->progress.things[thing_number(terrain, thing)] & THING_OUT_OF_THE_WAY))
            return false;
    return true;
}

static void approach(Closure *closure, int tile, int side)
{
    const Terrain *terrain = closure->terrain;
    const Ground *ground = &terrain->ground[tile];
    if (is_visited(closure, tile))
        return;
    if (ground->scripted)
        touch(closure, tile);
    if (ground->solid || (ground->scripted && !is_passable(closure, tile)))
        return;
    bool may_go =
        (site_at(terrain, tile) | site_at(terrain, tile + terrain->steps[side])) & SITE_REMOVABLE &&
        closure->walk->spots[tile].flags & SPOT_WALL;
    if (may_go || closure->progress.tiles[tile] & TILE_REMOVED ||
        hope_might_enter(terrain, closure->walk, tile, side, closure->keys))
        visit(closure, tile);
}

static void approach_again(Closure *closure, int tile)
{
    for (int side = 0; side < 4; side++) {
        int from = tile - closure->terrain->steps[side];
        if (is_visited(closure, from))
            approach(closure, tile, side);
    }
    if (is_visited(closure, tile))
        touch(closure, tile);
}

static void act_on_thing(Closure *closure, TriggerAction action, Named named)
{
    const Terrain *terrain = closure->terrain;
    const Thing *thing = &terrain->level->things[named.thing];
    uint8_t *state = &closure->progress.things[named.thing];
    if (action == DO_SPAWN && (*state & THING_PRESENCE) == THING_ABSENT) {
        *state |= THING_PRESENT;
        if (wiring_is_quarry(terrain, thing))
            finish(closure, thing);
    }
    if (action == DO_REMOVE && !(*state & THING_OUT_OF_THE_WAY)) {
        *state |= THING_OUT_OF_THE_WAY;
        announce(closure, wiring_of_thing(terrain->wiring, named.thing), 0, ~0U);
    }
}

static void act_on_tile(Closure *closure, TriggerAction action, int tile)
{
    const Terrain *terrain = closure->terrain;
    uint8_t *state = &closure->progress.tiles[tile];
    uint8_t *flags = &closure->walker->relaxed.spots[tile].flags;
    if (site_at(terrain, tile) & SITE_DOOR && action != DO_SPAWN) {
        *state = (*state & ~TILE_CONTROL) | DOOR_HELD_OPEN;
    } else if (action == DO_REMOVE && !(*state & TILE_REMOVED)) {
        *state |= TILE_REMOVED;
        announce(closure, wiring_of_tile(terrain, tile), 0, ~0U);
        closure->hope->most[GOAL_SECRETS] += *flags & SPOT_MARKED && !(*flags & SPOT_IN_REACH);
        *flags &= (uint8_t)~SPOT_MARKED;
    }
}

static void fire(Closure *closure, const Trigger *trigger)
{
    const Terrain *terrain = closure->terrain;
    TriggerAction action = trigger->action;
    closure->hope->endings |= (action == DO_END) << ENDING_EXIT;
    if (action == DO_TELEPORT)
        visit(closure, wiring_arrival(terrain, trigger));
    if ((action != DO_OPEN && action != DO_SPAWN && action != DO_REMOVE) ||
        closure->progress.settled[trigger->target] >> action & 1)
        return;
    closure->progress.settled[trigger->target] |= 1 << action;
    for (List list = wiring_of_name(terrain->wiring, trigger->target); list.first < list.end;
         list.first++, closure->walker->work++) {
        Named named = wiring_named(terrain, *list.first);
        if (named.thing >= 0)
            act_on_thing(closure, action, named);
        else
            act_on_tile(closure, action, named.tile);
        approach_again(closure, named.tile);
    }
}

static void go_on_from(Closure *closure, int tile)
{
    const Terrain *terrain = closure->terrain;
    Walk *relaxed = &closure->walker->relaxed;
    closure->keys |= hope_count_tile(terrain, relaxed, tile, closure->hope);
    relaxed->spots[tile].flags |= SPOT_IN_REACH; // which here says that it has been counted
    if (terrain->ground[tile].scripted) {
        announce(closure, wiring_of_tile(terrain, tile), 1 << WHEN_ENTERED, 0);
        touch(closure, tile);
    }
    for (int side = 0;
         side < 4 && (!terrain->ground[tile].victory || relaxed->spots[tile].flags & SPOT_WALL);
         side++)
        approach(closure, tile + terrain->steps[side], side);
}

// An enemy that a walk has been beside may have followed it, with its key.
static void begin(Closure *closure)
{
    const Terrain *terrain = closure->terrain;
    const Wiring *wiring = terrain->wiring;
    const Walk *walk = closure->walk;
    for (int i = 0; i < terrain->size; i++)
        closure->walker->relaxed.spots[i].flags &= (uint8_t)~SPOT_IN_REACH;
    for (int i = 0; i < walk->timer_count; i++)
        set_off(closure, closure->progress.timers[i].trigger);
    visit(closure, walk->player);
    for (int i = 0; i < wiring->quarry_count; i++) {
        const Thing *enemy = &terrain->level->things[wiring->quarry[i]];
        int tile = terrain_index(terrain, enemy->tile);
        finish(closure, enemy);
        for (int side = 0; side < 4; side++)
            if (walk->spots[tile + terrain->steps[side]].flags & SPOT_SEEN)
                closure->keys |= terrain_haul(terrain, enemy, true).keys;
    }
}

uint16_t relaxed_hope(Walker *walker, const Walk *walk, uint16_t keys, Hope *hope)
{
    const Terrain *terrain = walker->terrain;
    memcpy(walker->relaxed.spots, walk->spots, terrain->walk_size);
    memcpy(hope->most, walk->found, sizeof walk->found);
    Closure closure = {walker, terrain, walk, progress_of(terrain, &walker->relaxed),
                       hope,   keys,    0,    0};
    walker->visit++;
    begin(&closure);
    for (int head = 0; head < closure.tile_count || closure.firing_count > 0;) {
        if (closure.firing_count > 0)
            fire(&closure, &terrain->wiring->triggers[walker->firing[--closure.firing_count]]);
        else
            go_on_from(&closure, walker->queue[head++]);
    }
    walker->work += closure.tile_count + terrain->size / 8;
    return closure.keys;
}

// What each action does to a walk.
#include "check/push.h"
#include "check/script/frontier.h"
#include "check/script/progress.h"

static void set_tile(Walker *walker, Walk *walk, int tile, unsigned clear, unsigned set)
{
    uint8_t *state = &progress_of(walker->terrain, walk).tiles[tile];
    if (((*state & ~clear) | set) == *state)
        return;
    progress_set(walk, state, (*state & ~clear) | set);
    frontier_revisit(walker, walk, tile);
}

// Play would put the player or the thing on some other tile, and there is no telling which.
static void lose_track(Walker *walker, Walk *walk, int tile)
{
    walker->gave_up |= walker->terms.generous;
    walker->lost_at = tile;
    walk->is_lost = true;
}

static void open_door(Walker *walker, Walk *walk, Named named)
{
    if (named.thing < 0 && site_at(walker->terrain, named.tile) & SITE_DOOR)
        set_tile(walker, walk, named.tile, TILE_CONTROL,
                 DOOR_HELD_OPEN | (walker->terms.generous ? TILE_WAS_OPEN : 0));
}

static void progress_bar_door(Walker *walker, Walk *walk, int tile)
{
    set_tile(walker, walk, tile, TILE_CONTROL, DOOR_BARRED);
}

static void close_door(Walker *walker, Walk *walk, Named named)
{
    if (named.thing < 0 && site_at(walker->terrain, named.tile) & SITE_DOOR)
        progress_bar_door(walker, walk, named.tile);
}

static bool stands_for(const Terrain *terrain, const Thing *thing, int tile)
{
    return thing_role(terrain, thing) & ROLE_TARGET ||
           (terrain->ground[tile].sentry && thing == terrain_enemy(terrain, tile));
}

// A generous player sees to it that furniture lands somewhere else, if there is any chance of that.
static void spawn(Walker *walker, Walk *walk, Named named)
{
    const Terrain *terrain = walker->terrain;
    uint8_t *state = named.thing < 0 ? NULL : &progress_of(terrain, walk).things[named.thing];
    if (!state || (*state & THING_PRESENCE) != THING_ABSENT)
        return;
    const Thing *thing = &terrain->level->things[named.thing];
    unsigned role = thing_role(terrain, thing);
    uint8_t flags = walk->spots[named.tile].flags;
    bool is_near = walker->player_is_anywhere
                       ? flags & SPOT_IN_REACH
                       : point_distance(thing->tile, terrain_point(terrain, walk->player)) <= 1;
    if (role & ROLE_FURNITURE && is_near && walker->terms.generous &&
        !(role & (ROLE_SETS_OFF | ROLE_MEMBER))) {
        progress_set(walk, state, THING_GONE);
        return;
    }
    if ((role & (ROLE_FURNITURE | ROLE_TARGET) && is_near) || flags & SPOT_WALL ||
        (flags & SPOT_INTACT && !terrain->ground[named.tile].sentry) ||
        progress_fills(terrain, walk, named.tile))
        lose_track(walker, walk, named.tile);
    progress_set(walk, state, THING_PRESENT);
    if (stands_for(terrain, thing, named.tile) && ground_has_obstacle(&terrain->ground[named.tile]))
        walk_change(walker, walk, named.tile, flags | SPOT_INTACT);
    frontier_revisit(walker, walk, named.tile);
}

static void stop_awaiting(Walker *walker, Walk *walk, List own, unsigned events)
{
    Progress progress = progress_of(walker->terrain, walk);
    for (; own.first < own.end; own.first++) {
        int group = *own.first - LISTED_GROUP;
        if (group >= 0 && events >> walker->terrain->wiring->groups[group].event & 1 &&
            --progress.awaited[group] == 0 && progress.done[group] > 0)
            progress_set_off_group(walker, walk, group);
    }
}

void progress_lose_thing(Walker *walker, Walk *walk, int thing)
{
    uint8_t *state = &progress_of(walker->terrain, walk).things[thing];
    unsigned events = (*state & THING_USED ? 0 : 1 << WHEN_USED) |
                      (*state & THING_FINISHED ? 0 : 1 << WHEN_TAKEN | 1 << WHEN_KILLED);
    progress_set(walk, state, (*state & ~THING_PRESENCE) | THING_GONE);
    stop_awaiting(walker, walk, wiring_of_thing(walker->terrain->wiring, thing), events);
}

static void remove_thing(Walker *walker, Walk *walk, Named named)
{
    const Terrain *terrain = walker->terrain;
    const Thing *thing = &terrain->level->things[named.thing];
    if ((progress_of_thing(terrain, walk, thing) & THING_PRESENCE) == THING_GONE)
        return;
    if (progress_has(terrain, walk, thing) && stands_for(terrain, thing, named.tile))
        walk_change(walker, walk, named.tile,
                    walk->spots[named.tile].flags & ~(SPOT_INTACT | SPOT_LIT | SPOT_HURT));
    progress_lose_thing(walker, walk, named.thing);
    frontier_revisit(walker, walk, named.tile);
}

static void remove_pushwall(Walker *walker, Walk *walk, int tile)
{
    uint8_t *flags = &walk->spots[tile].flags;
    if (*flags & SPOT_MARKED) {
        marker_count_claims(walker->terrain, walk, tile, -1);
        walk->found[GOAL_SECRETS]++;
    }
    walk_remember(walk, tile, *flags & (SPOT_WALL | SPOT_MARKED), 0);
    *flags &= (uint8_t) ~(SPOT_WALL | SPOT_MARKED);
    walk->choices++;
}

static void remove_wall(Walker *walker, Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    uint8_t flags = walk->spots[tile].flags;
    unsigned state = progress_at(terrain, walk, tile);
    if (flags & SPOT_WALL)
        remove_pushwall(walker, walk, tile);
    else if (terrain->ground[tile].cracked && flags & SPOT_INTACT)
        walk_change(walker, walk, tile, flags & ~SPOT_INTACT);
    else if (!(site_at(terrain, tile) & SITE_WALL))
        return;
    if (!(state & (TILE_REMOVED | TILE_USED)))
        stop_awaiting(walker, walk, wiring_of_tile(terrain, tile), 1 << WHEN_USED);
    set_tile(walker, walk, tile, 0, TILE_REMOVED);
    frontier_revisit(walker, walk, tile);
}

static void take_away(Walker *walker, Walk *walk, Named named)
{
    if (named.thing >= 0)
        remove_thing(walker, walk, named);
    else if (site_at(walker->terrain, named.tile) & SITE_DOOR)
        open_door(walker, walk, named);
    else
        remove_wall(walker, walk, named.tile);
}

static void turn(Walker *walker, Walk *walk, const Trigger *trigger, List list)
{
    const Terrain *terrain = walker->terrain;
    bool off =
        trigger->action == DO_TOGGLE
            ? !(progress_at(terrain, walk, wiring_named(terrain, *list.first).tile) & TILE_OFF)
            : trigger->action == DO_TURN_OFF;
    for (; list.first < list.end; list.first++) {
        int tile = wiring_named(terrain, *list.first).tile;
        if (site_at(terrain, tile) & SITE_SWITCHED)
            set_tile(walker, walk, tile, TILE_OFF, off ? TILE_OFF : 0);
    }
    walk->is_lost |=
        site_at(terrain, walk->player) & SITE_HARM && progress_bars(walker, walk, walk->player);
}

static void teleport(Walker *walker, Walk *walk, int tile)
{
    if (!walk_has_room(walker, walk, tile))
        lose_track(walker, walk, tile);
    walk->player = tile;
    walker->player_is_anywhere = false;
}

void trigger_take_effect(Walker *walker, Walk *walk, const Trigger *trigger)
{
    static void (*const actions[DO_COUNT])(Walker *, Walk *, Named) = {[DO_OPEN] = open_door,
                                                                       [DO_CLOSE] = close_door,
                                                                       [DO_SPAWN] = spawn,
                                                                       [DO_REMOVE] = take_away};
    const Terrain *terrain = walker->terrain;
    if (trigger->action == DO_END) {
        walk->earned = 1 << ENDING_EXIT;
        walk->is_over = true;
        return;
    }
    List list = wiring_of_name(terrain->wiring, trigger->target);
    walker->work += list.end - list.first;
    if (trigger->action == DO_TELEPORT)
        teleport(walker, walk, wiring_arrival(terrain, trigger));
    else if (!actions[trigger->action])
        turn(walker, walk, trigger, list);
    for (; actions[trigger->action] && list.first < list.end; list.first++)
        actions[trigger->action](walker, walk, wiring_named(terrain, *list.first));
}

#include "check/walk.h"

#include <stdlib.h>
#include <string.h>

#include "check/blast.h"
#include "core/random.h"

bool walker_create(Walker *out, const Terrain *terrain)
{
    size_t doors = 1;
    size_t movable = 1;
    for (int i = 0; i < terrain->size; i++) {
        doors += terrain->ground[i].lock != 0;
        movable += terrain->ground[i].marked || ground_is_breakable(&terrain->ground[i]);
    }
    *out = (Walker){.terrain = terrain,
                    .queue = calloc((size_t)terrain->size, sizeof *out->queue),
                    .locked = calloc(4 * doors, sizeof *out->locked),
                    .pushes = calloc(4 * movable, sizeof *out->pushes),
                    .visits = calloc((size_t)terrain->size, sizeof *out->visits)};
    return out->queue && out->locked && out->pushes && out->visits;
}

void walker_free(Walker *walker)
{
    free(walker->queue);
    free(walker->locked);
    free(walker->pushes);
    free(walker->visits);
}

static void count_claims(const Terrain *terrain, Walk *walk, int marker, int change)
{
    int claims[MAX_CLAIMS];
    for (int i = marker_claims(terrain, marker, claims); i-- > 0;)
        walk->spots[claims[i]].claims += change;
}

bool walk_start(Walk *out, const Terrain *terrain)
{
    *out = (Walk){.spots = calloc((size_t)terrain->size, sizeof(Spot)), .player = terrain->start};
    for (int i = 0; out->spots && i < terrain->size; i++) {
        if (terrain->ground[i].marked) {
            out->spots[i].flags = SPOT_MARKED | (terrain->ground[i].has_wall ? SPOT_WALL : 0);
            count_claims(terrain, out, i, 1);
        }
        if (ground_is_breakable(&terrain->ground[i]))
            out->spots[i].flags |= SPOT_INTACT;
    }
    for (int i = 0; out->spots && terrain->has_breakables && i < terrain->size; i++)
        if (terrain->ground[i].shot)
            blast_set_off(terrain, out, i);
    return out->spots != NULL;
}

bool walk_copy(Walk *out, const Walk *walk, const Terrain *terrain)
{
    size_t size = (size_t)terrain->size * sizeof(Spot);
    *out = *walk;
    out->spots = malloc(size);
    return out->spots && memcpy(out->spots, walk->spots, size);
}

// Sums, so that the same events in any order give the same history.
void walk_remember(Walk *walk, int tile, WalkEvent event)
{
    Random random = {(uint64_t)tile * WALK_EVENT_COUNT + (uint64_t)event};
    uint64_t high = random_next(&random);
    walk->history += high << 32 | random_next(&random);
}

int walk_resting_place(const Terrain *terrain, const Walk *walk, Push push)
{
    int rest = push.wall;
    for (int moved = 0; moved < 2; moved++) {
        int next = rest + terrain->steps[push.side];
        if (terrain->ground[next].stops_walls ||
            walk->spots[next].flags & (SPOT_WALL | SPOT_INTACT))
            break;
        rest = next;
    }
    return rest;
}

static bool frees_switch(const Terrain *terrain, Push push)
{
    return terrain->ground[push.wall].is_switch &&
           terrain_switch_works(terrain, terrain_point(terrain, push.wall), 2 * push.side);
}

void walk_push(const Terrain *terrain, Walk *walk, Push push)
{
    walk->player = push.wall - terrain->steps[push.side];
    if (walk->spots[push.wall].flags & SPOT_INTACT) {
        blast_set_off(terrain, walk, push.wall);
        return;
    }
    int rest = walk_resting_place(terrain, walk, push);
    walk->spots[push.wall].flags &= (uint8_t) ~(SPOT_WALL | SPOT_MARKED);
    walk->spots[rest].flags = (walk->spots[rest].flags | SPOT_WALL) & ~SPOT_IN_REACH;
    count_claims(terrain, walk, push.wall, -1);
    walk->found[GOAL_SECRETS]++;
    walk->freed_switch |= frees_switch(terrain, push);
    walk->can_win |= walk->freed_switch;
    walk_remember(walk, push.wall, WALK_WALL_LEFT);
    walk_remember(walk, rest, WALK_WALL_CAME);
    if (frees_switch(terrain, push))
        walk_remember(walk, 0, WALK_SWITCH_FREED);
}

static void arrive(Walker *walker, Walk *walk, int tile, int *count)
{
    const Ground *ground = &walker->terrain->ground[tile];
    Spot *spot = &walk->spots[tile];
    if (!(spot->flags & SPOT_SEEN) && (ground->keys || ground->kills || ground->treasure)) {
        walk->keys |= ground->keys;
        walk->found[GOAL_KILLS] += ground->kills;
        walk->found[GOAL_TREASURE] += ground->treasure;
        walk_remember(walk, tile, WALK_TAKEN);
    }
    spot->flags |= SPOT_SEEN | SPOT_IN_REACH;
    walk->can_win |= ground->wins;
    walker->first_in_reach = min_int(walker->first_in_reach, tile);
    walker->queue[(*count)++] = tile;
}

static bool borders_reach(const Terrain *terrain, const Walk *walk, int tile)
{
    for (int side = 0; side < 4; side++)
        if (walk->spots[tile + terrain->steps[side]].flags & SPOT_IN_REACH)
            return true;
    return false;
}

static void unlock_doors(Walker *walker, Walk *walk, int *count)
{
    int waiting = 0;
    for (int i = 0; i < walker->locked_count; i++) {
        int door = walker->locked[i];
        if (walker->terrain->ground[door].lock & ~walk->keys)
            walker->locked[waiting++] = door;
        else if (!(walk->spots[door].flags & SPOT_IN_REACH) &&
                 borders_reach(walker->terrain, walk, door))
            arrive(walker, walk, door, count);
    }
    walker->locked_count = waiting;
}

static bool can_give_way(uint8_t flags)
{
    return flags & SPOT_INTACT || (flags & SPOT_WALL && flags & SPOT_MARKED);
}

static void flood(Walker *walker, Walk *walk, int from)
{
    const Terrain *terrain = walker->terrain;
    uint8_t keys_tried = walk->keys;
    int count = 0;
    arrive(walker, walk, from, &count);
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int next = walker->queue[head] + terrain->steps[side];
            uint8_t flags = walk->spots[next].flags;
            if (flags & SPOT_IN_REACH || terrain->ground[next].solid)
                continue;
            if (can_give_way(flags))
                walker->pushes[walker->push_count++] = (Push){next, side};
            else if (terrain->ground[next].lock & ~walk->keys)
                walker->locked[walker->locked_count++] = next;
            else if (!(flags & SPOT_WALL))
                arrive(walker, walk, next, &count);
        }
        if (walk->keys != keys_tried) {
            keys_tried = walk->keys;
            unlock_doors(walker, walk, &count);
        }
    }
    walker->work += count;
}

static bool is_possible(const Terrain *terrain, const Walk *walk, Push push)
{
    uint8_t flags = walk->spots[push.wall].flags;
    if (!can_give_way(flags) ||
        !(walk->spots[push.wall - terrain->steps[push.side]].flags & SPOT_IN_REACH))
        return false;
    return flags & SPOT_INTACT ? blast_is_possible(terrain, walk, push.wall)
                               : walk_resting_place(terrain, walk, push) != push.wall;
}

static bool is_wanted(Walker *walker, const Walk *walk, Push push, bool hasty,
                      bool any_that_keeps_reach)
{
    if (walk->spots[push.wall].flags & SPOT_INTACT)
        return any_that_keeps_reach || blast_is_safe(walker->terrain, walk, push.wall);
    return any_that_keeps_reach ? push_keeps_reach(walker, walk, push)
                                : push_is_safe(walker, walk, push, hasty);
}

// A keg may break a wall that the player can get to by another way than the keg's tile.
static void flood_after(Walker *walker, Walk *walk, Push push)
{
    const Terrain *terrain = walker->terrain;
    flood(walker, walk, push.wall);
    for (Direction toward = EAST; terrain->ground[push.wall].keg && toward < NO_DIRECTION;
         toward++) {
        int next = terrain_toward(terrain, push.wall, toward);
        if (terrain->ground[next].cracked &&
            !(walk->spots[next].flags & (SPOT_INTACT | SPOT_WALL | SPOT_IN_REACH)) &&
            borders_reach(terrain, walk, next))
            flood(walker, walk, next);
    }
}

// Tries each push once, those that turn up meanwhile included, and keeps the ones not made.
static bool try_pushes(Walker *walker, Walk *walk, bool hasty, bool any_that_keeps_reach)
{
    int kept = 0;
    bool made_any = false;
    for (int i = 0; i < walker->push_count; i++) {
        Push push = walker->pushes[i];
        walker->work++;
        if (is_possible(walker->terrain, walk, push) &&
            is_wanted(walker, walk, push, hasty, any_that_keeps_reach)) {
            walk_push(walker->terrain, walk, push);
            flood_after(walker, walk, push);
            made_any = true;
        } else if (can_give_way(walk->spots[push.wall].flags)) {
            walker->pushes[kept++] = push;
        }
    }
    walker->push_count = kept;
    return made_any;
}

void walk_settle(Walker *walker, Walk *walk, bool hasty)
{
    enum { MOST_ROUNDS = 8 };
    const Terrain *terrain = walker->terrain;
    for (int i = 0; i < terrain->size; i++)
        walk->spots[i].flags &= (uint8_t)~SPOT_IN_REACH;
    walker->work += terrain->size / 2;
    walker->locked_count = walker->push_count = 0;
    walker->first_in_reach = terrain->size;
    walk->can_win = walk->freed_switch;
    flood(walker, walk, walk->player);
    for (int round = 0; round < MOST_ROUNDS; round++)
        if (!try_pushes(walker, walk, hasty, false) &&
            !(hasty && try_pushes(walker, walk, hasty, true)))
            break;
    int kept = 0;
    for (int i = 0; i < walker->push_count; i++)
        if (is_possible(terrain, walk, walker->pushes[i]))
            walker->pushes[kept++] = walker->pushes[i];
    walker->push_count = kept;
}

static bool is_settled_wall(const Walk *walk, int tile)
{
    return (walk->spots[tile].flags & (SPOT_WALL | SPOT_MARKED)) == SPOT_WALL;
}

static bool might_enter(const Terrain *terrain, const Walk *walk, int tile, int side, uint8_t keys)
{
    const Ground *ground = &terrain->ground[tile];
    if (ground->solid || ground->lock & ~keys || is_settled_wall(walk, tile))
        return false;
    if (ground->cracked && !ground->fused && !(keys & KEY_LAUNCHER))
        return false;
    int beyond = tile + terrain->steps[side];
    return !(walk->spots[tile].flags & SPOT_WALL) ||
           !(terrain->ground[beyond].stops_walls || is_settled_wall(walk, beyond));
}

// With the keys as given; returns those that it came across.
static uint8_t hope_with_keys(Walker *walker, const Walk *walk, uint8_t keys, int most[GOAL_COUNT],
                              bool *wins)
{
    const Terrain *terrain = walker->terrain;
    int count = 1;
    memcpy(most, walk->found, sizeof walk->found);
    walker->queue[0] = walk->player;
    walker->visits[walk->player] = ++walker->visit;
    for (int head = 0; head < count; head++) {
        int tile = walker->queue[head];
        const Ground *ground = &terrain->ground[tile];
        Spot spot = walk->spots[tile];
        keys |= ground->keys;
        *wins |= ground->wins || (ground->is_switch && spot.flags & SPOT_MARKED);
        most[GOAL_KILLS] += spot.flags & SPOT_SEEN ? 0 : ground->kills;
        most[GOAL_TREASURE] += spot.flags & SPOT_SEEN ? 0 : ground->treasure;
        most[GOAL_SECRETS] +=
            spot.flags & SPOT_MARKED && (spot.flags & SPOT_WALL || spot.claims > 1);
        for (int side = 0; side < 4; side++) {
            int next = tile + terrain->steps[side];
            if (walker->visits[next] != walker->visit &&
                might_enter(terrain, walk, next, side, keys)) {
                walker->visits[next] = walker->visit;
                walker->queue[count++] = next;
            }
        }
    }
    walker->work += count;
    return keys;
}

bool walk_best_hope(Walker *walker, const Walk *walk, int most[GOAL_COUNT])
{
    bool wins = walk->freed_switch;
    for (uint8_t keys = walk->keys;;) {
        uint8_t found = hope_with_keys(walker, walk, keys, most, &wins);
        if (found == keys)
            return wins;
        keys = found;
    }
}

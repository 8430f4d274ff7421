#include "check/hope.h"

#include <stdlib.h>
#include <string.h>

#include "check/script/relaxed.h"

enum { SWITCH_ENDINGS = 1 << ENDING_EXIT | 1 << ENDING_SECRET_EXIT };

static bool is_settled_wall(const Walk *walk, int tile)
{
    return (walk->spots[tile].flags & (SPOT_WALL | SPOT_MARKED)) == SPOT_WALL;
}

bool hope_might_enter(const Terrain *terrain, const Walk *walk, int tile, int side, uint16_t keys)
{
    const Ground *ground = &terrain->ground[tile];
    if (ground->solid || ground_is_locked(ground, keys) || is_settled_wall(walk, tile))
        return false;
    if (ground->cracked && !ground->fused && !(keys & KEY_LAUNCHER))
        return false;
    int beyond = tile + terrain->steps[side];
    return !(walk->spots[tile].flags & SPOT_WALL) ||
           !(terrain->ground[beyond].stops_walls || is_settled_wall(walk, beyond));
}

uint16_t hope_count_tile(const Terrain *terrain, const Walk *walk, int tile, Hope *hope)
{
    const Ground *ground = &terrain->ground[tile];
    Spot spot = walk->spots[tile];
    hope->endings |= ground->wins;
    if (ground->is_switch && spot.flags & SPOT_MARKED)
        hope->endings |= terrain->endings & SWITCH_ENDINGS;
    if (!(spot.flags & SPOT_SEEN))
        tally_ground(hope->most, ground);
    hope->most[GOAL_SECRETS] +=
        spot.flags & SPOT_MARKED && (spot.flags & SPOT_WALL || spot.claims > 1);
    return ground->has_keys ? terrain_keys(terrain, tile, true) : 0;
}

// With the keys as given; returns those that it came across.
static uint16_t hope_with_keys(Walker *walker, const Walk *walk, uint16_t keys, Hope *hope)
{
    const Terrain *terrain = walker->terrain;
    int count = 1;
    memcpy(hope->most, walk->found, sizeof walk->found);
    walker->queue[0] = walk->player;
    walker->visits[walk->player] = ++walker->visit;
    for (int head = 0; head < count; head++) {
        int tile = walker->queue[head];
        const Ground *ground = &terrain->ground[tile];
        Spot spot = walk->spots[tile];
        keys |= hope_count_tile(terrain, walk, tile, hope);
        for (int side = 0; side < 4 && (!ground->victory || spot.flags & SPOT_WALL); side++) {
            int next = tile + terrain->steps[side];
            if (walker->visits[next] != walker->visit &&
                hope_might_enter(terrain, walk, next, side, keys)) {
                walker->visits[next] = walker->visit;
                walker->queue[count++] = next;
            }
        }
    }
    walker->work += count;
    return keys;
}

Hope walk_best_hope(Walker *walker, const Walk *walk)
{
    Hope hope = {.endings = (uint8_t)(walk->earned | walker->terrain->has_boss << ENDING_VICTORY)};
    for (uint16_t keys = walk->keys |
                         (loadout_delivers(walker->terrain->content, &walk->loadout, DELIVERY_BLAST)
                              ? KEY_LAUNCHER
                              : 0);
         ;) {
        uint16_t found =
            (walker->terrain->wiring ? relaxed_hope : hope_with_keys)(walker, walk, keys, &hope);
        if (found == keys)
            return hope;
        keys = found;
    }
}

bool hope_through_doors(Hope *out, const Terrain *terrain)
{
    Terrain open = *terrain;
    open.ground = malloc((size_t)terrain->size * sizeof *open.ground);
    if (!open.ground)
        return false;
    for (int i = 0; i < terrain->size; i++) {
        open.ground[i] = terrain->ground[i];
        open.ground[i].stops_walls = open.ground[i].solid;
    }
    Walker walker;
    Walk walk = {0};
    bool done = walker_create(&walker, &open, (Terms){0}) && walk_start(&walk, &walker);
    walk.keys |= KEY_LAUNCHER;
    if (done)
        *out = walk_best_hope(&walker, &walk);
    free(walk.spots);
    walker_free(&walker);
    free(open.ground);
    return done;
}

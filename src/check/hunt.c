#include "check/hunt.h"

#include <stdlib.h>

#include "check/gunshot.h"
#include "sim/enemy_defs.h"

enum { MOST_SIGHT_TESTS = 2000 };

// Marks the tiles from which an enemy could walk to the player, as enemies need no keys.
static bool *flood_for_enemies(const Terrain *terrain, const Walk *walk)
{
    bool *joined = calloc((size_t)terrain->size, sizeof *joined);
    int *queue = calloc((size_t)terrain->size, sizeof *queue);
    int count = 0;
    for (int i = 0; joined && queue && i < terrain->size; i++)
        if ((joined[i] = walk->spots[i].flags & SPOT_SEEN))
            queue[count++] = i;
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + terrain->steps[side];
            if (!joined[next] && !terrain->ground[next].solid &&
                !(walk->spots[next].flags & (SPOT_WALL | SPOT_INTACT))) {
                joined[next] = true;
                queue[count++] = next;
            }
        }
    }
    if (!queue) {
        free(joined);
        joined = NULL;
    }
    free(queue);
    return joined;
}

// The tile's own area or, where a cracked wall has been, those that the breach joins.
static void make_noise(Hunt *hunt, int index)
{
    const Level *level = hunt->terrain->level;
    Direction first = level->tiles[index].kind == TILE_CRACKED ? EAST : NO_DIRECTION;
    for (Direction side = first; side <= NO_DIRECTION; side += 2) {
        int next = level_neighbour(level, index, side);
        if (next >= 0 && level->tiles[next].area >= 0)
            hunt->heard[level->tiles[next].area] = true;
    }
}

static bool prepare(Hunt *hunt)
{
    const Level *level = hunt->terrain->level;
    hunt->joined = flood_for_enemies(hunt->terrain, hunt->walk);
    hunt->heard = calloc((size_t)level_last_area(level) + 1, sizeof *hunt->heard);
    for (int i = 0; hunt->heard && i < level->width * level->height; i++)
        if (walk_has_seen(hunt->terrain, hunt->walk, level_point(level, i)))
            make_noise(hunt, i);
    return hunt->joined && hunt->heard;
}

Verdict hunt_can_kill(Hunt *hunt, const Thing *enemy)
{
    if (walk_has_seen(hunt->terrain, hunt->walk, enemy->tile))
        return VERDICT_YES;
    if (hunt->out_of_memory || (!hunt->heard && !prepare(hunt))) {
        hunt->out_of_memory = true;
        return VERDICT_UNKNOWN;
    }
    int32_t area = level_tile(hunt->terrain->level, enemy->tile)->area;
    if (!enemy->deaf && area >= 0 && hunt->heard[area] && actor_defs[enemy->kind].opens_doors &&
        hunt->joined[terrain_index(hunt->terrain, enemy->tile)])
        return VERDICT_YES;
    if (++hunt->sight_tests > MOST_SIGHT_TESTS)
        return VERDICT_UNKNOWN;
    return gunshot_reaches(hunt->terrain, hunt->walk, enemy->tile) ? VERDICT_YES : VERDICT_NO;
}

void hunt_free(Hunt *hunt)
{
    free(hunt->joined);
    free(hunt->heard);
}

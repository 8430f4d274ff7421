#include "sim/area_layout.h"

#include <stdlib.h>

#include "content/content.h"

enum { MAX_AREA = 2 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

static const Direction lenders[] = {WEST, SOUTH, NORTH, EAST};

// Tiles that wait for an area, earliest first: the sweep that will reach each, then its index.
typedef struct {
    uint64_t *keys;
    int count;
} Queue;

typedef struct {
    const Level *level;
    int32_t *areas;
    bool *queued;
    Queue queue;
} Resolver;

bool thing_starts_patrolling(const Level *level, const Thing *thing)
{
    return thing->patrols && thing->direction != NO_DIRECTION &&
           level_contains(level, tile_toward(thing->tile, thing->direction));
}

bool thing_stands_on_deaf_tile(const Level *level, const Thing *thing)
{
    return thing->type == THING_ENEMY && enemy_is_common(actor_def(level->content, thing->kind)) &&
           !thing_starts_patrolling(level, thing) &&
           level_tile(level, thing->tile)->area == AREA_BORROWED;
}

static void queue_push(Queue *queue, uint64_t key)
{
    int at = queue->count++;
    for (; at > 0 && queue->keys[(at - 1) / 2] > key; at = (at - 1) / 2)
        queue->keys[at] = queue->keys[(at - 1) / 2];
    queue->keys[at] = key;
}

static uint64_t queue_pop(Queue *queue)
{
    uint64_t first = queue->keys[0];
    uint64_t last = queue->keys[--queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && queue->keys[child + 1] < queue->keys[child];
        if (queue->keys[child] >= last)
            break;
        queue->keys[at] = queue->keys[child];
        at = child;
    }
    queue->keys[at] = last;
    return first;
}

// The index of the neighbouring tile, or -1 outside the map.
static int neighbour(const Level *level, int index, Direction side)
{
    Point next = tile_toward((Point){index % level->width, index / level->width}, side);
    return level_contains(level, next) ? next.y * level->width + next.x : -1;
}

static int32_t area_beside(const Resolver *resolver, int index, Direction side)
{
    int next = neighbour(resolver->level, index, side);
    return next < 0 ? AREA_NONE : resolver->areas[next];
}

static int32_t area_on_offer(const Resolver *resolver, int index)
{
    int32_t area = resolver->areas[index];
    for (int i = 0; i < COUNT_OF(lenders) && area == AREA_NONE; i++)
        area = area_beside(resolver, index, lenders[i]);
    return area;
}

static bool lacks_area(const Resolver *resolver, int index)
{
    return resolver->areas[index] == AREA_NONE && !tile_is_opaque(&resolver->level->tiles[index]);
}

static void enqueue(Resolver *resolver, int index, uint64_t sweep)
{
    if (index < 0 || resolver->queued[index] || !lacks_area(resolver, index))
        return;
    resolver->queued[index] = true;
    queue_push(&resolver->queue, sweep << 32 | (uint64_t)index);
}

// The rule is to sweep the map until nothing changes. This visits each tile once, at the moment
// when those sweeps would have given it an area, so a winding corridor costs no more than a room.
static void spread(Resolver *resolver)
{
    while (resolver->queue.count > 0) {
        uint64_t key = queue_pop(&resolver->queue);
        int index = (int)(key & UINT32_MAX);
        resolver->areas[index] = area_on_offer(resolver, index);
        for (int i = 0; i < COUNT_OF(lenders); i++) {
            int next = neighbour(resolver->level, index, lenders[i]);
            enqueue(resolver, next, (key >> 32) + (next < index));
        }
    }
}

static void resolve_doors_and_deaf_tiles(Resolver *resolver, int difficulty)
{
    const Level *level = resolver->level;
    int count = level->width * level->height;
    for (int i = 0; i < count; i++)
        if (level->tiles[i].kind == TILE_DOOR)
            resolver->areas[i] =
                area_beside(resolver, i, level->tiles[i].axis == AXIS_EAST_WEST ? WEST : NORTH);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        int index = thing->tile.y * level->width + thing->tile.x;
        if (thing_appears(thing, difficulty) && thing_stands_on_deaf_tile(level, thing))
            resolver->areas[index] = area_on_offer(resolver, index);
    }
    for (int i = 0; i < count; i++)
        if (level->tiles[i].area == AREA_BORROWED && lacks_area(resolver, i))
            resolver->areas[i] = area_on_offer(resolver, i);
}

// Returns the number of areas.
static int32_t resolve(Resolver *resolver, int difficulty)
{
    const Level *level = resolver->level;
    int count = level->width * level->height;
    int32_t area_count = AREA_SECRET_LIFT + 1;
    for (int i = 0; i < count; i++) {
        const Tile *tile = &level->tiles[i];
        resolver->areas[i] = tile->area < 0 || tile_is_opaque(tile) ? AREA_NONE : tile->area;
        area_count = max_int(area_count, min_int(tile->area, MAX_AREA) + 1);
    }
    resolve_doors_and_deaf_tiles(resolver, difficulty);

    for (int i = 0; i < count; i++)
        if (lacks_area(resolver, i) && area_on_offer(resolver, i) != AREA_NONE)
            enqueue(resolver, i, 0);
    spread(resolver);

    for (int i = 0; i < count; i++) {
        if (lacks_area(resolver, i)) { // a patch that touches no area becomes a new one
            enqueue(resolver, i, 0);
            resolver->areas[i] = area_count++;
            spread(resolver);
        }
    }
    return area_count;
}

bool area_layout_resolve(AreaLayout *out, const Level *level, int difficulty, Error *error)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    Resolver resolver = {
        .level = level,
        .areas = calloc(count, sizeof *resolver.areas),
        .queued = calloc(count, sizeof *resolver.queued),
        .queue.keys = calloc(count, sizeof *resolver.queue.keys),
    };
    bool allocated = resolver.areas && resolver.queued && resolver.queue.keys;
    *out = (AreaLayout){resolver.areas, allocated ? resolve(&resolver, difficulty) : 0};
    free(resolver.queued);
    free(resolver.queue.keys);
    if (allocated && out->count <= MAX_AREA)
        return true;
    free(out->areas);
    *out = (AreaLayout){0};
    return allocated ? error_set(error, "area numbers must be below %d", MAX_AREA)
                     : error_no_memory(error);
}

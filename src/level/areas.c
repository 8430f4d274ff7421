#include "level/areas.h"

#include <stdlib.h>

typedef struct {
    const Level *level;
    int32_t *areas; // AREA_NONE until the flood arrives
    int *queue;
    int head, count;
} Flood;

static bool is_open(const Tile *tile)
{
    return tile->kind == TILE_FLOOR || tile_is_fence(tile);
}

static void flood_add(Flood *flood, int index, int32_t area)
{
    flood->areas[index] = area;
    flood->queue[flood->count++] = index;
}

static void flood_run(Flood *flood)
{
    for (; flood->head < flood->count; flood->head++) {
        int from = flood->queue[flood->head];
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(flood->level, from, side);
            if (next < 0 || flood->areas[next] != AREA_NONE)
                continue;
            const Tile *tile = &flood->level->tiles[next];
            if (is_open(tile) || (tile_is_wall(tile) && tile->marker == MARKER_PUSHWALL))
                flood_add(flood, next, flood->areas[from]);
        }
    }
}

static void flood_all(Flood *flood, const States *stated)
{
    Tile *tiles = flood->level->tiles;
    int count = flood->level->width * flood->level->height;
    int32_t last = 0;
    for (int i = 0; i < count; i++) {
        flood->areas[i] = AREA_NONE;
        if (stated && stated[i] & STATES_AREA && tiles[i].area >= 0 && is_open(&tiles[i])) {
            flood_add(flood, i, tiles[i].area);
            last = max_int(last, tiles[i].area);
        }
    }
    flood_run(flood);
    for (int i = 0; i < count; i++) {
        if (stated && stated[i] & STATES_AREA)
            continue;
        if (is_open(&tiles[i]) && flood->areas[i] == AREA_NONE) {
            flood_add(flood, i, ++last);
            flood_run(flood);
        }
        tiles[i].area = is_open(&tiles[i]) ? flood->areas[i] : AREA_NONE;
    }
}

bool areas_work_out(Level *level, const States *stated, Error *error)
{
    size_t count = (size_t)level->width * (size_t)level->height;
    Flood flood = {.level = level,
                   .areas = calloc(count, sizeof *flood.areas),
                   .queue = calloc(count, sizeof *flood.queue)};
    bool done = flood.areas && flood.queue;
    if (done)
        flood_all(&flood, stated);
    free(flood.areas);
    free(flood.queue);
    return done || error_no_memory(error);
}

#include "level/surfaces.h"

#include <stdlib.h>

static void mark_occupied(const Level *level, bool *occupied)
{
    for (int i = 0; i < level->width * level->height; i++)
        occupied[i] = level->tiles[i].marker != MARKER_NONE || tile_is_gate(&level->tiles[i]) ||
                      level->tiles[i].kind == TILE_CRACKED;
    for (int i = 0; i < level->thing_count; i++)
        occupied[level_index(level, level->things[i].tile)] = true;
    for (int i = 0; i < level->light_count; i++)
        occupied[level_index(level, level->lights[i].tile)] = true;
    for (int i = 0; i < level->placard_count; i++)
        occupied[level_index(level, level->placards[i].tile)] = true;
    if (level->has_start)
        occupied[level_index(level, level->start)] = true;
}

static TextureId *surface_of(Tile *tile, uint8_t surface)
{
    return surface == STATES_FLOOR ? &tile->floor : &tile->ceiling;
}

// What most of the neighbours that were settled in that wave have. The first to arrive wins a tie.
static TextureId commonest_beside(const Level *level, const int *waves, int index, int first,
                                  uint8_t surface)
{
    TextureId beside[5] = {*surface_of(&level->tiles[first], surface)};
    int count = 1;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        int next = level_neighbour(level, index, side);
        if (next >= 0 && next != first && waves[next] == waves[first])
            beside[count++] = *surface_of(&level->tiles[next], surface);
    }
    int best = 0;
    for (int i = 0, most = 0; i < count; i++) {
        int alike = 0;
        for (int other = 0; other < count; other++)
            alike += beside[other] == beside[i];
        best = alike > most ? i : best;
        most = max_int(most, alike);
    }
    return beside[best];
}

// A character that places something has no room to name a floor or ceiling as well, so its tile
// takes those of the nearest tiles that have settled them. `waves` holds 1 plus each tile's
// distance from those, or 0 until it is settled.
static void spread_surface(LevelBuilder *builder, uint8_t surface, bool *waiting, int *waves,
                           int *queue)
{
    Level *level = &builder->level;
    int count = 0;
    mark_occupied(level, waiting);
    for (int i = 0; i < level->width * level->height; i++) {
        waiting[i] &= !(builder->stated[i] & surface);
        waves[i] = !waiting[i] && !tile_is_wall(&level->tiles[i]);
        if (waves[i])
            queue[count++] = i;
    }
    for (int head = 0; head < count; head++) {
        for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
            int next = level_neighbour(level, queue[head], side);
            if (next < 0 || !waiting[next])
                continue;
            waiting[next] = false;
            waves[next] = waves[queue[head]] + 1;
            queue[count++] = next;
            *surface_of(&level->tiles[next], surface) =
                commonest_beside(level, waves, next, queue[head], surface);
        }
    }
}

// Between a room and a yard, sky over the gate would show indoors as a gap.
static void roof_gates(LevelBuilder *builder)
{
    Level *level = &builder->level;
    for (int i = 0; i < level->width * level->height; i++) {
        Tile *gate = &level->tiles[i];
        if (!tile_is_gate(gate) || builder->stated[i] & STATES_CEILING)
            continue;
        for (Direction side = EAST; side < NO_DIRECTION && gate->ceiling == TEXTURE_SKY;
             side += 2) {
            int next = level_neighbour(level, i, side);
            const Tile *beside = next < 0 ? gate : &level->tiles[next];
            if (!tile_is_wall(beside) && !tile_is_gate(beside))
                gate->ceiling = beside->ceiling;
        }
    }
}

bool surfaces_work_out(LevelBuilder *builder, Error *error)
{
    size_t count = (size_t)builder->level.width * (size_t)builder->level.height;
    bool *waiting = calloc(count, sizeof *waiting);
    int *queue = malloc(count * sizeof *queue);
    int *waves = calloc(count, sizeof *waves);
    bool done = waiting && waves && queue;
    if (done) {
        spread_surface(builder, STATES_FLOOR, waiting, waves, queue);
        spread_surface(builder, STATES_CEILING, waiting, waves, queue);
        roof_gates(builder);
    }
    free(waiting);
    free(waves);
    free(queue);
    return done || error_no_memory(error);
}

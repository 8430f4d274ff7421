#include "level/surfaces.h"

#include <limits.h>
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
    for (int i = 0; i < level->script.label_count; i++) { // so that a removed wall leaves no patch
        const Label *label = &level->script.labels[i];
        if (!label->of_thing && tile_is_wall(&level->tiles[label->index]))
            occupied[label->index] = true;
    }
    if (level->has_start)
        occupied[level_index(level, level->start)] = true;
}

// A ceiling's height spreads as its picture does.
static uint16_t *surface_of(Tile *tile, States surface)
{
    if (surface == STATES_HEIGHT)
        return (uint16_t *)&tile->raised;
    return surface == STATES_FLOOR ? &tile->floor : &tile->ceiling;
}

// What most of the neighbours that were settled in that wave have. The first to arrive wins a tie.
static TextureId commonest_beside(const Level *level, const int *waves, int index, int first,
                                  States surface)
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
static void spread_surface(LevelBuilder *builder, States surface, bool *waiting, int *waves,
                           int *queue)
{
    Level *level = &builder->level;
    int count = 0;
    mark_occupied(level, waiting);
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        bool takes_part = surface != STATES_HEIGHT || tile->kind == TILE_FLOOR;
        waiting[i] &= takes_part && !(builder->stated[i] & surface);
        waves[i] = takes_part && !waiting[i] && !tile_is_wall(tile);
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

static bool is_set_in_wall(const LevelBuilder *builder, int index)
{
    const Tile *tile = &builder->level.tiles[index];
    return tile_least_height(tile) == STOREY && !(builder->stated[index] & STATES_HEIGHT);
}

// The height of the wall that lies that way, past any others that are set in it; or INT_MAX.
static int wall_height_toward(const LevelBuilder *builder, int index, Direction side)
{
    enum { WIDEST_OPENING = 16 };
    const Level *level = &builder->level;
    for (int i = 0; i < WIDEST_OPENING; i++) {
        index = level_neighbour(level, index, side);
        if (index < 0 || level->tiles[index].kind == TILE_FLOOR)
            break;
        if (!is_set_in_wall(builder, index))
            return tile_height(&level->tiles[index]);
    }
    return INT_MAX;
}

// A door, grate, switch or secret is as high as the wall that it is set in.
static void raise_with_walls(LevelBuilder *builder)
{
    Level *level = &builder->level;
    for (int i = 0; i < level->width * level->height; i++) {
        for (Direction side = EAST; side <= NORTH && is_set_in_wall(builder, i); side += 2) {
            int height = min_int(wall_height_toward(builder, i, side),
                                 wall_height_toward(builder, i, direction_opposite(side)));
            if (height != INT_MAX && height > tile_height(&level->tiles[i]))
                level->tiles[i].raised = (int16_t)(height - STOREY);
        }
    }
}

static bool states_any_height(const LevelBuilder *builder)
{
    for (int i = 0; i < builder->level.width * builder->level.height; i++)
        if (builder->stated[i] & STATES_HEIGHT)
            return true;
    return false;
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
    if (done && states_any_height(builder)) {
        spread_surface(builder, STATES_HEIGHT, waiting, waves, queue);
        raise_with_walls(builder);
    }
    free(waiting);
    free(waves);
    free(queue);
    return done || error_no_memory(error);
}

#include "level/draft.h"

#include <stdlib.h>
#include <string.h>

#include "level/areas.h"
#include "level/surfaces.h"

bool draft_create(Draft *out, int width, int height, Error *error)
{
    *out = (Draft){0};
    if (!level_create(&out->level, width, height, error))
        return false;
    out->usual = out->level.tiles[0];
    out->stated = calloc((size_t)width * (size_t)height, 1);
    return out->stated || error_no_memory(error);
}

void draft_free(Draft *draft)
{
    level_free(&draft->level);
    free(draft->stated);
    *draft = (Draft){0};
}

static void stamp_tile(Tile *tile, uint8_t *stated, const Stamp *stamp)
{
    const Tile *from = &stamp->tile;
    if (stamp->states & STATES_KIND) {
        if (tile->kind != from->kind || tile->lock != from->lock)
            *stated &= (uint8_t) ~(STATES_TEXTURE | STATES_AXIS | STATES_MATERIAL);
        if (tile->marker == MARKER_PUSHWALL && (!tile_is_wall(from) || from->kind == TILE_CRACKED))
            tile->marker = MARKER_NONE;
        tile->kind = from->kind;
        tile->lock = from->lock;
    }
    *stated |= stamp->states;
    tile->texture = stamp->states & STATES_TEXTURE ? from->texture : tile->texture;
    tile->axis = stamp->states & STATES_AXIS ? from->axis : tile->axis;
    tile->marker = stamp->states & STATES_MARKER ? from->marker : tile->marker;
    tile->material = stamp->states & STATES_MATERIAL ? from->material : tile->material;
    tile->floor = stamp->states & STATES_FLOOR ? from->floor : tile->floor;
    tile->ceiling = stamp->states & STATES_CEILING ? from->ceiling : tile->ceiling;
    tile->area = stamp->states & STATES_AREA ? from->area : tile->area;
}

static bool stamp_placard(Draft *draft, Point at, Placard placard, Error *error)
{
    placard.tile = at;
    if (placard.text[0])
        return level_add_placard(&draft->level, &placard, error);
    notes_warn(draft->notes, at, (TextPlace){0},
               "a placard with no text is left out; put its words in double quotes after it or, in "
               "Tiled, in a property named \"text\"");
    return true;
}

bool draft_stamp(Draft *draft, Point at, const Stamp *stamp, Error *error)
{
    Level *level = &draft->level;
    stamp_tile(level_tile(level, at), &draft->stated[level_index(level, at)], stamp);
    if (stamp->has_start) {
        if (level->has_start)
            notes_warn_of_ignored_start(draft->notes, level->start, at);
        level->has_start = true;
        level->start = at;
        level->start_direction = stamp->start_direction;
    }
    for (int i = 0; i < stamp->thing_count; i++) {
        Thing thing = stamp->things[i];
        thing.tile = at;
        if (!level_add_thing(level, thing, error))
            return false;
    }
    if (stamp->has_placard && !stamp_placard(draft, at, stamp->placard, error))
        return false;
    Light light = stamp->light;
    light.tile = at;
    return !stamp->has_light || level_add_light(level, light, error);
}

static TextureId texture_beside(const Draft *draft, Point at)
{
    const Level *level = &draft->level;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        if (level_contains(level, next) && level_tile(level, next)->kind == TILE_WALL &&
            draft->stated[level_index(level, next)] & STATES_TEXTURE)
            return level_tile(level, next)->texture;
    }
    return draft->usual.texture;
}

static bool finish_structure(Draft *draft, int index, Error *error)
{
    Level *level = &draft->level;
    Tile *tile = &level->tiles[index];
    uint8_t stated = draft->stated[index];
    Point at = level_point(level, index);
    if (tile->kind == TILE_CRACKED && tile->marker == MARKER_PUSHWALL) {
        tile->marker = MARKER_NONE;
        notes_warn(draft->notes, at, (TextPlace){0},
                   "a cracked wall cannot be pushed, so this one is only cracked; choose one");
    }
    if (!(stated & STATES_TEXTURE)) {
        const char *name = usual_texture_name(tile->kind, tile->lock);
        tile->texture = usually_blends_in(tile) ? texture_beside(draft, at) : draft->usual.texture;
        if (name && !level_texture(level, name, &tile->texture, error))
            return false;
    }
    if (!(stated & STATES_MATERIAL))
        tile->material = usual_material(level, tile);
    if (!(stated & STATES_AXIS))
        tile->axis = tile_is_gate(tile) ? usual_axis(level, at) : AXIS_EAST_WEST;
    tile->floor = stated & STATES_FLOOR ? tile->floor : draft->usual.floor;
    tile->ceiling = stated & STATES_CEILING ? tile->ceiling : draft->usual.ceiling;
    return true;
}

static void choose_directions(Level *level)
{
    if ((int)level->start_direction == DIRECTION_UNSTATED)
        level->start_direction = usual_direction(level, level->start);
    for (int i = 0; i < level->thing_count; i++) {
        Thing *thing = &level->things[i];
        int marker = level_tile(level, thing->tile)->marker;
        if (thing->direction == DIRECTION_UNSTATED)
            thing->direction = marker >= MARKER_TURN ? marker - MARKER_TURN
                                                     : (int)usual_direction(level, thing->tile);
    }
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// Puts things, lights or placards in reading order. Those on one tile keep the order they were
// placed in.
static bool sort_by_tile(const Level *level, void *array, int count, size_t size, Error *error)
{
    static_assert(offsetof(Thing, tile) == 0 && offsetof(Light, tile) == 0 &&
                      offsetof(Placard, tile) == 0,
                  "all start alike");
    if (count < 2)
        return true;
    uint64_t *keys = malloc((size_t)count * sizeof *keys);
    char *copy = malloc((size_t)count * size);
    bool done = keys && copy;
    if (done) {
        memcpy(copy, array, (size_t)count * size);
        for (int i = 0; i < count; i++) {
            Point tile;
            memcpy(&tile, copy + i * size, sizeof tile);
            keys[i] = (uint64_t)level_index(level, tile) << 32 | (uint32_t)i;
        }
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
        for (int i = 0; i < count; i++)
            memcpy((char *)array + i * size, copy + (uint32_t)keys[i] * size, size);
    }
    free(keys);
    free(copy);
    return done || error_no_memory(error);
}

bool draft_finish(Level *out, Draft *draft, Error *error)
{
    Level *level = &draft->level;
    int doors = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        doors += level->tiles[i].kind == TILE_DOOR;
        if (doors > LEVEL_MAX_THINGS)
            return error_set(error, "the level has more doors than the limit of %d",
                             LEVEL_MAX_THINGS);
        if (!finish_structure(draft, i, error))
            return false;
    }
    choose_directions(level);
    if (!surfaces_work_out(draft, error) || !areas_work_out(level, draft->stated, error) ||
        !sort_by_tile(level, level->things, level->thing_count, sizeof(Thing), error) ||
        !sort_by_tile(level, level->lights, level->light_count, sizeof(Light), error) ||
        !sort_by_tile(level, level->placards, level->placard_count, sizeof(Placard), error))
        return false;
    *out = *level;
    *level = (Level){0};
    return true;
}

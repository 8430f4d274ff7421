#include "level/builder.h"

#include <stdlib.h>
#include <string.h>

#include "level/areas.h"
#include "level/script_builder.h"
#include "level/surfaces.h"

bool builder_create(LevelBuilder *out, int width, int height, Error *error)
{
    *out = (LevelBuilder){0};
    if (!level_create(&out->level, width, height, error))
        return false;
    out->defaults = out->level.tiles[0];
    out->stated = calloc((size_t)width * (size_t)height, sizeof *out->stated);
    return out->stated || error_no_memory(error);
}

void builder_free(LevelBuilder *builder)
{
    level_free(&builder->level);
    free(builder->stated);
    *builder = (LevelBuilder){0};
}

static void apply_to_tile(Tile *tile, States *stated, const TileSpec *spec)
{
    const Tile *from = &spec->tile;
    if (spec->states & STATES_KIND) {
        if (tile->kind != from->kind || tile->lock != from->lock)
            *stated &= (States) ~(STATES_TEXTURE | STATES_AXIS | STATES_MATERIAL);
        if (tile->marker == MARKER_PUSHWALL && (!tile_is_wall(from) || from->kind == TILE_CRACKED))
            tile->marker = MARKER_NONE;
        tile->barred &= from->kind == TILE_DOOR;
        tile->bell = from->bell;
        tile->kind = from->kind;
        tile->lock = from->lock;
    }
    *stated |= spec->states;
    tile->texture = spec->states & STATES_TEXTURE ? from->texture : tile->texture;
    tile->axis = spec->states & STATES_AXIS ? from->axis : tile->axis;
    tile->marker = spec->states & STATES_MARKER ? from->marker : tile->marker;
    tile->material = spec->states & STATES_MATERIAL ? from->material : tile->material;
    tile->floor = spec->states & STATES_FLOOR ? from->floor : tile->floor;
    tile->ceiling = spec->states & STATES_CEILING ? from->ceiling : tile->ceiling;
    tile->area = spec->states & STATES_AREA ? from->area : tile->area;
    tile->barred = spec->states & STATES_BARRED ? from->barred : tile->barred;
    tile->harm = spec->states & STATES_HARM ? from->harm : tile->harm;
    tile->off = spec->states & STATES_OFF ? from->off : tile->off;
    tile->raised = (int16_t)(spec->states & STATES_HEIGHT ? from->raised : tile->raised);
    for (TilePart part = 0; spec->states & STATES_PARTS && part < PART_COUNT; part++)
        tile->parts[part] = from->parts[part] ? from->parts[part] : tile->parts[part];
}

static bool apply_placard(LevelBuilder *builder, Point at, Placard placard, Error *error)
{
    placard.tile = at;
    if (placard.text[0])
        return level_add_placard(&builder->level, &placard, error);
    notes_warn(builder->notes, at, (TextPlace){0},
               "a placard with no text is left out; put its words in double quotes after it or, in "
               "Tiled, in a property named \"text\"");
    return true;
}

bool builder_apply(LevelBuilder *builder, Point at, const TileSpec *spec, Error *error)
{
    Level *level = &builder->level;
    apply_to_tile(level_tile(level, at), &builder->stated[level_index(level, at)], spec);
    if (spec->has_start) {
        if (level->has_start)
            notes_warn_of_ignored_start(builder->notes, level->start, at);
        level->has_start = true;
        level->start = at;
        level->start_direction = spec->start_direction;
    }
    for (int i = 0; i < spec->thing_count; i++) {
        Thing thing = spec->things[i];
        thing.tile = at;
        if (!level_add_thing(level, thing, error))
            return false;
    }
    if (!script_apply(builder, at, spec, error))
        return false;
    if (spec->has_placard && !apply_placard(builder, at, spec->placard, error))
        return false;
    Light light = spec->light;
    light.tile = at;
    return !spec->has_light || level_add_light(level, light, error);
}

void builder_begin_rectangle(LevelBuilder *builder)
{
    builder->in_rectangle = true;
    builder->rectangle_triggers = builder->level.script.trigger_count;
}

void builder_end_rectangle(LevelBuilder *builder)
{
    builder->in_rectangle = false;
}

static TextureId texture_beside(const LevelBuilder *builder, Point at)
{
    const Level *level = &builder->level;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        if (level_contains(level, next) && level_tile(level, next)->kind == TILE_WALL &&
            builder->stated[level_index(level, next)] & STATES_TEXTURE)
            return level_tile(level, next)->texture;
    }
    return builder->defaults.texture;
}

static bool finish_structure(LevelBuilder *builder, int index, Error *error)
{
    Level *level = &builder->level;
    Tile *tile = &level->tiles[index];
    States stated = builder->stated[index];
    Point at = level_point(level, index);
    if (tile->kind == TILE_CRACKED && tile->marker == MARKER_PUSHWALL) {
        tile->marker = MARKER_NONE;
        notes_warn(builder->notes, at, (TextPlace){0},
                   "a cracked wall cannot be pushed, so this one is only cracked; choose one");
    }
    if (!(stated & STATES_TEXTURE)) {
        Name name = default_texture_name(level->content, tile);
        tile->texture =
            blends_in_by_default(tile) ? texture_beside(builder, at) : builder->defaults.texture;
        if (name.text[0] && !level_texture(level, name.text, &tile->texture, error))
            return false;
    }
    if (!(stated & STATES_MATERIAL))
        tile->material = default_material(level, tile);
    if (!(stated & STATES_AXIS))
        tile->axis = tile_is_gate(tile) ? default_axis(level, at) : AXIS_EAST_WEST;
    tile->floor = stated & STATES_FLOOR ? tile->floor : builder->defaults.floor;
    tile->ceiling = stated & STATES_CEILING ? tile->ceiling : builder->defaults.ceiling;
    return true;
}

static void choose_directions(Level *level)
{
    if ((int)level->start_direction == DIRECTION_UNSTATED)
        level->start_direction = default_direction(level, level->start);
    for (int i = 0; i < level->thing_count; i++) {
        Thing *thing = &level->things[i];
        int marker = level_tile(level, thing->tile)->marker;
        if (thing->direction == DIRECTION_UNSTATED)
            thing->direction = marker >= MARKER_TURN ? marker - MARKER_TURN
                                                     : (int)default_direction(level, thing->tile);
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

bool builder_finish(Level *out, LevelBuilder *builder, Error *error)
{
    Level *level = &builder->level;
    int doors = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        doors += level->tiles[i].kind == TILE_DOOR;
        if (doors > LEVEL_MAX_THINGS)
            return error_set(error, "the level has more doors than the limit of %d",
                             LEVEL_MAX_THINGS);
        if (!finish_structure(builder, i, error))
            return false;
    }
    choose_directions(level);
    if (!surfaces_work_out(builder, error) || !script_finish(builder, error) ||
        !areas_work_out(level, builder->stated, error) ||
        !sort_by_tile(level, level->things, level->thing_count, sizeof(Thing), error) ||
        !sort_by_tile(level, level->lights, level->light_count, sizeof(Light), error) ||
        !sort_by_tile(level, level->placards, level->placard_count, sizeof(Placard), error))
        return false;
    *out = *level;
    *level = (Level){0};
    return true;
}

#include "game/level_fields.h"

#include "content/reader.h"
#include "content/writer.h"
#include "core/text/plain_text.h"
#include "formats/level_set.h"
#include "game/script_fields.h"

enum { LAST_TILE = LEVEL_MAX_SIDE - 1, WHITE = 0xFFFFFF, MOST = 1 << 24 };
enum { MOST_UNITS = LEVEL_MAX_SIDE * TILE_UNITS, MOST_DECORATION_UNITS = 8 * TILE_UNITS };

static const Field level_fields[] = {
    TEXT_FIELD(Level, name.text),
    RANGE_FIELD(Level, width, 1, LEVEL_MAX_SIDE),
    RANGE_FIELD(Level, height, 1, LEVEL_MAX_SIDE),
    FLAG_FIELD(Level, has_start),
    RANGE_FIELD(Level, start.x, 0, LAST_TILE),
    RANGE_FIELD(Level, start.y, 0, LAST_TILE),
    RANGE_FIELD(Level, start_direction, 0, NO_DIRECTION),
    COSMETIC_FIELD(Level, atmosphere.flat_floor, 0, WHITE),
    COSMETIC_FIELD(Level, atmosphere.flat_ceiling, 0, WHITE),
    COSMETIC_FIELD(Level, atmosphere.ambient, 0, WHITE),
    COSMETIC_FIELD(Level, atmosphere.daylight, 0, WHITE),
    COSMETIC_FIELD(Level, atmosphere.fog, 0, WHITE),
    COSMETIC_FIELD(Level, atmosphere.fog_tiles, 0, UINT16_MAX),
    TEXT_FIELD(Level, atmosphere.sky.text),
    TEXT_FIELD(Level, atmosphere.music.text),
    COSMETIC_FIELD(Level, atmosphere.wind.x, -TILE_UNITS, TILE_UNITS),
    COSMETIC_FIELD(Level, atmosphere.wind.y, -TILE_UNITS, TILE_UNITS),
    RANGE_FIELD(Level, progression.par_seconds, 0, MOST),
    RANGE_FIELD(Level, progression.next, LEVEL_NEXT_NONE, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Level, progression.secret_next, LEVEL_NEXT_NONE, LEVEL_SET_MAX_LEVELS),
    FLAG_FIELD(Level, progression.flat_bonus),
    FLAG_FIELD(Level, progression.rare_cries),
    FLAG_FIELD(Level, progression.pistol_start),
    FLAG_FIELD(Level, progression.exit_wins),
    RANGE_FIELD(Level, progression.jump_next, LEVEL_NEXT_NONE, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Level, progression.start_key, 0, MOST_LOCKS),
};

static const Field tile_fields[] = {
    RANGE_FIELD(Tile, kind, 0, TILE_KIND_COUNT - 1),
    RANGE_FIELD(Tile, axis, 0, AXIS_NORTH_SOUTH),
    RANGE_FIELD(Tile, lock, 0, MOST_LOCKS),
    RANGE_FIELD(Tile, marker, 0, MARKER_COUNT - 1),
    COSMETIC_FIELD(Tile, material, 0, MATERIAL_COUNT - 1),
    COSMETIC_FIELD(Tile, texture, 0, LEVEL_MAX_TEXTURES - 1),
    COSMETIC_FIELD(Tile, floor, 0, LEVEL_MAX_TEXTURES - 1),
    COSMETIC_FIELD(Tile, ceiling, 0, TEXTURE_SKY),
    RANGE_FIELD(Tile, area, AREA_BORROWED, MOST),
    RANGE_FIELD(Tile, raised, HEIGHT_LEAST - STOREY, HEIGHT_MOST - STOREY),
    COSMETIC_FIELD(Tile, parts[0], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[1], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[2], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[3], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[4], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[5], 0, LEVEL_MAX_TEXTURES),
    COSMETIC_FIELD(Tile, parts[6], 0, LEVEL_MAX_TEXTURES),
    RANGE_FIELD(Tile, harm, 0, MAX_HEALTH),
    FLAG_FIELD(Tile, barred),
    FLAG_FIELD(Tile, off),
    COSMETIC_FIELD(Tile, bell, 0, 1),
};

static_assert(PART_COUNT == 7, "each part has a field");

static const Field thing_fields[] = {
    RANGE_FIELD(Thing, tile.x, 0, LAST_TILE),
    RANGE_FIELD(Thing, tile.y, 0, LAST_TILE),
    RANGE_FIELD(Thing, type, 0, THING_ENEMY),
    RANGE_FIELD(Thing, kind, 0, UINT16_MAX),
    RANGE_FIELD(Thing, direction, 0, NO_DIRECTION),
    RANGE_FIELD(Thing, difficulties, 0, EVERY_DIFFICULTY),
    FLAG_FIELD(Thing, patrols),
    FLAG_FIELD(Thing, deaf),
    FLAG_FIELD(Thing, absent),
    FLAG_FIELD(Thing, uncounted),
    RANGE_FIELD(Thing, trigger_count, 0, PHRASE_MAX_TRIGGERS),
    RANGE_FIELD(Thing, first_trigger, 0, SCRIPT_MAX_TRIGGERS - 1),
};

static const Field light_fields[] = {
    COSMETIC_FIELD(Light, tile.x, 0, LAST_TILE),
    COSMETIC_FIELD(Light, tile.y, 0, LAST_TILE),
    COSMETIC_FIELD(Light, colour, 0, WHITE),
    COSMETIC_FIELD(Light, radius_tiles, 1, LIGHT_MAX_RADIUS_TILES),
    COSMETIC_FIELD(Light, flickers, 0, 1),
};

static const Field placard_fields[] = {
    COSMETIC_FIELD(Placard, tile.x, 0, LAST_TILE),
    COSMETIC_FIELD(Placard, tile.y, 0, LAST_TILE),
    TEXT_FIELD(Placard, text),
};

static const Field decoration_fields[] = {
    COSMETIC_FIELD(Decoration, position.x, 0, MOST_UNITS),
    COSMETIC_FIELD(Decoration, position.y, 0, MOST_UNITS),
    COSMETIC_FIELD(Decoration, texture, 0, LEVEL_MAX_TEXTURES - 1),
    COSMETIC_FIELD(Decoration, size, 1, MOST_DECORATION_UNITS),
};

static const Field texture_fields[] = {TEXT_FIELD(Name, text)};

const Layout level_layout = LAYOUT("level", Level, level_fields);
const Layout tile_layout = LAYOUT("tile", Tile, tile_fields);
const Layout thing_layout = LAYOUT("thing", Thing, thing_fields);
static const Layout light_layout = LAYOUT("light", Light, light_fields);
static const Layout placard_layout = LAYOUT("placard", Placard, placard_fields);
static const Layout decoration_layout = LAYOUT("decoration", Decoration, decoration_fields);
static const Layout texture_layout = LAYOUT("texture", Name, texture_fields);

static const char definitions_name[] = "definitions";

void level_pack_definitions(Buffer *out, const Content *content,
                            void (*write)(Buffer *, const Content *))
{
    Buffer text = {0};
    write(&text, content);
    tables_write_text(out, definitions_name, buffer_bytes(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

void level_pack(Buffer *out, const Level *level)
{
    level_pack_definitions(out, level->content, content_write);
    table_write(out, &level_layout, level, 1);
    table_write(out, &tile_layout, level->tiles, level->width * level->height);
    table_write(out, &thing_layout, level->things, level->thing_count);
    table_write(out, &light_layout, level->lights, level->light_count);
    table_write(out, &texture_layout, level->textures, level->texture_count);
    table_write(out, &placard_layout, level->placards, level->placard_count);
    table_write(out, &decoration_layout, level->decorations, level->decoration_count);
    script_pack(out, &level->script);
}

static bool check_references(const Level *level, int tile_count, Error *error)
{
    if (tile_count != level->width * level->height || !level_contains(level, level->start))
        return error_set(error, "the tiles or the start do not fit the level's size");
    if (level->progression.start_key >= content_count(level->content, DEF_LOCK))
        return error_set(error, "the player starts with the key of no known lock");
    for (int i = 0; i < tile_count; i++) {
        const Tile *tile = &level->tiles[i];
        int last = tile->ceiling == TEXTURE_SKY ? 0 : tile->ceiling;
        for (TilePart part = 0; part < PART_COUNT; part++)
            last = max_int(last, tile->parts[part] - 1);
        if (max_int(max_int(tile->texture, tile->floor), last) >= level->texture_count)
            return error_set(error, "tile %d: there is no such texture", i);
        if (tile->lock >= content_count(level->content, DEF_LOCK))
            return error_set(error, "tile %d: there is no such lock", i);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!level_contains(level, thing->tile) ||
            !content_has(level->content, thing_def_type(thing), thing->kind))
            return error_set(error, "thing %d is outside the level, or of an unknown kind", i);
    }
    for (int i = 0; i < level->light_count; i++)
        if (!level_contains(level, level->lights[i].tile))
            return error_set(error, "light %d is outside the level", i);
    for (int i = 0; i < level->placard_count; i++)
        if (!level_contains(level, level->placards[i].tile))
            return error_set(error, "placard %d is outside the level", i);
    for (int i = 0; i < level->decoration_count; i++)
        if (!level_contains(level, tile_of(level->decorations[i].position)) ||
            level->decorations[i].texture >= level->texture_count)
            return error_set(error, "decoration %d is outside the level, or has no texture", i);
    return true;
}

// With none stored, as in the first release's files, it is the base.
static bool read_content(Level *level, Bytes tables, Error *error)
{
    Buffer text;
    if (!content_base())
        return error_no_memory(error);
    if (plain_text_decode(&text, tables_find_text(tables, definitions_name), error))
        level->content = content_read_stored(content_base(), (const char *)text.data, error);
    buffer_free(&text);
    return level->content != NULL;
}

static bool read_level(Level *level, Bytes tables, Error *error)
{
    int tile_count = 0;
    if (!read_content(level, tables, error) || !record_read(level, tables, &level_layout, error))
        return false;
    level->tiles =
        table_read_new(&tile_count, tables, &tile_layout, level->width * level->height, error);
    if (!level->tiles)
        return false;
    level->things =
        table_read_new(&level->thing_count, tables, &thing_layout, LEVEL_MAX_THINGS, error);
    if (!level->things)
        return false;
    level->lights =
        table_read_new(&level->light_count, tables, &light_layout, LEVEL_MAX_THINGS, error);
    if (!level->lights)
        return false;
    level->placards =
        table_read_new(&level->placard_count, tables, &placard_layout, LEVEL_MAX_PLACARDS, error);
    if (!level->placards)
        return false;
    level->decorations = table_read_new(&level->decoration_count, tables, &decoration_layout,
                                        LEVEL_MAX_THINGS, error);
    if (!level->decorations)
        return false;
    level->textures =
        table_read_new(&level->texture_count, tables, &texture_layout, LEVEL_MAX_TEXTURES, error);
    return level->textures && check_references(level, tile_count, error) &&
           script_unpack(level, tables, error);
}

bool level_unpack(Level *out, Bytes tables, Error *error)
{
    *out = (Level){0};
    if (read_level(out, tables, error))
        return true;
    level_free(out);
    return false;
}

#include "game/level_fields.h"

#include <stdlib.h>
#include <string.h>

#include "content/reader.h"
#include "content/writer.h"
#include "core/fields.h"
#include "core/text/plain_text.h"
#include "core/text/spelling.h"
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

static const Layout level_layout = LAYOUT("level", Level, level_fields);
static const Layout tile_layout = LAYOUT("tile", Tile, tile_fields);
static const Layout thing_layout = LAYOUT("thing", Thing, thing_fields);
static const Layout light_layout = LAYOUT("light", Light, light_fields);
static const Layout placard_layout = LAYOUT("placard", Placard, placard_fields);
static const Layout decoration_layout = LAYOUT("decoration", Decoration, decoration_fields);
static const Layout texture_layout = LAYOUT("texture", Name, texture_fields);

static const char definitions_name[] = "definitions";

static void add_definitions(Buffer *out, const Content *content,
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
    add_definitions(out, level->content, content_write);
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

static bool has_ballistics(const Level *level)
{
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->type == THING_ITEM ? item_is_ballistic(item_def(level->content, thing->kind))
                                      : enemy_brings_ballistics(level->content, thing->kind))
            return true;
    }
    return content_is_always_ballistic(level->content);
}

static void add_ballistics(Buffer *rule_fields, const Level *level)
{
    static const Field wind_fields[] = {RANGE_FIELD(Point, x, -TILE_UNITS, TILE_UNITS),
                                        RANGE_FIELD(Point, y, -TILE_UNITS, TILE_UNITS)};
    static const Field material_fields[] = {RANGE_FIELD(Tile, material, 0, MATERIAL_COUNT - 1)};
    static const Layout wind_layout = LAYOUT("wind", Point, wind_fields);
    static const Layout material_layout = LAYOUT("material", Tile, material_fields);
    table_write_rule_fields(rule_fields, &wind_layout, &level->atmosphere.wind, 1);
    table_write_rule_fields(rule_fields, &material_layout, level->tiles,
                            level->width * level->height);
    for (int i = 0; i < level->width * level->height; i++)
        buffer_append(rule_fields, &(uint8_t){level->tiles[i].ceiling == TEXTURE_SKY}, 1);
}

static Buffer rule_fields_of(const Level *level, bool with_ballistics)
{
    Buffer rule_fields = {0};
    table_write_rule_fields(&rule_fields, &level_layout, level, 1);
    table_write_rule_fields(&rule_fields, &tile_layout, level->tiles, level->width * level->height);
    table_write_rule_fields(&rule_fields, &thing_layout, level->things, level->thing_count);
    script_write_rule_fields(&rule_fields, &level->script);
    if (with_ballistics)
        add_ballistics(&rule_fields, level);
    return rule_fields;
}

// The base's kinds keep their numbers for ever. Any other's depends on what else is defined.
static uint16_t lasting_kind(const Content *content, const Thing *thing)
{
    DefType type = thing_def_type(thing);
    return kind_is_in_base(type, thing->kind)
               ? thing->kind
               : (uint16_t)(word_hash(content_name(content, type, thing->kind)) | 0x8000);
}

// A copy of the tiles in which every lock that the base lacks has the same number. Their names are
// added to `hash` instead. NULL if there is no such lock, or no memory.
static Tile *tiles_with_named_locks(const Level *level, uint64_t *hash)
{
    int count = level->width * level->height;
    int in_base = content_count(content_base(), DEF_LOCK);
    Tile *tiles = NULL;
    if (content_count(level->content, DEF_LOCK) > in_base)
        tiles = calloc((size_t)count, sizeof *tiles);
    for (int i = 0; tiles && i < count; i++) {
        tiles[i] = level->tiles[i];
        if (tiles[i].lock < in_base)
            continue;
        *hash += hash_mix((uint64_t)i << 32 |
                          word_hash(content_name(level->content, DEF_LOCK, tiles[i].lock)));
        tiles[i].lock = MOST_LOCKS;
    }
    return tiles;
}

static uint64_t hash_of_rule_fields(const Level *level, bool with_ballistics)
{
    Level named = *level;
    named.things = calloc((size_t)level->thing_count + 1, sizeof *named.things);
    if (!named.things)
        return 0;
    for (int i = 0; i < level->thing_count; i++) {
        named.things[i] = level->things[i];
        named.things[i].kind = lasting_kind(level->content, &level->things[i]);
    }
    uint64_t hash = 0;
    Tile *tiles = tiles_with_named_locks(level, &hash);
    named.tiles = tiles ? tiles : level->tiles;
    Usage usage = {0};
    level_add_usage(&usage, level, -1);
    Buffer rule_fields = rule_fields_of(&named, with_ballistics);
    hash += hash_bytes(buffer_bytes(&rule_fields)) + content_hash_used(level->content, &usage);
    buffer_free(&rule_fields);
    free(named.things);
    free(tiles);
    return hash;
}

uint64_t level_hash(const Level *level)
{
    return hash_of_rule_fields(level, has_ballistics(level));
}

uint64_t level_exact_hash(const Level *level)
{
    return hash_of_rule_fields(level, true);
}

bool level_plays_like(const Level *a, const Level *b)
{
    Buffer first = rule_fields_of(a, true);
    Buffer second = rule_fields_of(b, true);
    add_definitions(&first, a->content, content_write_rules);
    add_definitions(&second, b->content, content_write_rules);
    bool same = !first.failed && !second.failed && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

static bool thing_is_scenery(const Content *content, const Thing *thing)
{
    const ItemDef *def = thing->type == THING_ITEM ? item_def(content, thing->kind) : NULL;
    return def && !item_is_pickup(def) && !item_is_fragile(def);
}

// An obstacle counts by its shape and not by its kind, so a lamp can be swapped for a brazier.
static uint64_t hash_of_thing(const Content *content, Thing thing)
{
    thing.kind = thing_is_scenery(content, &thing) ? 0 : lasting_kind(content, &thing);
    thing.difficulties = thing.trigger_count = 0;
    thing.first_trigger = 0;
    return table_hash(&thing_layout, &thing, 1, INT32_MAX);
}

static void add_thing(CourseHash *hash, Usage *usage, const Content *content, Thing thing)
{
    bool is_scenery = thing_is_scenery(content, &thing);
    const ItemDef *def = is_scenery ? item_def(content, thing.kind) : NULL;
    if (!is_scenery)
        usage_add(usage, content, thing_def_type(&thing), thing.kind);
    uint64_t own = hash_of_thing(content, thing);
    if (!is_scenery || def->blocks)
        hash->layout = hash_mix(hash->layout + 1 + is_scenery) ^ own;
    if (is_scenery && def->cover)
        hash->ballistics += hash_mix(own + (uint64_t)def->cover * MATERIAL_COUNT + def->material);
}

CourseHash level_course_hash(const Level *level, int difficulty)
{
    Level header = *level;
    header.progression = (Progression){.rare_cries = level->progression.rare_cries,
                                       .pistol_start = level->progression.pistol_start,
                                       .start_key = level->progression.start_key};
    int tile_count = level->width * level->height;
    Point wind = level->atmosphere.wind;
    CourseHash hash = {
        .layout = table_hash(&level_layout, &header, 1, INT32_MAX),
        .ballistics = hash_mix(hash_mix((uint32_t)wind.x) + (uint32_t)wind.y),
    };
    Tile *tiles = tiles_with_named_locks(level, &hash.layout);
    hash.layout += table_hash(&tile_layout, tiles ? tiles : level->tiles, tile_count, INT32_MAX);
    free(tiles);
    for (int i = 0; i < tile_count; i++) {
        const Tile *tile = &level->tiles[i];
        unsigned material = tile->kind == TILE_FLOOR ? 0 : tile->material;
        unsigned fabric = material * 2 + (tile->ceiling == TEXTURE_SKY);
        hash.ballistics += fabric ? hash_mix((uint64_t)i << 32 | fabric) : 0;
    }
    Usage usage = {0};
    usage_add_player(&usage, level->content);
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], difficulty))
            add_thing(&hash, &usage, level->content, level->things[i]);
    hash.layout += content_hash_used(level->content, &usage) +
                   script_course_hash(level, difficulty, hash_of_thing);
    return hash;
}

uint64_t level_arsenal_hash(const Level *level)
{
    Usage usage = {0};
    usage_add_arsenal(&usage, level->content);
    return content_hash_used(level->content, &usage);
}

#include "game/level_hashes.h"

#include <stdlib.h>
#include <string.h>

#include "content/writer.h"
#include "core/text/spelling.h"
#include "game/level_fields.h"
#include "game/script_fields.h"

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
    level_pack_definitions(&first, a->content, content_write_rules);
    level_pack_definitions(&second, b->content, content_write_rules);
    bool same = !first.failed && !second.failed && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

static bool thing_is_scenery(const Content *content, const Thing *thing)
{
    const ItemDef *def = thing->type == THING_ITEM ? item_def(content, thing->kind) : NULL;
    return def && !item_is_pickup(def) && !item_is_fragile(def) && !def->alarm &&
           def->crushes_to == NO_KIND;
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

// Scenery counts by its kind after all, where it gives an enemy a shield or a place to hide.
static uint64_t hash_of_props(const Level *level, const Usage *used, int difficulty)
{
    Usage props = {0};
    for (int kind = 0; kind < content_count(level->content, DEF_ENEMY); kind++) {
        const ActorDef *def = actor_def(level->content, kind);
        const int items[] = {def->shielded_by, def->hides_among};
        for (int i = 0; i < COUNT_OF(items); i++)
            if (items[i] != NO_KIND && usage_has(used, DEF_ENEMY, kind))
                usage_mark(&props, DEF_ITEM, items[i]);
    }
    uint64_t hash = 0;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->type == THING_ITEM && thing_appears(thing, difficulty) &&
            usage_has(&props, DEF_ITEM, thing->kind))
            hash += hash_mix(hash_of_thing(level->content, *thing) +
                             lasting_kind(level->content, thing));
    }
    return hash;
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
                   hash_of_props(level, &usage, difficulty) +
                   script_course_hash(level, difficulty, hash_of_thing);
    return hash;
}

uint64_t level_arsenal_hash(const Level *level)
{
    Usage usage = {0};
    usage_add_arsenal(&usage, level->content);
    return content_hash_used(level->content, &usage);
}

// Every level, however odd, is written in each format and read back the same.
#include "levels.h"

#include <string.h>

#include "core/random.h"
#include "formats/text/reader.h"
#include "formats/text/writer.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/writer.h"
#include "game/level_fields.h"
#include "game/level_hashes.h"
#include "level/areas.h"
#include "level/defaults.h"
#include "support/kinds.h"

static const char *const awkward_names[] = {
    "stone", "wood",    "door-gold", "door-lift", "lift-switch", "grate",     "sky",
    "none",  "gold",    "glod",      "lift",      "lamp",        "texture",   "my wall",
    "a,b",   "x = y:z", "semi ; co", "say \"a\"", "moss.png",    "<&>'",      "caf\xC3\xA9",
    "9",     "#fff",    " padded ",  "own/deep",  "material",    "east-west", "[layer]",
    "wall",  "cracked", "door-wood",
};

static const char *any_name(Random *random)
{
    return awkward_names[random_between(random, 0, COUNT_OF(awkward_names) - 1)];
}

static TextureId any_texture(Level *level, Random *random)
{
    TextureId id = 0;
    Error error;
    require_ok(level_texture(level, any_name(random), &id, &error), error);
    return id;
}

// One in `rarity` of each detail is unusual, so that both the said and the unsaid are tried.
static void scramble_tile(Level *level, Tile *tile, Random *random, int rarity)
{
    tile->kind =
        random_between(random, 0, random_one_in(random, 2) ? TILE_WALL : TILE_KIND_COUNT - 1);
    tile->axis = tile_is_gate(tile) && random_one_in(random, 2);
    tile->lock = tile->kind == TILE_DOOR ? random_between(random, 0, LOCK("sealed")) : LOCK_NONE;
    tile->marker = random_one_in(random, 4) ? random_between(random, 0, MARKER_COUNT - 1) : 0;
    tile->marker = random_one_in(random, 8) ? MARKER_PUSHWALL : tile->marker;
    if (tile->kind == TILE_CRACKED && tile->marker == MARKER_PUSHWALL)
        tile->marker = MARKER_NONE;
    tile->texture = random_one_in(random, 3) ? any_texture(level, random) : tile->texture;
    tile->material = random_one_in(random, rarity) ? random_between(random, 0, MATERIAL_COUNT - 1)
                                                   : (int)default_material(level, tile);
    tile->floor = random_one_in(random, rarity) ? any_texture(level, random) : tile->floor;
    tile->ceiling = random_one_in(random, rarity) ? any_texture(level, random) : tile->ceiling;
    tile->ceiling = random_one_in(random, rarity) ? TEXTURE_SKY : tile->ceiling;
    if (random_one_in(random, rarity))
        tile->raised = (int16_t)(random_between(random, HEIGHT_LEAST,
                                                random_one_in(random, 2) ? STOREY : HEIGHT_MOST) -
                                 STOREY);
    for (TilePart part = 0; part < PART_COUNT; part++)
        if (random_one_in(random, 4 * rarity))
            tile->parts[part] = (uint16_t)(any_texture(level, random) + 1);
}

// From one piece up to the very limit.
static Placard any_placard(Point at, Random *random)
{
    static const char *const pieces[] = {"\"",
                                         "\\",
                                         "#",
                                         "# ",
                                         ",",
                                         ", guard",
                                         ";",
                                         " ; ",
                                         "//",
                                         "=",
                                         ":",
                                         "<",
                                         "&",
                                         "&amp;",
                                         "'",
                                         " ",
                                         "%s",
                                         "]]>",
                                         "text",
                                         "a",
                                         "1,5",
                                         "\xC3\xA9",
                                         "\xE2\x80\x9C",
                                         "\xF0\x9F\x92\xA3"};
    Placard placard = {.tile = at};
    size_t length = 0;
    for (int left = random_between(random, 1, random_one_in(random, 4) ? 200 : 4); left > 0;
         left--) {
        const char *piece = pieces[random_between(random, 0, COUNT_OF(pieces) - 1)];
        if (length + strlen(piece) < sizeof placard.text) {
            memcpy(placard.text + length, piece, strlen(piece) + 1);
            length += strlen(piece);
        }
    }
    return placard;
}

static void populate_tile(Level *level, Point at, Random *random)
{
    Error error;
    while (random_one_in(random, 3)) {
        Thing thing = {.tile = at, .type = random_one_in(random, 2)};
        int kinds =
            thing.type == THING_ENEMY ? BASE_ENEMIES : content_count(content_base(), DEF_ITEM);
        thing.kind = random_between(random, 0, kinds - 1);
        thing.direction = random_between(random, 0, NO_DIRECTION);
        thing.difficulties = random_between(random, 0, EVERY_DIFFICULTY);
        thing.patrols = random_one_in(random, 3);
        thing.deaf = random_one_in(random, 3);
        require_ok(level_add_thing(level, thing, &error), error);
    }
    while (random_one_in(random, 8)) {
        Light light = {.tile = at, .colour = random_next(random) >> 8};
        light.radius_tiles = random_between(random, 1, LIGHT_MAX_RADIUS_TILES);
        light.flickers = random_one_in(random, 2);
        require_ok(level_add_light(level, light, &error), error);
    }
    while (random_one_in(random, 8)) {
        Placard placard = any_placard(at, random);
        require_ok(level_add_placard(level, &placard, &error), error);
    }
}

static void scramble_keys(Level *level, Random *random)
{
    Atmosphere *air = &level->atmosphere;
    Colour *colours[] = {&air->flat_floor, &air->flat_ceiling, &air->ambient, &air->daylight,
                         &air->fog};
    for (int i = 0; i < COUNT_OF(colours); i++)
        *colours[i] = random_next(random) >> 8;
    level->name = name_of(random_one_in(random, 4) ? "back\\slash" : any_name(random));
    air->sky = name_of(any_name(random));
    air->music = name_of(random_one_in(random, 4) ? "" : any_name(random));
    air->fog_tiles = random_between(random, 0, 30);
    air->wind.x = random_between(random, -9000, 9000);
    air->wind.y = random_between(random, -2, 2);
    level->progression.par_seconds = random_between(random, 0, 4000);
    level->progression.next = random_between(random, LEVEL_NEXT_NONE, 3);
    level->progression.secret_next = random_between(random, LEVEL_NEXT_NONE, 3);
    level->progression.flat_bonus = random_one_in(random, 2);
    level->progression.pistol_start = level->progression.par_seconds % 2;
    level->progression.rare_cries = random_one_in(random, 2);
}

static Level random_level(Random *random, int largest_side)
{
    Level level;
    Error error;
    int width = random_between(random, 1, largest_side);
    require_ok(level_create(&level, width, random_between(random, 1, largest_side), &error), error);
    int count = level.width * level.height;
    int rarity = random_one_in(random, 2) ? 3 : 200;
    for (int i = 0; i < count; i++) {
        scramble_tile(&level, &level.tiles[i], random, rarity);
        populate_tile(&level, level_point(&level, i), random);
    }
    require_ok(areas_work_out(&level, NULL, &error), error);
    for (int i = 0; i < count; i++)
        if (random_one_in(random, rarity))
            level.tiles[i].area = random_between(random, AREA_BORROWED, 300);
    level.has_start = !random_one_in(random, 8);
    level.start = level_point(&level, random_between(random, 0, count - 1));
    level.start_direction = (Direction)random_between(random, EAST, SOUTH_EAST);
    if (!random_one_in(random, 4))
        scramble_keys(&level, random);
    return level;
}

static void assert_survives_embedding(const Level *level)
{
    Buffer tables = {0};
    Level again;
    Error error;
    level_pack(&tables, level);
    require_ok(level_unpack(&again, buffer_bytes(&tables), &error), error);
    assert_same_level(level, &again);
    again.placard_count = 0;
    assert_int_equal(level_hash(&again), level_hash(level));
    level_free(&again);
    buffer_free(&tables);
}

static void assert_survives(const Level *level)
{
    assert_survives_embedding(level);
    for (int format = 0; format < 3; format++) {
        PhraseTable palette = {0};
        TiledForm form = {.palette = &palette, .sheet = "a & b.png", .as_json = format == 2};
        Buffer file = {0};
        LevelNotes notes = {0};
        Level again;
        Error error;
        require_ok(format == 0 ? text_map_write(&file, level, &error)
                               : tiled_map_write(&file, level, form, &error),
                   error);
        require_ok((format == 0 ? text_map_parse : tiled_level_parse)(&again, buffer_bytes(&file),
                                                                      "again", &notes, &error),
                   error);
        assert_string_equal(notes.warning_count ? notes.warnings[0].text : "", "");
        assert_same_level(level, &again);
        level_free(&again);
        notes_free(&notes);
        buffer_free(&file);
        phrase_table_free(&palette);
    }
}

TEST(seeded_levels_survive_every_format)
{
    for (int seed = 0; seed < 150; seed++) {
        Random random = {(uint64_t)seed};
        Level level = random_level(&random, seed % 50 ? 7 : 40);
        assert_survives(&level);
        level_free(&level);
    }
}

TEST(the_shareware_levels_survive_every_format)
{
    Path folder = shared_path("classic/shareware");
    for (int number = 1; number <= 10; number++) {
        Level level = level_from_file(folder.text, number, NULL);
        assert_survives(&level);
        level_free(&level);
    }
}

TEST(a_bare_grid_is_written_much_as_it_was_typed)
{
    static const char *const grid = "#########\n#>.kg.L.X\n##S######\n";
    Level level = level_from_text(grid);
    Buffer file = {0};
    Error error;
    require_ok(text_map_write(&file, &level, &error), error);
    assert_mentions((char *)file.data, grid);
    assert_null(strstr((char *)file.data, "[layer"));
    buffer_free(&file);
    level_free(&level);
}

static uint64_t hash_of(const char *text)
{
    Level level = level_from_text(text);
    uint64_t hash = level_hash(&level);
    level_free(&level);
    return hash;
}

TEST(materials_and_wind_are_hashed_only_beside_the_things_of_ballistics)
{
    assert_int_equal(hash_of("#>cX"), hash_of("wind: 2 east\n%>cX"));
    assert_int_equal(hash_of("#>rX"), hash_of("R>rX"));
    assert_int_not_equal(hash_of("#>rX"), hash_of("%>rX"));
    assert_int_not_equal(hash_of("#>FX"), hash_of("wind: 2 east\n#>FX"));
    assert_int_not_equal(hash_of("#>.X"), hash_of("Z>.X"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_levels_survive_every_format),
        cmocka_unit_test(the_shareware_levels_survive_every_format),
        cmocka_unit_test(a_bare_grid_is_written_much_as_it_was_typed),
        cmocka_unit_test(materials_and_wind_are_hashed_only_beside_the_things_of_ballistics),
    };
    return RUN_TESTS(tests);
}

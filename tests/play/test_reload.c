#include "levels.h"

#include "play/reload.h"

typedef struct {
    Path folder;
    LevelSet *set;
    Assets *assets;
    Game *game;
    Reload reload;
    double seconds;
} Mapper;

// Saves the file, plays a second of frames, and returns whether anything was reloaded.
static bool save(Mapper *mapper, const char *name, const char *text)
{
    scratch_file(&mapper->folder, name, bytes_of_text(text));
    bool reloaded = false;
    for (int frame = 0; frame < 60; frame++)
        reloaded |= reload_poll(&mapper->reload, mapper->game, mapper->set, mapper->assets,
                                mapper->seconds += 1.0 / 60);
    return reloaded;
}

static void start(Mapper *mapper, const char *name, const char *text)
{
    Error error;
    Setup setup = {.rules = RULES_MODERN, .step_tics = 1};
    Path path = scratch_file(&mapper->folder, name, bytes_of_text(text));
    require_ok(
        (mapper->set = level_set_open(path.text, &error)) &&
            (mapper->assets = assets_open(source_path("assets").text, mapper->set, &error)) &&
            (mapper->game = game_start(mapper->set, 1, setup, &error)),
        error);
    assert_false(save(mapper, "plan.png", "a file that the map does not use"));
}

static void finish(Mapper *mapper)
{
    reload_free(&mapper->reload);
    game_free(mapper->game);
    assets_close(mapper->assets);
    level_set_close(mapper->set);
}

TEST(saves_are_picked_up_around_the_player)
{
    Mapper mapper = {.folder = scratch_folder()};
    start(&mapper, "m.map", ">....X");
    Game *game = mapper.game;
    Point place = {3 * TILE_UNITS + 30000, HALF_TILE};
    Error error;
    require_ok(world_place_player(game->world, place, 77, &error), error);
    game->world->player.inventory.rounds[RANKED_AMMUNITION] = 50;

    assert_true(save(&mapper, "m.map", ">$...X\n"));
    assert_int_equal(game->world->total.treasure, 1);
    assert_true(point_equals(game->world->player.position, place));
    assert_int_equal(game->world->player.angle, 77);
    assert_int_equal(game->world->player.inventory.rounds[RANKED_AMMUNITION], 50);
    assert_true(game->aids & AID_RELOAD);

    const World *world = game->world;
    assert_false(save(&mapper, "m.map", ">$..?X"));
    assert_mentions(mapper.reload.banner.text, "m.map:1:5:");
    assert_false(save(&mapper, "m.map", "#$...X\n\n"));
    assert_mentions(mapper.reload.banner.text, "no start");
    assert_true(save(&mapper, "m.map", ">$...X ; mended"));
    assert_string_equal(mapper.reload.banner.text, "");
    assert_true(save(&mapper, "textures/stone.png", "a new picture"));
    assert_ptr_equal(game->world, world);

    assert_true(save(&mapper, "m.map", ">.##.X"));
    assert_true(point_equals(game->world->player.position, centre_of((Point){4, 0})));
    assert_mentions(mapper.reload.banner.text, "cannot be reached");
    finish(&mapper);
}

TEST(a_packs_definitions_are_picked_up_and_a_mistake_in_them_ends_nothing)
{
    Mapper mapper = {.folder = scratch_folder()};
    start(&mapper, "m.map", ">.g..X");
    assert_true(save(&mapper, "pack.txt", "[enemy guard]\nhealth: 77"));
    const World *world = mapper.game->world;
    assert_int_equal(world_actors(world)[0].hit_points, 77);
    assert_false(save(&mapper, "pack.txt", "[enemy guard]\nhelth: 5"));
    assert_mentions(mapper.reload.banner.text, "pack.txt:2:1:");
    assert_false(save(&mapper, "pack.txt", "[before cellar]\nWords"));
    assert_mentions(mapper.reload.banner.text, "pack.txt:1:9:");
    assert_ptr_equal(mapper.game->world, world);
    assert_true(save(&mapper, "pack.txt", "[enemy guard]\nhealth: 5\n[before m]\nWords"));
    assert_int_equal(world_actors(mapper.game->world)[0].hit_points, 5);
    assert_int_equal(level_set_pack(mapper.set)->page_count, 1);
    finish(&mapper);
}

TEST(a_tiled_maps_tileset_is_watched_too)
{
    Mapper mapper = {.folder = scratch_folder()};
    scratch_file(&mapper.folder, "far/t.tsx",
                 bytes_of_text("<tileset><tile id='0' type='start'/></tileset>"));
    start(&mapper, "maps/m.tmx",
          "<map width='1' height='1' tilewidth='8' tileheight='8'>"
          "<tileset firstgid='1' source='../far/t.tsx'/>"
          "<layer><data encoding='csv'>1</data></layer></map>");
    assert_true(
        save(&mapper, "far/t.tsx", "<tileset><tile id='0' type='start, victory'/></tileset>"));
    assert_int_equal(mapper.game->level.tiles[0].marker, MARKER_VICTORY);
    finish(&mapper);
}

static Buffer infinite_map(const char *more_chunks)
{
    Buffer text = {0};
    buffer_print(&text,
                 "<map infinite='1' tilewidth='8' tileheight='8'><tileset firstgid='1'>"
                 "<tile id='0' type='start'/><tile id='1' type='victory'/></tileset><layer><data>"
                 "<chunk x='5' y='2' width='3' height='1'>1,0,2</chunk>%s</data></layer></map>",
                 more_chunks);
    return text;
}

TEST(the_player_stays_put_when_an_infinite_map_grows_and_shrinks)
{
    Mapper mapper = {.folder = scratch_folder()};
    Buffer small = infinite_map("");
    Buffer large = infinite_map("<chunk x='-1' y='0' width='1' height='1'>2</chunk>");
    Error error;
    start(&mapper, "m.tmx", (char *)small.data);
    require_ok(world_place_player(mapper.game->world, centre_of((Point){1, 0}), 0, &error), error);
    assert_true(save(&mapper, "m.tmx", (char *)large.data));
    assert_true(point_equals(mapper.game->world->player.position, centre_of((Point){7, 2})));
    assert_false(save(&mapper, "m.tmx", "<map"));
    assert_true(save(&mapper, "m.tmx", (char *)small.data));
    assert_true(point_equals(mapper.game->world->player.position, centre_of((Point){1, 0})));
    buffer_free(&small);
    buffer_free(&large);
    finish(&mapper);
}

TEST(a_tiled_maps_project_is_watched_too)
{
    Mapper mapper = {.folder = scratch_folder()};
    scratch_file(&mapper.folder, "objecttypes.xml", bytes_of_text("<objecttypes/>"));
    start(&mapper, "m.tmx",
          "<map width='1' height='1' tilewidth='8' tileheight='8'>"
          "<objectgroup><object type='start'/></objectgroup></map>");
    assert_true(save(&mapper, "objecttypes.xml",
                     "<objecttypes><objecttype name='start'><property name='facing' "
                     "default='south'/></objecttype></objecttypes>"));
    assert_int_equal(mapper.game->level.start_direction, SOUTH);
    finish(&mapper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_are_picked_up_around_the_player),
        cmocka_unit_test(a_packs_definitions_are_picked_up_and_a_mistake_in_them_ends_nothing),
        cmocka_unit_test(a_tiled_maps_tileset_is_watched_too),
        cmocka_unit_test(the_player_stays_put_when_an_infinite_map_grows_and_shrinks),
        cmocka_unit_test(a_tiled_maps_project_is_watched_too),
    };
    return RUN_TESTS(tests);
}

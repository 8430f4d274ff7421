// A map's own pictures: where they are looked for, where they never are, and Tiled's cut-outs.
#include "levels.h"

#include <string.h>
#include <unistd.h>

#include "formats/classic/codes.h"
#include "plan/overview.h"

enum { RED = 0xFF0000, BLUE = 0x0000FF, GREEN = 0x00FF00 };

// The left half in one colour and the right in the other.
static Path save_picture(const Path *folder, const char *name, Point size, Colour left,
                         Colour right)
{
    Image image;
    Buffer file = {0};
    Error error;
    require_ok(image_create(&image, size.x, size.y, &error), error);
    for (int i = 0; i < size.x * size.y; i++)
        image.pixels[i] = 0xFF000000 | (i % size.x < size.x / 2 ? left : right);
    require_ok(image_encode_png(&file, image, true, &error), error);
    Path path = scratch_file(folder, name, buffer_bytes(&file));
    image_free(&image);
    buffer_free(&file);
    return path;
}

typedef struct {
    LevelSet *set;
    Assets *assets;
    CheckedLevel checked;
} Opened;

static Opened open_map(const char *path)
{
    Error error;
    Opened map = {.set = level_set_open(path, &error)};
    require_ok(map.set && (map.assets = assets_open(source_path("assets").text, map.set, &error)) &&
                   check_set_level(&map.checked, map.set, 1, RULES_MODERN, map.assets, &error),
               error);
    return map;
}

static void close_map(Opened *map)
{
    checked_level_free(&map->checked);
    assets_close(map->assets);
    level_set_close(map->set);
}

// 0 if there is no such texture.
static uint32_t first_pixel(const Opened *map, const char *name)
{
    Image image;
    uint32_t pixel = assets_texture(map->assets, name, &image) ? image.pixels[0] : 0;
    image_free(&image);
    return pixel & 0xFFFFFF;
}

static int problems_saying(const Opened *map, const char *words)
{
    int count = 0;
    for (int i = 0; i < map->checked.report.problem_count; i++)
        count += strstr(map->checked.report.problems[i].text, words) != NULL;
    return count;
}

TEST(a_text_map_finds_its_own_pictures_and_none_outside_its_folder)
{
    Path folder = scratch_folder();
    Point size = {8, 8};
    Path outside = save_picture(&folder, "private/secret.png", size, RED, RED);
    save_picture(&folder, "map/Textures/Wood.PNG", size, BLUE, BLUE);
    save_picture(&folder, "map/beside.png", size, GREEN, GREEN);
    save_picture(&folder, "map/brick.png", size, RED, RED);
    require(symlink(outside.text, path_join(folder.text, "map/Textures/link.png").text) == 0);
    require(symlink(outside.text, path_join(folder.text, "map/loose.png").text) == 0);
    require(symlink("../../private", path_join(folder.text, "map/Textures/away").text) == 0);
    Opened map = open_map(scratch_file(&folder, "map/m.map",
                                       bytes_of_text("a = wall link\nb = wall away/secret\n"
                                                     "c = wall beside\nd = wall loose\n"
                                                     "abcd\n%>.X\n####"))
                              .text);
    assert_int_equal(first_pixel(&map, "wood"), BLUE);
    assert_int_equal(first_pixel(&map, "beside"), GREEN);
    assert_int_not_equal(first_pixel(&map, "brick"), RED);
    const char *const escapes[] = {
        "link", "loose", "away/secret", "../../private/secret", "../private/secret", outside.text};
    for (int i = 0; i < COUNT_OF(escapes); i++)
        assert_int_equal(first_pixel(&map, escapes[i]), 0);
    assert_int_equal(problems_saying(&map, "among the textures"), 3);
    close_map(&map);
}

TEST(a_tiled_mappers_own_tiles_become_textures)
{
    Path folder = scratch_folder();
    save_picture(&folder, "art/sheet.png", (Point){48, 24}, RED, BLUE);
    save_picture(&folder, "art/one.png", (Point){100, 70}, GREEN, GREEN);
    Path path = scratch_file(
        &folder, "maps/m.tmx",
        bytes_of_text("<map width='4' height='1' tilewidth='24' tileheight='24'>"
                      "<tileset firstgid='1' tilewidth='24' tileheight='24'>"
                      "<image source='../art/sheet.png'/></tileset><tileset firstgid='9'>"
                      "<tile id='5'><image source='../art/one.png'/></tile>"
                      "<tile id='6'><image source='gone.png'/></tile></tileset>"
                      "<layer><data encoding='csv'>1,2,14,15</data></layer></map>"));
    Opened map = open_map(path.text);
    const Level *level = &map.checked.level;
    static const Colour expected[] = {RED, BLUE, GREEN, 0};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(first_pixel(&map, picture_name(level, level->tiles[i].texture)),
                         expected[i]);
    assert_int_equal(problems_saying(&map, "gone.png"), 1);
    assert_int_equal(problems_saying(&map, "no start") + problems_saying(&map, "no exit"), 2);
    close_map(&map);
}

TEST(the_kit_has_every_classic_wall_and_every_thing)
{
    Buffer tileset;
    Error error;
    require_ok(file_read(&tileset, source_path("maps/tiled/ironkeep.tsx").text, &error), error);
    for (int kind = 0; kind < content_count(content_base(), DEF_ITEM); kind++)
        assert_mentions((char *)tileset.data, content_name(content_base(), DEF_ITEM, kind));
    for (int kind = 0; content_has(content_base(), DEF_ENEMY, kind); kind++)
        assert_mentions((char *)tileset.data, content_name(content_base(), DEF_ENEMY, kind));
    for (int code = 1; code <= 49; code++) {
        Name name = classic_wall_name(&classic_wolfenstein, code);
        assert_mentions((char *)tileset.data, strstr(name.text, "switch") ? "exit" : name.text);
    }
    buffer_free(&tileset);
}

static int pixels_of(Image image, uint32_t colour)
{
    int count = 0;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width - PANEL_WIDTH; x++)
            count += (image_row(image, y)[x] & 0xFFFFFF) == (colour & 0xFFFFFF);
    return count;
}

TEST(the_overview_shows_a_route_only_where_there_is_one)
{
    static const char *const maps[] = {"######\n#>.D.X\n######", "######\n#>.L.X\n######"};
    Path folder = scratch_folder();
    for (int locked = 0; locked < 2; locked++) {
        Opened map = open_map(scratch_file(&folder, "m.map", bytes_of_text(maps[locked])).text);
        OverviewSubject subject = {&map.checked.level, &map.checked.report, 0, RULES_MODERN,
                                   map.assets};
        Image image;
        Error error;
        require_ok(overview_draw(&image, subject, &error), error);
        assert_true(pixels_of(image, INK_START) > 0);
        assert_int_equal(pixels_of(image, INK_ROUTE) > 0, !locked);
        assert_int_equal(pixels_of(image, INK_ERROR) > 0, locked);
        image_free(&image);
        close_map(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_map_finds_its_own_pictures_and_none_outside_its_folder),
        cmocka_unit_test(a_tiled_mappers_own_tiles_become_textures),
        cmocka_unit_test(the_kit_has_every_classic_wall_and_every_thing),
        cmocka_unit_test(the_overview_shows_a_route_only_where_there_is_one),
    };
    return RUN_TESTS(tests);
}

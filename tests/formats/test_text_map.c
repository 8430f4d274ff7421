#include "levels.h"

#include <string.h>

#include "formats/level_set.h"
#include "formats/text/legend.h"
#include "formats/text/reader.h"
#include "support/kinds.h"

static const Tile *tile_at(const Level *level, int x, int y)
{
    return level_tile(level, (Point){x, y});
}

TEST(a_bare_grid_is_a_whole_map)
{
    Level level = level_from_text("#########\n"
                                  "#>..g.D.X\n"
                                  "##L######\n"
                                  "#kW.S.|.#\n");
    assert_string_equal(level.name.text, "first");
    assert_int_equal(level.width, 9);
    assert_true(level.has_start && point_equals(level.start, (Point){1, 1}));
    assert_int_equal(level.start_direction, EAST);
    assert_int_equal(tile_at(&level, 8, 1)->kind, TILE_EXIT);
    assert_int_equal(tile_at(&level, 6, 1)->axis, AXIS_EAST_WEST);
    assert_int_equal(tile_at(&level, 2, 2)->axis, AXIS_NORTH_SOUTH);
    assert_int_equal(tile_at(&level, 2, 2)->lock, LOCK("gold"));
    assert_string_equal(picture_name(&level, tile_at(&level, 2, 2)->texture), "door-gold");

    static const int areas[][3] = {{1, 1, 1},         {6, 1, AREA_NONE}, {7, 1, 2}, {1, 3, 3},
                                   {4, 3, AREA_NONE}, {5, 3, 3},         {7, 3, 3}};
    for (int i = 0; i < COUNT_OF(areas); i++)
        assert_int_equal(tile_at(&level, areas[i][0], areas[i][1])->area, areas[i][2]);

    assert_int_equal(level.thing_count, 3);
    assert_int_equal(level.things[0].direction, WEST);
    assert_true(level.things[2].deaf && level.things[2].direction == NO_DIRECTION);
    level_free(&level);
}

TEST(keys_legend_layers_and_places_all_apply)
{
    Level level = level_from_text(
        "# A remark\nName: Yard: the return ; not this\npar = 1:30 # brisk\nNEXT: none // last\n"
        "secret next: 7\nwind: 0,5 west\nfog: #123\nwalls: Brick.PNG\n"
        "%%%S%%\n"
        "#>,G,#\n"
        "[layer one]\nG = light red radius 3 flicker, dog patrol, turn north\n"
        "%%%S%%\n"
        "#>GG.#\n"
        "[legend]\nG = guard facing=south deaf difficulty 0, 2+, gold key\n"
        ", = floor \"deep snow\", sky\n"
        "5,0..5,1 = door silver north-south\n1,1 = area 9\n");
    assert_string_equal(level.name.text, "Yard: the return");
    assert_int_equal(level.progression.par_seconds, 90);
    assert_int_equal(level.progression.next, LEVEL_NEXT_NONE);
    assert_int_equal(level.progression.secret_next, 7);
    assert_int_equal(level.atmosphere.wind.x, -468);
    assert_int_equal(level.atmosphere.fog, 0x112233);
    assert_string_equal(picture_name(&level, tile_at(&level, 0, 1)->texture), "Brick");
    assert_string_equal(picture_name(&level, tile_at(&level, 3, 0)->texture), "wood");
    assert_int_equal(tile_at(&level, 3, 0)->material, MATERIAL_WOOD);
    assert_string_equal(picture_name(&level, tile_at(&level, 3, 1)->floor), "deep snow");
    assert_string_equal(picture_name(&level, tile_at(&level, 3, 1)->ceiling), "(sky)");
    assert_string_equal(picture_name(&level, tile_at(&level, 5, 0)->texture), "door-silver");
    assert_int_equal(tile_at(&level, 4, 1)->area, 9);

    assert_int_equal(level.light_count, 2);
    assert_true(level.lights[0].flickers && level.lights[0].radius_tiles == 3);
    assert_int_equal(level.thing_count, 4);
    assert_true(level.things[0].patrols && level.things[0].direction == NORTH);
    assert_true(level.things[1].deaf && level.things[1].difficulties == 0xD);
    assert_int_equal(level.things[2].kind, ITEM("gold-key"));
    assert_int_equal(level.things[3].kind, ENEMY("dog"));
    level_free(&level);
}

TEST(a_door_between_a_roof_and_the_sky_has_the_roof_unless_told)
{
    Level level = level_from_text("###############\n"
                                  ">.D,D,D.D,D.,,X\n"
                                  "###############\n"
                                  "10,1 = sky\n");
    static const int doors[][2] = {{2, false}, {4, true}, {6, false}, {8, false}, {10, true}};
    for (int i = 0; i < COUNT_OF(doors); i++)
        assert_int_equal(tile_at(&level, doors[i][0], 1)->ceiling == TEXTURE_SKY, doors[i][1]);
    level_free(&level);
}

TEST(a_thing_has_the_roof_or_sky_that_most_of_its_neighbours_have)
{
    Level level = level_from_text(".,...,.,\n"
                                  ".l..,l,,\n"
                                  "......,,\n");
    assert_int_not_equal(tile_at(&level, 1, 1)->ceiling, TEXTURE_SKY);
    assert_int_equal(tile_at(&level, 5, 1)->ceiling, TEXTURE_SKY);
    level_free(&level);
}

TEST(a_cracked_wall_has_any_picture_and_material_and_is_never_pushed)
{
    Level level = level_from_text("1 = cracked wall brick\n2 = wall steel cracked\n"
                                  "3 = cracked material steel, pushable\n"
                                  "%Z.1.2.3\n");
    static const struct {
        const char *picture;
        Material material;
    } expected[] = {{"wood", MATERIAL_WOOD},
                    {"brick", MATERIAL_STONE},
                    {"steel", MATERIAL_STEEL},
                    {"stone", MATERIAL_STEEL}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Tile *tile = tile_at(&level, 2 * i + 1, 0);
        assert_true(tile->kind == TILE_CRACKED && tile->marker == MARKER_NONE);
        assert_string_equal(picture_name(&level, tile->texture), expected[i].picture);
        assert_int_equal(tile->material, expected[i].material);
    }
    level_free(&level);
}

TEST(a_material_is_stated_or_follows_the_name_of_the_picture)
{
    Level level = level_from_text("1 = door material wood\n2 = grate, material stone\n"
                                  "3 = door door-wooden\n4 = wall Rusty_Iron\n5 = wall environs\n"
                                  "12345D|X\n");
    static const Material expected[] = {MATERIAL_WOOD,  MATERIAL_STONE, MATERIAL_WOOD,
                                        MATERIAL_STEEL, MATERIAL_STONE, MATERIAL_STEEL,
                                        MATERIAL_STEEL, MATERIAL_STEEL};
    for (int x = 0; x < COUNT_OF(expected); x++)
        assert_int_equal(tile_at(&level, x, 0)->material, expected[x]);
    level_free(&level);
}

TEST(a_placard_keeps_its_text)
{
    Level level = level_from_text("#>?X\n"
                                  "? = rifle, placard \"Say \\\"caf\xC3\xA9\\\"; # 1, <&>\" ; why\n"
                                  "1,0 = placard \"a\tb\", sky\n");
    assert_int_equal(level.placard_count, 2);
    assert_string_equal(level.placards[0].text, "a b");
    assert_string_equal(level.placards[1].text, "Say \"caf\xC3\xA9\"; # 1, <&>");
    assert_true(point_equals(level.placards[1].tile, (Point){2, 0}));
    level_free(&level);
}

TEST(a_space_is_floor_only_inside_the_grid)
{
    Level level = level_from_text("\t  ### ##\n\t###  ###\n\n\t#> ###\n\t####\n");
    assert_int_equal(level.width, 8);
    assert_int_equal(level.height, 4);
    assert_int_equal(tile_at(&level, 0, 0)->kind, TILE_WALL);
    assert_int_equal(tile_at(&level, 5, 0)->kind, TILE_WALL);
    assert_int_equal(tile_at(&level, 7, 3)->kind, TILE_WALL);
    assert_int_equal(tile_at(&level, 3, 1)->kind, TILE_FLOOR);
    assert_int_equal(tile_at(&level, 2, 2)->kind, TILE_FLOOR);
    level_free(&level);
}

// Each character takes `bytes`, and only ASCII and Latin-1 are given.
static Buffer encoded(const char *latin, int bytes, bool big_endian, bool marked, const char *eol)
{
    Buffer out = {0};
    for (int at = -marked; at < 0 || latin[at]; at++) {
        bool ends_line = at >= 0 && latin[at] == '\n';
        for (size_t i = 0; i < (ends_line ? strlen(eol) : 1); i++) {
            uint32_t code = at < 0 ? 0xFEFF : (uint8_t)(ends_line ? eol[i] : latin[at]);
            for (int byte = 0; byte < bytes; byte++)
                buffer_u8(&out, (uint8_t)(code >> 8 * (big_endian ? bytes - 1 - byte : byte)));
        }
    }
    return out;
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static const char *const endings[] = {"\n", "\r\n", "\r", " \t\r\r\n\n   "};
    static const char latin[] = " \nname: Caf\xE9\n\xA7 = wall wood\n#\xA7#\n#>X\n###";
    Level clean = level_from_text("\xEF\xBB\xBFname: Caf\xC3\xA9\n#%#\n#>X\n###\n");
    for (int i = 0; i < 4 * 10; i++) {
        int form = i / 4; // one byte, or two or four in each order, marked and not
        int bytes = form < 2 ? 1 : 2 << (form >= 6);
        Buffer file = encoded(latin, bytes, form / 2 % 2, bytes > 1 && form % 2, endings[i % 4]);
        Level level;
        Error error;
        require_ok(text_map_parse(&level, buffer_bytes(&file), "m.map", NULL, &error), error);
        assert_same_level(&clean, &level);
        level_free(&level);
        buffer_u8(&file, ' '); // in the wider forms, a character that is cut short
        require_ok(text_map_parse(&level, buffer_bytes(&file), "m.map", NULL, &error), error);
        assert_same_level(&clean, &level);
        level_free(&level);
        buffer_free(&file);
    }
    level_free(&clean);
}

TEST(a_mistake_gets_its_place_and_the_nearest_word)
{
    static const char *const cases[][3] = {
        {"#>X\ng = gaurd", "m.map:2:5:", "\"guard\""},
        {"#>X\n\xC3\xA9 = guard nroth", "m.map:2:11:", "\"north\""},
        {"#>X\nd = door glod", "m.map:2:10:", "\"gold\""},
        {"musik: march\n#>X", "m.map:1:1:", "\"music\""},
        {"#>X\r\n\r\n  [leyer]", "m.map:3:3:", "\"layer\""},
        {"###\n#G#", "m.map:2:2:", "'g'"},
        {"par: soon\n#>X", "m.map:1:6:", "1:30"},
        {"name Cellar\n#>X", "m.map:1:1:", "':' is missing"},
        {"wind: 2\n#>X", "m.map:1:8:", "a direction is missing"},
        {"#>X\n3,0 = dog", "m.map:2:1:", "0,0 to 2,0"},
        {"#>X\n[layer]\n...g", "m.map:3:4:", "3 x 1"},
        {"#>X\nw = wall\nw = dog", "m.map:3:1:", "line 2"},
        {"#>X\nw = guard clip", "m.map:2:11:", "comma"},
        {"#>X\nw = light radius 13", "m.map:2:18:", "1 to 12"},
        {"#>X\nw = wall ../../x", "m.map:2:10:", "outside the map's folder"},
        {"#>X\nmusic: /etc/x", "m.map:2:8:", "outside the map's folder"},
        {"#>X\nsky: a\\..\\..\\x", "m.map:2:6:", "outside the map's folder"},
        {"#>X\n1,0 = placard Hello", "m.map:2:15:", "double quotes"},
        {"#>X\n1,0 = placard \"a \"b\" c\"", "m.map:2:19:", "quotation mark"},
        {"#>X\nw = placard \"a\", placard \"b\"", "m.map:2:26:", "only one placard"},
        {"#>X\nw = light, light", "m.map:2:17:", "only one light"},
        {"#>X\nw = dog, dog, dog, dog, dog", "m.map:2:28:", "at most 4"},
        {"#>X\nw = wall brick moss", "m.map:2:16:", "second picture"},
        {"#>X\nw = dog difficulty 4", "m.map:2:20:", "0 to 3"},
        {"#>X\nw = wall texture", "m.map:2:17:", "name is missing"},
        {"#>X\nw =", "m.map:2:4:", "something is missing"},
        {"#>X\n= wall", "m.map:2:1:", "cannot start with '='"},
        {"#>X\n[layer", "m.map:2:1:", "no closing ]"},
        {"#>\tX", "m.map:1:3:", "tab"},
        {"#>X\n1,0,2 = dog", "m.map:2:1:", "not a place"},
        {"wind: 21 east\n#>X", "m.map:1:7:", "limit of 20"},
        {"next: 0\n#>X", "m.map:1:7:", "1 to 1000"},
        {"format: 2\n#>X", "m.map:1:9:", "newer"},
        {"", "m.map:1:1:", "no grid"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Error error;
        assert_false(text_map_parse(&level, bytes_of_text(cases[i][0]), "m.map", NULL, &error));
        assert_mentions(error.text, cases[i][1]);
        assert_mentions(error.text, cases[i][2]);
    }
}

static void assert_too_much(const char *before, const char *piece, int count, const char *after,
                            const char *words)
{
    Buffer text = {0};
    buffer_print(&text, "%s", before);
    for (int i = 0; i < count; i++)
        buffer_print(&text, "%s", piece);
    buffer_print(&text, "%s", after);
    Level level;
    Error error;
    assert_false(text_map_parse(&level, buffer_bytes(&text), "m.map", NULL, &error));
    assert_mentions(error.text, words);
    buffer_free(&text);
}

TEST(what_passes_a_limit_is_refused_and_never_cut)
{
    assert_too_much("#>X\n1,0 = placard \"", "\xC3\xA9", 100, "\"", "limit of 199 bytes");
    assert_too_much("#>X\n1,0 = placard \"", "a", 5000, "\"", "limit of 199 bytes");
    assert_too_much("#>X\n", "1,0 = placard \"a\"\n", LEVEL_MAX_PLACARDS + 1, "", "more placards");
    assert_too_much("#>X\nname: ", "a", NAME_SIZE, "", "limit of 95 bytes");
    assert_too_much("#>X\nwall: ", "a", NAME_SIZE, "", "limit of 95 bytes");
    assert_too_much("#>X\n", "[layer]\n", 64, "", "more layers");
    assert_too_much("", "#", LEVEL_MAX_SIDE + 1, "", "1 to 1024");
    static const char *const crowds[][2] = {
        {"clip", "more things"}, {"light", "more lights"}, {"door", "more doors"}};
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        Buffer head = {0};
        buffer_print(&head, "0,0..255,255 = %s\n%0256d\n", crowds[i][0], 0);
        assert_too_much((char *)head.data, "#\n", 255, "", crowds[i][1]);
        buffer_free(&head);
    }
}

TEST(what_is_odd_but_readable_is_a_warning)
{
    static const char *const cases[][2] = {
        {"#>X\n1,0 = placard", "no text"},
        {"Z>X\n0,0 = pushable", "cannot be pushed"},
        {"par: 1\npar: none\n#>X", "already given on line 1"},
        {"#>>X", "later one at 2,0"},
        {"#>X\n###\n[layer]\n.a.", "1 rows and the map has 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        LevelNotes notes = {0};
        Error error;
        require_ok(text_map_parse(&level, bytes_of_text(cases[i][0]), "m.map", &notes, &error),
                   error);
        require(notes.warning_count == 1);
        assert_mentions(notes.warnings[0].text, cases[i][1]);
        assert_int_equal(level.placard_count + level.progression.par_seconds, 0);
        notes_free(&notes);
        level_free(&level);
    }
}

TEST(the_reference_lists_every_character_and_thing_and_its_example_loads)
{
    Buffer page;
    Error error;
    require_ok(file_read(&page, source_path("docs/map-format.md").text, &error), error);
    char *text = (char *)page.data;
    for (uint32_t c = 0; c < 128; c++) {
        Buffer row = {0};
        Name phrase = legend_builtin(content_base(), c);
        if (phrase.text[0]) {
            buffer_print(&row, "%c` | `%s`", (char)c, phrase.text);
            assert_mentions(text, (char *)row.data);
        }
        buffer_free(&row);
    }
    for (int kind = 0; kind < content_count(content_base(), DEF_ITEM); kind++)
        assert_mentions(text, content_name(content_base(), DEF_ITEM, kind));
    for (int kind = 0; kind < BASE_ENEMIES; kind++)
        assert_mentions(text, content_name(content_base(), DEF_ENEMY, kind));

    char *example = strstr(text, "```\n");
    require(example && strstr(example + 4, "```"));
    *strstr(example + 4, "```") = '\0';
    Level level = level_from_text(example + 4);
    assert_string_equal(level.name.text, "The Yard");
    level_free(&level);
    buffer_free(&page);
}

TEST(a_campaign_is_a_folder_in_counting_order)
{
    static const char *const names[] = {"1-gate.map", "02-Hall.MAP", "3-bad.map", "10-roof.map"};
    Path folder = scratch_folder();
    scratch_file(&folder, "README.txt", bytes_of_text("not a map"));
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_file(&folder, names[i], bytes_of_text(i == 2 ? "#?X" : "#>X"));
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    assert_false(level_set_is_single_map(set) || level_set_has(set, 5));
    for (int number = 1; number <= COUNT_OF(names); number++)
        assert_string_equal(path_name(level_set_file(set, number).text), names[number - 1]);
    Level level;
    assert_false(level_set_load(&level, set, 3, &error));
    assert_mentions(error.text, "3-bad.map:1:2:");
    require_ok(level_set_load(&level, set, 4, &error), error);
    assert_string_equal(level.name.text, "10-roof");
    level_free(&level);
    level_set_close(set);
}

TEST(a_row_of_slashes_is_no_comment_once_the_legend_has_them)
{
    Level level = level_from_text("// A remark\n/////\n/>..X\n/////\n/ = wall wood\n");
    assert_int_equal(level.height, 3);
    level_free(&level);
    level = level_from_text("/////\n#>..X\n");
    assert_int_equal(level.height, 1);
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_grid_is_a_whole_map),
        cmocka_unit_test(keys_legend_layers_and_places_all_apply),
        cmocka_unit_test(a_door_between_a_roof_and_the_sky_has_the_roof_unless_told),
        cmocka_unit_test(a_thing_has_the_roof_or_sky_that_most_of_its_neighbours_have),
        cmocka_unit_test(a_cracked_wall_has_any_picture_and_material_and_is_never_pushed),
        cmocka_unit_test(a_material_is_stated_or_follows_the_name_of_the_picture),
        cmocka_unit_test(a_placard_keeps_its_text),
        cmocka_unit_test(a_space_is_floor_only_inside_the_grid),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_mistake_gets_its_place_and_the_nearest_word),
        cmocka_unit_test(what_passes_a_limit_is_refused_and_never_cut),
        cmocka_unit_test(what_is_odd_but_readable_is_a_warning),
        cmocka_unit_test(the_reference_lists_every_character_and_thing_and_its_example_loads),
        cmocka_unit_test(a_campaign_is_a_folder_in_counting_order),
        cmocka_unit_test(a_row_of_slashes_is_no_comment_once_the_legend_has_them),
    };
    return RUN_TESTS(tests);
}

// Which files of a folder are levels, and where their exits lead.
#include "levels.h"

static const char json_map[] = "{\"width\":1, \"height\":1, \"tilewidth\":8, \"tileheight\":8,"
                               "\"layers\":[{\"type\":\"tilelayer\", \"data\":[0]}]}";
static const char lua_export[] = "return {\n  tilewidth = 8,\n  layers = {}\n}\n";

typedef struct {
    const char *name, *text; // with no text, a plain map
} File;

#define FOLDER_OF(...) folder_of((const File[]){__VA_ARGS__, {NULL, NULL}})

static Path folder_of(const File *files)
{
    Path folder = scratch_folder();
    for (; files->name; files++)
        scratch_file(&folder, files->name, bytes_of_text(files->text ? files->text : "#>X"));
    return folder;
}

// Fails unless the level has one warning with these words or, given NULL, none.
static Progression links_of(const char *path, int number, const char *warning)
{
    LevelNotes notes;
    Level level = level_from_file(path, number, &notes);
    Progression links = level.progression;
    assert_int_equal(notes.warning_count, warning != NULL);
    if (warning)
        assert_mentions(notes.warnings[0].text, warning);
    notes_free(&notes);
    level_free(&level);
    return links;
}

TEST(a_link_may_name_a_file)
{
    static const char *const spellings[] = {
        "next: 3 The Roof\n#>X",     "next: 3-the-roof ; why\n#>X",
        "next: 3 The Roof.map\n#>X", "next: \"3 The Roof\" // a\n#>X",
        "next: ./3 the roof\n#>X",   "next: 3\n#>X"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Path folder = FOLDER_OF({"1.map", spellings[i]}, {"2.map", "secret-next: 1.map\n#>X"},
                                {"3 The Roof.map", NULL});
        assert_int_equal(links_of(folder.text, 1, NULL).next, 3);
        assert_int_equal(links_of(folder.text, 2, NULL).secret_next, 1);
    }
}

TEST(a_name_that_fits_no_one_map_is_refused_at_its_place)
{
    Path folder = FOLDER_OF({"a.map", "\nnext: cellr\n#>X"}, {"cellar.map", NULL});
    assert_refused(folder.text, "a.map:2:7:", "did you mean \"cellar\"");
    folder = FOLDER_OF({"a.map", "next: b\n#>X"}, {"b.map", NULL}, {"b.tmj", json_map});
    assert_refused(folder.text, "\"b.map\" or \"b.tmj\"", "whole name");
}

TEST(a_map_played_alone_ends_where_it_would_lead_on)
{
    Path folder = FOLDER_OF({"a.map", NULL}, {"b.map", "next: a\nsecret-next: b\n#>X"},
                            {"c.map", "next: gone\n#>X"});
    Progression links = links_of(path_join(folder.text, "b.map").text, 1, NULL);
    assert_int_equal(links.next, LEVEL_NEXT_NONE);
    assert_int_equal(links.secret_next, 1);
    links_of(path_join(folder.text, "c.map").text, 1, "\"gone\" is not");
}

TEST(a_stray_copy_is_named_and_so_are_the_numbers_that_it_shifts)
{
    Path folder = FOLDER_OF({"1-yard (2).map", NULL}, {"1-yard.map", "secret-next: 3\n#>X"},
                            {"2-hall.map", "next: 3-crypt\n#>X"}, {"3-crypt.map", NULL});
    links_of(folder.text, 1, "a copy of \"1-yard.map\"");
    links_of(folder.text, 2, "level 3 is \"2-hall.map\", and \"3-crypt.map\" is level 4");
    assert_int_equal(links_of(folder.text, 3, NULL).next, 4);

    folder = FOLDER_OF({"10-yard.map", "next: 3\n#>X"}, {"10-yard-oldest-part.map", NULL},
                       {"30-hall.map", NULL});
    for (int number = 1; number <= 3; number++)
        links_of(folder.text, number, NULL);
}

TEST(tiled_json_is_a_level_but_no_folder_tileset_or_export_is)
{
    Path folder = FOLDER_OF({"1.json", json_map}, {"2.tmj", json_map}, {"2.json", json_map},
                            {"2.lua", lua_export}, {"old.map/3.map", NULL}, {"package.json", "{}"},
                            {"tiles.json", "{\"tilewidth\":8, \"tiles\":[]}"});
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    assert_string_equal(path_name(level_set_file(set, 1).text), "1.json");
    assert_string_equal(path_name(level_set_file(set, 2).text), "2.tmj");
    assert_false(level_set_has(set, 3));
    level_set_close(set);
    links_of(folder.text, 1, NULL);
}

TEST(a_file_that_was_meant_to_be_a_map_is_named)
{
    static const File exports[] = {
        {"a.lua", lua_export},
        {"a.js", "(function(name,data){})(\"a\",\n{ \"layers\":[],\n \"tilewidth\":8});"},
        {"a.csv", "1,1,1\n1,-1,1\n"}};
    for (int i = 0; i < COUNT_OF(exports); i++) {
        Path folder = FOLDER_OF(exports[i]);
        assert_refused(path_join(folder.text, exports[i].name).text, exports[i].name,
                       "save it as .tmx or .tmj");
    }
    Path folder = FOLDER_OF(exports[0]);
    assert_refused(folder.text, "a.lua", "save it as .tmx or .tmj");
    folder = FOLDER_OF({"1.map", NULL}, {"2.map.txt", NULL});
    links_of(folder.text, 1, "\"2.map.txt\" is not played");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_may_name_a_file),
        cmocka_unit_test(a_name_that_fits_no_one_map_is_refused_at_its_place),
        cmocka_unit_test(a_map_played_alone_ends_where_it_would_lead_on),
        cmocka_unit_test(a_stray_copy_is_named_and_so_are_the_numbers_that_it_shifts),
        cmocka_unit_test(tiled_json_is_a_level_but_no_folder_tileset_or_export_is),
        cmocka_unit_test(a_file_that_was_meant_to_be_a_map_is_named),
    };
    return RUN_TESTS(tests);
}

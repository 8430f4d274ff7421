// What a path opens as, and how a set follows its files.
#include "levels.h"

#include <stdio.h>

#include "formats/change_watch.h"

static LevelSet *open_set(const char *path)
{
    Error error;
    LevelSet *set = level_set_open(path, &error);
    require_ok(set, error);
    return set;
}

static Path save_map(const Path *folder, const char *name)
{
    return scratch_file(folder, name, bytes_of_text("#>X"));
}

TEST(numbers_count_wherever_they_stand_in_a_name)
{
    static const char *const names[] = {"E1m2.map", "e1M10.map", "e01m11.map",
                                        "e2.map",   "e2b.map",   "finale.map"};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(names); i++)
        save_map(&folder, names[i]);
    LevelSet *set = open_set(folder.text);
    for (int number = 1; number <= COUNT_OF(names); number++)
        assert_string_equal(path_name(level_set_file(set, number).text), names[number - 1]);
    level_set_close(set);
}

TEST(a_map_is_found_in_any_letter_case_and_is_its_own_only_level)
{
    skip_on_windows("there the name as typed already leads to the file");
    Path folder = scratch_folder();
    Path saved = save_map(&folder, "Cellar.MAP");
    LevelSet *set = open_set(path_join(folder.text, "cellar.map").text);
    assert_true(level_set_is_single_map(set));
    assert_string_equal(level_set_path(set), saved.text);
    Level level;
    Error error;
    assert_false(level_set_load(&level, set, 2, &error));
    assert_mentions(error.text, "Cellar.MAP: there is no level 2");
    require(remove(saved.text) == 0);
    assert_false(level_set_load(&level, set, 1, &error));
    assert_mentions(error.text, "Cellar.MAP");
    level_set_close(set);
    assert_refused(saved.text, folder.text, "Cellar.MAP");
}

TEST(a_map_named_like_classic_data_is_still_a_map)
{
    Path folder = scratch_folder();
    save_map(&folder, "gamemaps.map");
    LevelSet *set = open_set(folder.text);
    assert_null(level_set_classic_files(set));
    assert_true(level_set_has(set, 1));
    level_set_close(set);
}

TEST(a_folder_with_no_maps_or_too_many_is_refused)
{
    Path folder = scratch_folder();
    scratch_file(&folder, "README.txt", bytes_of_text("#>X"));
    assert_refused(folder.text, folder.text, "there is no .map");
    for (int i = 0; i <= LEVEL_SET_MAX_LEVELS; i++) {
        char name[32];
        snprintf(name, sizeof name, "%d.map", i);
        FILE *empty = fopen(path_join(folder.text, name).text, "w");
        require(empty && fclose(empty) == 0);
    }
    assert_refused(folder.text, "1001 maps", "limit is 1000");
}

static uint64_t fingerprint_of(const char *path)
{
    LevelSet *set = open_set(path);
    Level level;
    LevelNotes notes;
    Error error;
    require_ok(level_set_load_noted(&level, &notes, set, 1, &error), error);
    uint64_t print = change_watch_mark(set, &level, &notes);
    level_free(&level);
    notes_free(&notes);
    level_set_close(set);
    return print;
}

TEST(the_fingerprint_follows_a_tilesets_picture_and_no_stranger)
{
    Path folder = scratch_folder();
    Path map = scratch_file(&folder, "m.tmx",
                            bytes_of_text("<map width='1' height='1' tilewidth='8' tileheight='8'>"
                                          "<tileset firstgid='1' tilewidth='8' "
                                          "tileheight='8'><image source='art/a.png'/></tileset>"
                                          "<layer><data encoding='csv'>1</data></layer></map>"));
    scratch_file(&folder, "art/a.png", bytes_of_text("one"));
    uint64_t first = fingerprint_of(map.text);
    scratch_file(&folder, "diary.txt", bytes_of_text("words"));
    assert_int_equal(fingerprint_of(map.text), first);
    scratch_file(&folder, "art/a.png", bytes_of_text("another"));
    assert_int_not_equal(fingerprint_of(map.text), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_count_wherever_they_stand_in_a_name),
        cmocka_unit_test(a_map_is_found_in_any_letter_case_and_is_its_own_only_level),
        cmocka_unit_test(a_map_named_like_classic_data_is_still_a_map),
        cmocka_unit_test(a_folder_with_no_maps_or_too_many_is_refused),
        cmocka_unit_test(the_fingerprint_follows_a_tilesets_picture_and_no_stranger),
    };
    return RUN_TESTS(tests);
}

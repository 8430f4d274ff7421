// No game displaces another's saves, and each set of maps has its own.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "play/saves.h"
#include "screens/driver.h"
#include "screens/screens.h"

enum { DAY = 24 * 60 * 60 };

// Three floors, called "TITLE 1" and so on. Sets with titles of one length play alike.
static Path make_set(const Path *root, const char *folder, const char *title)
{
    Path path = path_join(root->text, folder);
    for (int number = 1; number <= 3; number++) {
        char name[16];
        Buffer map = {0};
        snprintf(name, sizeof name, "%d.map", number);
        buffer_print(&map, "name: %s %d\n#>%.*sX\n", title, number, (int)strlen(title),
                     "................");
        scratch_file(&path, name, buffer_bytes(&map));
        buffer_free(&map);
    }
    return path;
}

static void play_floor(App *app, int number)
{
    Error error;
    require_ok(start_new_game(app, number, 1, &error), error);
    screens_settle(app);
    driver_walk(app, 5);
}

static void look_at(const Path *home, const Path *maps, int number)
{
    App *app = driver_open_maps(home, maps);
    play_floor(app, number);
    driver_close(app);
}

// Empty if the title does not offer it.
static Name continued_level(const Path *home, const Path *maps)
{
    App *app = driver_open_maps(home, maps);
    Name name = {""};
    if (strcmp(screen_top(app)->menu.page.rows[0].label, "Continue") == 0) {
        driver_choose(app, "Continue");
        require(app->play.game);
        name = app->play.game->level.name;
        app->play.saved_at_tics = app->play.game->run_tics;
    }
    driver_close(app);
    return name;
}

static int count_saves(const Path *home, SlotKind kind, const char *level_name)
{
    Error error;
    SaveList list = {0};
    require_ok(save_list_add(&list, path_join(home->text, "saves").text, SAVES_CAREFULLY, &error),
               error);
    int count = 0;
    for (int i = 0; i < list.count; i++)
        count += slot_kind(list.entries[i].path) == kind &&
                 strcmp(list.entries[i].info.level_name.text, level_name) == 0;
    save_list_free(&list);
    return count;
}

TEST(looks_at_other_floors_leave_a_playthrough_its_last_save)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "Ours");
    look_at(&home, &maps, 3);
    for (int i = 0; i < 3; i++)
        look_at(&home, &maps, 1 + i % 2);
    App *app = driver_open_maps(&home, &maps);
    driver_choose(app, "Load game");
    assert_int_equal(screen_top(app)->menu.page.row_count, 2 + 3 + 1);
    driver_choose(app, "Where you left off, floor 3");
    assert_true(app->play.game->run_tics >= 5);
    driver_close(app);
}

TEST(going_back_to_an_old_save_keeps_the_progress_made_since)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "Ours");
    App *app = driver_open_maps(&home, &maps);
    play_floor(app, 1);
    driver_tap(app, "F5");
    driver_walk(app, 40);
    driver_tap(app, "E");
    driver_play(app, 4 * TICS_PER_SECOND);
    driver_choose(app, "Onward");
    driver_walk(app, 5);
    for (int i = 0; i < 3; i++) {
        driver_tap(app, "F9");
        driver_walk(app, 5);
    }
    driver_close(app);
    assert_int_equal(count_saves(&home, SLOT_LEFT, "Ours 2"), 1);
    assert_int_equal(count_saves(&home, SLOT_LEFT, "Ours 1"), 1);
}

TEST(sets_of_one_name_have_their_own_saves)
{
    static const char *const pairs[][2] = {{"one/maps", "two/maps"}, {"pack-v1.1", "pack-v1.2"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Path home = scratch_folder();
        Path one = make_set(&home, pairs[i][0], "One");
        Path two = make_set(&home, pairs[i][1], "Two");
        look_at(&home, &one, 1);
        assert_string_equal(continued_level(&home, &two).text, "");
        look_at(&home, &two, 2);
        assert_string_equal(continued_level(&home, &one).text, "One 1");
        assert_string_equal(continued_level(&home, &two).text, "Two 2");
    }
}

TEST(a_folder_called_campaign_is_not_the_bundled_one)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "campaign", "Mine");
    App *app = driver_open_playing(&home, NULL);
    driver_walk(app, 2);
    driver_close(app);
    assert_string_equal(continued_level(&home, &maps).text, "");
}

TEST(a_game_whose_maps_have_gone_writes_over_no_other_sets_saves)
{
    Path home = scratch_folder();
    Path one = make_set(&home, "one/maps", "One");
    Path two = make_set(&home, "two/maps", "Two");
    App *app = driver_open_maps(&home, &one);
    play_floor(app, 1);
    driver_tap(app, "F5");
    driver_close(app);
    look_at(&home, &two, 1);
    require(file_rename(two.text, path_join(home.text, "elsewhere").text));

    app = driver_open(&home, NULL);
    driver_choose(app, "Continue");
    driver_tap(app, "F9");
    assert_string_equal(app->notice.text, "There is no quick save yet");
    driver_tap(app, "F5");
    driver_tap(app, "F5");
    driver_close(app);
    assert_int_equal(count_saves(&home, SLOT_QUICK, "One 1"), 1);
    assert_string_equal(continued_level(&home, &one).text, "One 1");
}

TEST(saves_follow_a_set_that_is_edited_or_moved_but_not_one_that_is_copied)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "Draft");
    look_at(&home, &maps, 2);
    Path copy = make_set(&home, "copy/maps", "Draft");
    assert_string_equal(continued_level(&home, &copy).text, "");
    Path moved = path_join(home.text, "renamed");
    require(file_rename(maps.text, moved.text));
    assert_string_equal(continued_level(&home, &moved).text, "Draft 2");

    look_at(&home, &moved, 3);
    make_set(&home, "renamed", "Much longer");
    assert_string_equal(continued_level(&home, &moved).text, "Draft 3");
}

TEST(the_last_save_is_the_newest_whatever_the_clock_said_before)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "Ours");
    App *app = driver_open_maps(&home, &maps);
    play_floor(app, 1);
    Error error;
    SaveLabel tomorrow = {"Tomorrow", .time = time(NULL) + DAY};
    require_ok(
        slot_write(saves_slot(&app->play, SLOT_QUICK).text, app->play.game, tomorrow, &error),
        error);
    driver_close(app);
    for (int number = 3; number > 1; number--)
        look_at(&home, &maps, number);
    assert_string_equal(continued_level(&home, &maps).text, "Ours 2");
}

TEST(a_game_is_saved_before_a_dropped_save_takes_its_place)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "A long way");
    Path kept = path_join(home.text, "kept.iksave");
    App *app = driver_open_maps(&home, &maps);
    play_floor(app, 1);
    require(saves_write(&app->play, kept.text, "Kept"));
    driver_walk(app, 20);
    int32_t reached = app->play.game->run_tics;
    Path left = saves_slot(&app->play, SLOT_LEFT);
    driver_drop(app, kept.text);
    assert_true(app->play.game->aids & AID_SAVES);
    driver_walk(app, 1);
    driver_close(app);

    SaveInfo info;
    Error error;
    require_ok(save_peek(&info, NULL, left.text, &error), error);
    assert_true(info.run_tics >= reached);
}

TEST(loading_asks_first_if_the_game_in_play_cannot_be_saved)
{
    Path home = scratch_folder();
    scratch_file(&home, "saves", bytes_of_text("a file, where the folder should be"));
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 5);
    driver_drop(app, source_path("tests/data/format-1/trial.iksave").text);
    assert_page(app, "Not saved");
    assert_false(app->play.game->aids & AID_SAVES);
    driver_choose(app, "Load anyway");
    assert_true(app->play.game->aids & AID_SAVES);
    driver_close(app);
}

TEST(a_tilde_is_the_home_folder_and_saves_under_one_called_that_are_found)
{
    Path home = scratch_folder();
    Path user = scratch_folder();
    Path maps = make_set(&home, "maps", "Ours");
    look_at(&home, &maps, 2);
    Error error;
    require_ok(folder_make(path_join(home.text, "~").text, &error), error);
    require(file_rename(path_join(home.text, "saves").text, path_join(home.text, "~/Sync").text));
    scratch_file(&home, "settings.ini", bytes_of_text("[folders]\nsaves = ~/Sync\n"));
    setenv("HOME", user.text, true);
    assert_string_equal(continued_level(&home, &maps).text, "Ours 2");

    look_at(&home, &maps, 3);
    assert_true(path_is_folder(path_join(user.text, "Sync").text));
    assert_string_equal(continued_level(&home, &maps).text, "Ours 3");
}

TEST(a_save_with_the_longest_file_name_loads)
{
    Path home = scratch_folder();
    Path maps = make_set(&home, "maps", "Ours");
    Buffer name = {0};
    for (int i = 0; i < 124; i++)
        buffer_print(&name, "ж");
    buffer_print(&name, SAVE_EXTENSION);
    App *app = driver_open_maps(&home, &maps);
    play_floor(app, 2);
    require(saves_write(&app->play,
                        path_join(saves_folder(&app->play).text, (char *)name.data).text, "Copy"));
    int32_t tics = app->play.game->run_tics;
    show_title(app);
    driver_settle(app);
    driver_choose(app, "Continue");
    require(app->play.game);
    assert_true(app->play.game->run_tics >= tics);
    driver_close(app);
    buffer_free(&name);
}

TEST(a_floor_that_cannot_be_shown_is_saved_on_the_way_to_the_title)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 5);
    app->view = NULL; // as a failure to make it leaves things
    show_title(app);
    assert_int_equal(count_saves(&home, SLOT_LEFT, "trial"), 1);
    driver_close(app);
}

TEST(quitting_after_a_death_asks_first_if_the_game_cannot_be_saved)
{
    Path home = scratch_folder();
    scratch_file(&home, "saves", bytes_of_text("a file, where the folder should be"));
    App *app = driver_open_playing(&home, "#>..X\n2,0 = hurts 100\n");
    driver_walk(app, 20);
    driver_play(app, 300);
    driver_settle(app);
    driver_choose(app, "Quit to the title");
    assert_page(app, "Not saved");
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_at_other_floors_leave_a_playthrough_its_last_save),
        cmocka_unit_test(going_back_to_an_old_save_keeps_the_progress_made_since),
        cmocka_unit_test(sets_of_one_name_have_their_own_saves),
        cmocka_unit_test(a_folder_called_campaign_is_not_the_bundled_one),
        cmocka_unit_test(a_game_whose_maps_have_gone_writes_over_no_other_sets_saves),
        cmocka_unit_test(saves_follow_a_set_that_is_edited_or_moved_but_not_one_that_is_copied),
        cmocka_unit_test(the_last_save_is_the_newest_whatever_the_clock_said_before),
        cmocka_unit_test(a_game_is_saved_before_a_dropped_save_takes_its_place),
        cmocka_unit_test(loading_asks_first_if_the_game_in_play_cannot_be_saved),
        cmocka_unit_test(a_tilde_is_the_home_folder_and_saves_under_one_called_that_are_found),
        cmocka_unit_test(a_save_with_the_longest_file_name_loads),
        cmocka_unit_test(a_floor_that_cannot_be_shown_is_saved_on_the_way_to_the_title),
        cmocka_unit_test(quitting_after_a_death_asks_first_if_the_game_cannot_be_saved),
    };
    return RUN_TESTS(tests);
}

// What the game keeps loaded besides the level on the screen.
#include "screens/driver.h"

#include "assets/budget.h"
#include "shell/view_cache.h"

TEST(a_replay_dropped_on_another_takes_its_place)
{
    Path home = scratch_folder();
    Path replay = source_path("tests/data/format-1/trial.ikrun");
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    size_t game_alone = budget_bytes_in_use();
    driver_drop(app, replay.text);
    int screens = app->screens.count;
    size_t with_one = budget_bytes_in_use();
    assert_true(with_one > game_alone);
    for (int i = 0; i < 2; i++)
        driver_drop(app, replay.text);
    driver_drop(app, scratch_file(&home, "cut.ikrun", bytes_of_text("IKRUN")).text);
    assert_mentions(app->notice.text, "cut.ikrun");
    assert_int_equal(app->screens.count, screens);
    assert_int_equal(budget_bytes_in_use(), with_one);
    driver_tap(app, "Escape");
    assert_int_equal(budget_bytes_in_use(), game_alone);
    driver_close(app);
}

static int views_kept_beside(size_t other_bytes)
{
    Path maps = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text(CORRIDOR_MAP));
    scratch_file(&maps, "2.map", bytes_of_text("wall: brick\n" CORRIDOR_MAP));
    Error error;
    LevelSet *set = level_set_open(maps.text, &error);
    require_ok(set, error);
    Assets *assets = assets_open(source_path("assets").text, set, &error);
    Shared *other = shared_create(0, 0, other_bytes, NULL, &error);
    require_ok(assets && other, error);
    ViewCache cache = {0};
    Game *games[2];
    for (int i = 0; i < 2; i++) {
        games[i] = game_start(set, i + 1, (Setup){game_default_rules(set), .step_tics = 1}, &error);
        require_ok(games[i] &&
                       view_cache_get(&cache, VIEW_CACHE_MOST, assets, games[i], LOOK_FULL, &error),
                   error);
    }
    int kept = cache.count;
    view_cache_clear(&cache);
    shared_destroy(other);
    game_free(games[0]);
    game_free(games[1]);
    assets_close(assets);
    level_set_close(set);
    return kept;
}

TEST(other_floors_are_kept_only_while_the_budget_has_room)
{
    assert_int_equal(views_kept_beside(0), 2);
    assert_int_equal(views_kept_beside(BUDGET_LEVEL_MIB * MEBIBYTE), 1);
}

TEST(a_huge_window_and_its_screenshots_come_out_of_the_budget)
{
    budget_pay_for_window(3840, 2160);
    assert_int_equal(budget_bytes_in_use(), 0);
    budget_pay_for_window(7680, 4320);
    assert_int_equal(mebibytes_of(budget_bytes_in_use()), 254 - BUDGET_WINDOW_MIB);

    Error error;
    Shared *level = shared_create(0, 0, BUDGET_LEVEL_MIB * MEBIBYTE, NULL, &error);
    require_ok(level, error);
    static Screenshots shots;
    assert_false(
        screenshots_take(&shots, "unused", (Image){.width = 7680, .height = 4320}, &error));
    assert_mentions(error.text, "512 MiB budget for pictures");
    shared_destroy(level);
    budget_pay_for_window(0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_dropped_on_another_takes_its_place),
        cmocka_unit_test(other_floors_are_kept_only_while_the_budget_has_room),
        cmocka_unit_test(a_huge_window_and_its_screenshots_come_out_of_the_budget),
    };
    return RUN_TESTS(tests);
}

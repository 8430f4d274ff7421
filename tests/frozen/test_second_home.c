// The whole program, on a copy of a player's folder that 0.2.0 left.
#include "frozen/frozen.h"
#include "play/found_levels.h"
#include "screens/driver.h"
#include "store/history.h"
#include "store/progress.h"

static Path home;

// The pack is no longer where the player had it.
static App *open_on_belfry(void)
{
    home = frozen_copy_home();
    Path pack = frozen_path("maps/belfry.ikpack");
    return driver_open_maps(&home, &pack);
}

TEST(its_settings_hold)
{
    static const int values[][2] = {
        {SETTING_BRIGHTNESS, 120}, {SETTING_MUSIC_VOLUME, 70}, {SETTING_CAPTIONS, 1}};
    App *app = open_on_belfry();
    assert_false(app->notice.is_fault);
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_int_equal(app_setting(app, (Setting)values[i][0]), values[i][1]);
    assert_int_equal(app_crosshair(app), CROSSHAIR_DOT);
    assert_string_equal(app->settings.runner.text, "Zoë's bot");
    driver_close(app);
}

TEST(a_save_in_an_ambush_loads_without_its_pack)
{
    home = frozen_copy_home();
    App *app = driver_open(&home, NULL);
    driver_choose(app, "Load game");
    driver_choose(app, "Ambush, 100%");
    assert_playing(app);
    const Game *game = app->play.game;
    assert_string_equal(game->level.name.text, "The Nave");
    assert_int_equal(level_tile(&game->level, (Point){5, 3})->raised, 3 * STOREY);
    assert_int_equal(game->world->actors.count, 1);
    assert_string_equal(
        content_name(game->world->content, DEF_ENEMY, world_actors(game->world)->kind), "sexton");
    driver_close(app);
}

TEST(its_high_score_is_under_its_episode)
{
    App *app = open_on_belfry();
    driver_choose(app, "High scores");
    driver_tap(app, "Right");
    assert_mentions(screen_top(app)->menu.page.figures[0].label, "Zoë's bot");
    driver_close(app);
}

TEST(a_speedrun_finds_its_record_its_ghost_and_its_history)
{
    App *app = open_on_belfry();
    Error error;
    Game *game = play_create_game(&app->play, 1, 1, &error);
    require_ok(game && start_speedrun(app, game, &(Speedrun){.goal = GOAL_LEVEL}, &error), error);
    const Records *records = &app->play.run.attempt->before;
    assert_true(records->bests[CATEGORY_ANY].tics > 0);
    assert_int_equal(app->play.run.race.ghost.pose_count, records->bests[CATEGORY_ANY].tics);
    History history = history_load(home.text, records);
    assert_int_equal(history.count, 5);
    history_free(&history);

    Progress progress;
    require_ok(progress_read(&progress, home.text, &error), error);
    assert_int_equal(progress_find(&progress, progress_key(&game->level, 1)).kills, 1);
    progress_free(&progress);
    driver_close(app);
}

TEST(the_secret_floor_that_was_found_is_not_hidden)
{
    home = frozen_copy_home();
    App *app = driver_open(&home, NULL);
    bool hidden[LEVEL_SET_MAX_LEVELS + 1] = {false};
    found_levels_hide(hidden, home.text, app->play.maps.set);
    assert_true(!hidden[10] && hidden[19]);
    driver_close(app);
}

int main(void)
{
    frozen_format = 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_settings_hold),
        cmocka_unit_test(a_save_in_an_ambush_loads_without_its_pack),
        cmocka_unit_test(its_high_score_is_under_its_episode),
        cmocka_unit_test(a_speedrun_finds_its_record_its_ghost_and_its_history),
        cmocka_unit_test(the_secret_floor_that_was_found_is_not_hidden),
    };
    return RUN_TESTS(tests);
}

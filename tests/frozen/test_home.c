// The whole program, on a copy of a player's folder that the first release left.
#include <string.h>

#include "frozen/describe.h"
#include "play/saves.h"
#include "screens/driver.h"
#include "screens/screens.h"
#include "store/records.h"
#include "support/kinds.h"

static Path home;

static App *open_old_home(void)
{
    home = frozen_copy_home();
    return driver_open(&home, NULL);
}

static void assert_old_settings(const App *app)
{
    static const int values[][2] = {
        {SETTING_FOV, 95},
        {SETTING_FRAME_LIMIT, 120},
        {SETTING_MUSIC_VOLUME, 35},
        {SETTING_CAPTIONS, 1},
        {SETTING_MOUSE_SENSITIVITY, 240},
        {SETTING_ALWAYS_RUN, 0},
        {SETTING_PAD_CURVE, 150},
        {SETTING_LEFT_DEAD_ZONE, 12},
        {SETTING_BOB, 0},
        {SETTING_CORNER_MAP, 1},
        {SETTING_CLOCK, 1},
        {SETTING_COMPARE_WITH, CATEGORY_EVERYTHING},
        {SETTING_LIVESPLIT_PORT, 16900},
        {SETTING_DIFFICULTY, 3},
    };
    const struct {
        const char *input;
        int action;
    } bindings[] = {
        {"F", ACTION_USE},
        {"E", ACTION_BULLET_TIME},
        {"Comma", ACTION_STEP_LEFT},
        {"Pad X", ACTION_QUICK_SAVE},
        {"Mouse Right", ACTION_WEAPON + WEAPON("rifle")},
        {"Q", ACTION_NONE},
        {"F12", ACTION_NONE},
        {"W", ACTION_FORWARD},
    };
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_int_equal(app_setting(app, (Setting)values[i][0]), values[i][1]);
    for (int i = 0; i < COUNT_OF(bindings); i++)
        assert_int_equal(app->settings.bindings[input_named(bindings[i].input)],
                         bindings[i].action ? action_bit((Action)bindings[i].action) : 0);
}

TEST(its_settings_hold_and_outlive_being_written_again)
{
    App *app = open_old_home();
    assert_false(app->notice.is_fault);
    assert_old_settings(app);
    app_change_setting(app, SETTING_VOLUME, 60);
    app_store_settings(app);
    driver_close(app);

    app = driver_open(&home, NULL);
    assert_int_equal(app_setting(app, SETTING_VOLUME), 60);
    assert_old_settings(app);
    driver_close(app);
}

TEST(its_saves_are_listed_and_the_last_game_continues)
{
    App *app = open_old_home();
    driver_choose(app, "Load game");
    assert_true(screen_top(app)->menu.page.row_count >= 8);
    driver_choose(app, "Zoë's 100% try");
    assert_int_equal(app->play.saved_at_tics, 200);
    driver_close(app);

    app = open_old_home();
    driver_choose(app, "Continue");
    assert_string_equal(app->play.game->level.name.text, "The Buttery");
    assert_int_equal(app->play.saved_at_tics, 250);
    driver_close(app);
}

static bool page_shows(const App *app, const char *label)
{
    const MenuPage *page = &screen_top(app)->menu.page;
    for (int i = 0; i < page->figure_count; i++)
        if (strstr(page->figures[i].label, label))
            return true;
    return false;
}

TEST(each_set_of_maps_shows_its_own_high_scores)
{
    App *app = open_old_home();
    driver_choose(app, "High scores");
    assert_true(page_shows(app, "Bot"));
    assert_false(page_shows(app, "Hasty bot"));

    Error error;
    LevelSet *cellars = level_set_open(frozen_path("maps/cellars").text, &error);
    require_ok(cellars && app_use_maps(app, cellars, &error), error);
    show_scores(app);
    driver_settle(app);
    assert_true(page_shows(app, "Zoë's bot") && page_shows(app, "Hasty bot"));
    assert_false(page_shows(app, "Bot"));
    driver_close(app);
}

static unsigned categories_proved;

static void prove_records(const char *relative)
{
    static Records records;
    Error error;
    require_ok(records_read(&records, frozen_path(relative).text, &error), error);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        const Best *best = &records.bests[category];
        if (!best->tics)
            continue;
        Playback playback;
        open_frozen_replay(&playback, path_join("home/replays", best->replay.text).text);
        require_ok(playback_check(&playback, &error), error);
        assert_int_equal(playback.game->run_tics, best->tics);
        assert_true(scorecard_categories(&playback.card) >> category & 1);
        categories_proved |= 1U << category;
        playback_close(&playback);
    }
}

TEST(each_of_its_records_is_proved_by_its_replay)
{
    frozen_walk("home/records", prove_records);
    assert_int_equal(categories_proved, 0xF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_settings_hold_and_outlive_being_written_again),
        cmocka_unit_test(its_saves_are_listed_and_the_last_game_continues),
        cmocka_unit_test(each_set_of_maps_shows_its_own_high_scores),
        cmocka_unit_test(each_of_its_records_is_proved_by_its_replay),
    };
    return RUN_TESTS(tests);
}

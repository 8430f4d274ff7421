// The whole game with a player's folder that is read-only, full, or shared with another copy.
#include "screens/driver.h"
#include "store/scores.h"
#include "support/disk.h"

#define TREASURE_MAP "#####\n#>.$X\n#####\n"

static int player_x(const App *app)
{
    return app->play.game->world->player.position.x;
}

// A save is larger than this.
static void fill(const char *home, bool full)
{
    (void)home;
    if (full)
        disk_fill(1000);
    else
        disk_free_space();
}

static void play_through(void (*fault)(const char *home, bool on), const char *cause)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    driver_walk(app, 5);
    driver_tap(app, "F5");
    int saved_x = player_x(app);

    fault(home.text, true);
    driver_walk(app, 10);
    driver_tap(app, "F5");
    Notice notice = app->notice;
    int later_x = player_x(app);
    driver_tap(app, "F9");
    int loaded_x = player_x(app);
    fault(home.text, false);
    assert_mentions(notice.text, "The game was not saved");
    assert_mentions(notice.text, home.text);
    assert_mentions(notice.text, cause);
    assert_true(later_x > saved_x);
    assert_in_range(loaded_x, saved_x, later_x - 1);

    driver_tap(app, "F5");
    assert_string_equal(app->notice.text, "Quick save written");
    driver_close(app);
}

TEST(a_read_only_folder_is_reported_and_its_saves_still_load)
{
    play_through(disk_protect, "Permission denied");
}

TEST(a_full_folder_is_reported_and_its_saves_still_load)
{
    play_through(fill, "File too large");
}

TEST(a_high_score_that_another_copy_enters_meanwhile_is_kept)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, TREASURE_MAP);
    Identity trial = app->play.maps.identity;
    driver_walk(app, 60);
    driver_tap(app, "E");
    driver_play(app, 300);
    driver_settle(app);
    driver_choose(app, "Onward");
    driver_choose(app, "The end");
    assert_page(app, "A high score");

    static Scores scores;
    Error error;
    int place = 0;
    Path path = path_join(home.text, "high-scores.ikscore");
    Score other = {{"Rival"}, trial.origin, .points = INT32_MAX};
    require_ok(
        scores_enter(&scores, &place, &(ScoreTable){.maps = trial}, &other, path.text, &error),
        error);
    driver_tap(app, "Return");
    assert_mentions(screen_top(app)->menu.page.figures[0].label, "Rival");
    driver_close(app);
    require_ok(scores_read(&scores, path.text, &error), error);
    assert_int_equal(scores.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_only_folder_is_reported_and_its_saves_still_load),
        cmocka_unit_test(a_full_folder_is_reported_and_its_saves_still_load),
        cmocka_unit_test(a_high_score_that_another_copy_enters_meanwhile_is_kept),
    };
    return RUN_TESTS(tests);
}

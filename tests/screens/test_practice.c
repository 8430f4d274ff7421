// Taking over, looping, slowing and stepping, and the pages that a runner reads afterwards.
#include <string.h>

#include "play/standings.h"
#include "screens/runner.h"
#include "screens/speedrun_keys.h"
#include "store/play.h"
#include "ui/practice_overlay.h"

static const Command run_on = {.forward = PACE_RUN};
static const Command use = {.buttons = BUTTON_USE};
static Path home;

static App *open_halls(RunGoal goal, Setup setup)
{
    Path maps = scratch_folder();
    home = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text("#########\n#>......X\n#########\n"));
    scratch_file(&maps, "2.map", bytes_of_text("######\n#>...X\n######\n"));
    App *app = runner_open(maps.text, &home);
    runner_begin(app, goal, setup);
    return app;
}

static App *open_hall(void)
{
    return open_halls(GOAL_LEVEL, (Setup){RULES_MODERN, 1, .step_tics = 1});
}

static void press(App *app, Action action)
{
    speedrun_keys_act(app, input_named("V"), action);
    screens_settle(app);
}

static void pass_time(App *app, double seconds)
{
    Screen *top = screen_top(app);
    top->kind->update(app, top->state, seconds);
    screens_settle(app);
}

static void finish(App *app, int steps)
{
    runner_step(app, run_on, steps);
    runner_step(app, use, 1);
    require(scorecard_leg(&app->play.run.attempt->card)->finished);
}

static const char *figure(App *app, const char *label)
{
    const MenuPage *page = &screen_top(app)->menu.page;
    for (int i = 0; i < page->figure_count; i++)
        if (strcmp(page->figures[i].label, label) == 0)
            return page->figures[i].value;
    return "";
}

static void assert_replay(const Path *path, int32_t tics, uint32_t aids)
{
    Playback playback;
    Error error;
    require_ok(playback_load(&playback, path->text, NULL, &error) &&
                   playback_check(&playback, &error),
               error);
    assert_true(playback.card.finished);
    assert_int_equal(playback.game->run_tics, tics);
    assert_int_equal(playback.game->aids, aids);
    playback_close(&playback);
}

static bool take_over(App *app, const Path *path, int32_t tic, Error *error)
{
    Buffer file = contents_of(path->text);
    LevelSet *set = level_set_open(level_set_path(app->play.maps.set), error);
    bool done = set && take_over_replay(app, buffer_bytes(&file), set, tic, error);
    buffer_free(&file);
    screens_settle(app);
    return done;
}

TEST(a_replay_is_taken_over_and_its_ending_looped_until_it_is_beaten)
{
    App *app = open_hall();
    Error error;
    finish(app, 100);
    Path clean = app->play.run.attempt->file.path;
    assert_false(take_over(app, &clean, 102, &error));
    assert_mentions(error.text, "there is no tic 102; it ends at tic 101");
    require_ok(take_over(app, &clean, 20, &error), error);
    pass_time(app, 1); // it waits for the player
    assert_int_equal(app->play.game->run_tics, 20);

    static const int laps[] = {90, 40, 60};
    Path files[COUNT_OF(laps)];
    for (int i = 0; i < COUNT_OF(laps); i++) {
        finish(app, laps[i]);
        files[i] = app->play.run.attempt->file.path;
        pass_time(app, 1);
        assert_string_equal(screen_top(app)->menu.page.title, "Run finished");
        assert_string_equal(figure(app, "Unranked, for its aids"),
                            i ? "rewind, takeover" : "takeover");
        assert_int_equal(strstr(figure(app, "The replay"), "beaten") != NULL, i > 0);
        press(app, ACTION_RETURN_TO_MARK);
        assert_int_equal(app->play.game->run_tics, 20);
    }
    assert_int_equal(app->play.run.practice.loop.best_tics, 41);
    for (int i = 0; i < COUNT_OF(laps); i++) {
        assert_replay(&files[i], 21 + laps[i], AID_TAKEOVER | (i ? AID_REWIND : 0));
        assert_int_equal(strstr(files[i].text, "attempts") != NULL, i == 2);
    }
    press(app, ACTION_RESTART);
    assert_int_equal(app->play.game->run_tics, 20);
    assert_int_equal(app->play.run.attempt->before.bests[CATEGORY_ANY].tics, 101);
    assert_int_equal(app->play.run.attempt->before.attempts, 1);
    app_close(app);
}

TEST(any_tic_of_a_campaign_can_be_taken_over_whatever_the_length_of_its_steps)
{
    for (int step_tics = 1; step_tics <= 4; step_tics += 3) {
        App *app = open_halls(GOAL_CAMPAIGN, (Setup){RULES_MODERN, 1, .step_tics = step_tics});
        finish(app, 39);
        finish(app, 19);
        Path path = app->play.run.attempt->file.path;
        static const int cases[][2] = {{0, 0}, {40, 41}, {60, 59}}; // the start, a tally, the end
        for (int i = 0; i < COUNT_OF(cases); i++) {
            Error error;
            require_ok(take_over(app, &path, cases[i][0] * step_tics, &error), error);
            assert_int_equal(app->play.game->run_tics, cases[i][1] * step_tics);
            while (!app->play.run.attempt->card.finished)
                finish(app, 50);
            assert_replay(&app->play.run.attempt->file.path, app->play.game->run_tics,
                          AID_TAKEOVER);
        }
        app_close(app);
    }
}

TEST(rewinding_after_the_exit_leaves_the_clean_run_and_its_record)
{
    App *app = open_hall();
    finish(app, 60);
    Path clean = app->play.run.attempt->file.path;
    pass_time(app, 1);
    assert_string_equal(screen_top(app)->menu.page.title, "A new best");
    assert_mentions(figure(app, "Played on"), "Soldier, modern rules, seed 0");
    press(app, ACTION_REWIND);
    assert_int_equal(app->play.game->run_tics, 51);
    finish(app, 0);
    assert_replay(&clean, 61, 0);
    assert_replay(&app->play.run.attempt->file.path, 52, AID_REWIND);
    press(app, ACTION_RESTART);
    assert_int_equal(app->play.run.attempt->before.bests[CATEGORY_ANY].tics, 61);
    app_close(app);
}

TEST(the_tally_of_a_speedrun_explains_and_can_be_left_for_the_mark)
{
    App *app = open_halls(GOAL_CAMPAIGN, (Setup){RULES_MODERN, 1, .step_tics = 1, .seed = 7});
    runner_step(app, (Command){.buttons = BUTTON_FIRE}, 30);
    press(app, ACTION_SET_MARK);
    finish(app, 60);
    pass_time(app, 1);
    assert_mentions(figure(app, "Split"), "0:01.30");
    assert_mentions(figure(app, "knife only"), "fired the pistol");
    assert_mentions(figure(app, "Played on"), "seed 7");
    InputEvent event = {INPUT_PRESSED, .input = input_named("F7")};
    assert_int_equal(speedrun_keys_vet(app, &event, ACTION_RETURN_TO_MARK), ACTION_NONE);
    press(app, ACTION_RETURN_TO_MARK);
    finish(app, 40);
    finish(app, 20);
    assert_int_equal(app->play.run.attempt->card.leg_count, 2);
    assert_replay(&app->play.run.attempt->file.path, 92, AID_REWIND);
    app_close(app);
}

TEST(a_loop_times_each_lap_to_its_end_and_goes_back)
{
    App *app = open_hall();
    const Loop *loop = &app->play.run.practice.loop;
    runner_step(app, run_on, 5);
    press(app, ACTION_SET_MARK);
    runner_step(app, run_on, 18);
    press(app, ACTION_LOOP);
    static const int idles[] = {9, 2, 5};
    for (int i = 0; i < COUNT_OF(idles); i++) {
        assert_int_equal(app->play.game->run_tics, 5);
        runner_step(app, (Command){0}, idles[i]);
        while (!app->play.run.practice.must_return)
            runner_step(app, run_on, 1);
        pass_time(app, 0);
        assert_int_equal(loop->last_tics, idles[i] + 17);
    }
    assert_true(loop->laps == 3 && loop->best_tics == 19);
    app_close(app);
}

TEST(slowing_stepping_and_the_overlay_are_aids_that_a_restart_clears)
{
    App *app = open_hall();
    runner_step(app, run_on, 1);
    press(app, ACTION_FASTER);
    assert_int_equal(app->play.game->aids, 0);
    press(app, ACTION_SLOWER);
    pass_time(app, 0.41);
    assert_int_equal(app->play.game->run_tics, 15);
    press(app, ACTION_TIC_ON);
    pass_time(app, 1);
    assert_int_equal(app->play.game->run_tics, 16);
    assert_int_equal(app->play.game->aids, AID_SLOW_MOTION);
    press(app, ACTION_TIC_BACK);
    press(app, ACTION_OVERLAY);
    assert_int_equal(app->play.game->run_tics, 15);
    finish(app, 44);
    assert_int_equal(app->play.run.clock.real.pauses, 0);
    assert_replay(&app->play.run.attempt->file.path, 60,
                  AID_SLOW_MOTION | AID_REWIND | AID_OVERLAY);
    press(app, ACTION_RESTART);
    assert_true(!app->play.game->aids && !app->play.run.practice.slowness);
    app_close(app);
}

TEST(the_overlay_counts_down_a_door_and_points_to_what_is_left)
{
    home = scratch_folder();
    Path map =
        scratch_file(&home, "a.map", bytes_of_text("D = door\n#$###\n#.###\n#>D.X\n#####\n"));
    App *app = runner_open(map.text, &home);
    runner_begin(app, GOAL_LEVEL, (Setup){RULES_MODERN, 1, .step_tics = 1});
    runner_step(app, use, 1);
    const World *world = app->play.game->world;
    Overlay overlay = overlay_of(world, (Point){10500, 0});
    assert_string_equal(overlay.lines[0].value.text, "11.2 tiles a second");
    assert_string_equal(overlay.lines[5].value.text, "1 left; 1,0 at 9 o'clock");
    assert_string_equal(overlay.lines[6].value.text, "open in 64 tics");
    runner_step(app, (Command){0}, 63);
    assert_string_equal(overlay_of(world, (Point){0}).lines[6].value.text, "open in 1 tic");
    runner_step(app, (Command){0}, 1);
    assert_string_equal(overlay_of(world, (Point){0}).lines[6].value.text, "closes in 300 tics");
    app_close(app);
}

TEST(the_first_floor_of_a_longer_game_stands_as_that_floors_best)
{
    App *app = open_halls(GOAL_CAMPAIGN, (Setup){RULES_MODERN, 1, .step_tics = 1});
    finish(app, 50);
    finish(app, 30);
    Standings standings;
    Error error;
    require_ok(
        standings_open(&standings, &app->play.host, app->play.maps.set, RULES_MODERN, 0, &error),
        error);
    assert_int_equal(standings_look_up(&standings, 1, GOAL_CAMPAIGN, 1).tics[CATEGORY_ANY], 82);
    assert_int_equal(standings_look_up(&standings, 1, GOAL_LEVEL, 1).tics[CATEGORY_ANY], 51);
    assert_int_equal(standings_look_up(&standings, 1, GOAL_LEVEL, 2).tics[CATEGORY_ANY], 0);
    assert_int_equal(standings_look_up(&standings, 2, GOAL_LEVEL, 1).tics[CATEGORY_ANY], 0);
    standings_close(&standings);

    static uint32_t pixels[640 * 360];
    show_title(app);
    show_bests(app, RULES_MODERN);
    runner_draw(app, (Image){pixels, 640, 360, 640});
    assert_int_equal(screen_top(app)->menu.page.row_count, 3);
    app_close(app);
}

TEST(page_down_at_the_very_start_goes_to_the_next_floor_and_t_takes_over_there)
{
    App *app = open_halls(GOAL_CAMPAIGN, (Setup){RULES_MODERN, 1, .step_tics = 1});
    finish(app, 50);
    finish(app, 30);
    show_replay(app, app->play.run.attempt->file.path.text);
    screens_settle(app);
    Screen *top = screen_top(app);
    static const char *const keys[] = {"PageDown", "T"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        top->kind->event(app, top->state,
                         &(InputEvent){INPUT_PRESSED, .input = input_named(keys[i])}, ACTION_NONE);
    screens_settle(app);
    assert_true(app->play.game->level_number == 2 && app->play.game->run_tics == 52);
    assert_int_equal(app->play.game->aids, AID_TAKEOVER);
    app_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_is_taken_over_and_its_ending_looped_until_it_is_beaten),
        cmocka_unit_test(any_tic_of_a_campaign_can_be_taken_over_whatever_the_length_of_its_steps),
        cmocka_unit_test(rewinding_after_the_exit_leaves_the_clean_run_and_its_record),
        cmocka_unit_test(the_tally_of_a_speedrun_explains_and_can_be_left_for_the_mark),
        cmocka_unit_test(a_loop_times_each_lap_to_its_end_and_goes_back),
        cmocka_unit_test(slowing_stepping_and_the_overlay_are_aids_that_a_restart_clears),
        cmocka_unit_test(the_overlay_counts_down_a_door_and_points_to_what_is_left),
        cmocka_unit_test(the_first_floor_of_a_longer_game_stands_as_that_floors_best),
        cmocka_unit_test(page_down_at_the_very_start_goes_to_the_next_floor_and_t_takes_over_there),
    };
    return RUN_TESTS(tests);
}

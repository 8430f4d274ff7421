#include <string.h>

#include "platform/data_folder.h"
#include "play/saves.h"
#include "screens/replay_viewer.h"
#include "screens/runner.h"
#include "screens/screens.h"
#include "screens/speedrun_keys.h"
#include "store/play.h"

static Path home;

static App *open_corridors(void)
{
    Path maps = scratch_folder();
    home = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text("#########\n#>......X\n#########\n"));
    scratch_file(&maps, "2.map", bytes_of_text("#>.X\n"));
    App *app = runner_open(maps.text, &home);
    runner_begin(app, GOAL_CAMPAIGN, trial_setup(1));
    return app;
}

static void finish_level(App *app)
{
    runner_step(app, (Command){.forward = PACE_RUN}, 49);
    runner_step(app, (Command){.buttons = BUTTON_USE}, 1);
    require(scorecard_leg(&app->play.run.attempt->card)->finished);
}

static void press(App *app, Action action)
{
    speedrun_keys_act(app, input_named("V"), action);
    screens_settle(app);
}

static uint64_t picture_of(App *app)
{
    static uint32_t pixels[640 * 400];
    Image frame = {pixels, 640, 400, 640};
    runner_draw(app, frame);
    return hash_bytes((Bytes){(uint8_t *)image_row(frame, 190), (size_t)20 * 640 * sizeof *pixels});
}

TEST(a_restart_from_a_later_level_is_a_new_game_with_a_new_recording)
{
    Error error;
    App *app = open_corridors();
    const View *first_view = app->view;
    finish_level(app);
    runner_step(app, (Command){.buttons = BUTTON_FIRE}, 30);
    press(app, ACTION_REWIND);
    Path abandoned = app->play.run.attempt->file.path;
    press(app, ACTION_RESTART);

    Game *fresh = game_start(app->play.maps.set, 1, trial_setup(1), &error);
    require_ok(fresh, error);
    assert_same_game(app->play.game, fresh);
    assert_int_equal(app->play.game->aids, 0);
    assert_ptr_equal(app->view, first_view);
    finish_level(app);
    assert_string_not_equal(app->play.run.attempt->file.path.text, abandoned.text);
    assert_true(path_is_file(abandoned.text));
    game_free(fresh);
    app_close(app);
}

TEST(the_best_run_comes_back_as_a_ghost_that_is_seen_and_changes_nothing)
{
    App *app = open_corridors();
    finish_level(app);
    finish_level(app);
    World *worlds[2];
    uint64_t views[2];
    uint64_t maps[2];
    for (int haunted = 0; haunted < 2; haunted++) {
        app_change_setting(app, SETTING_GHOST, haunted);
        press(app, ACTION_RESTART);
        runner_step(app, (Command){0}, 20);
        runner_step(app, (Command){.forward = PACE_RUN}, 10);
        assert_int_equal(run_ghost(&app->play.run) != NULL, haunted);
        assert_string_equal(app->notice.text, "");
        worlds[haunted] = world_clone(app->play.game->world);
        views[haunted] = picture_of(app);
        app->map_is_open = true;
        maps[haunted] = picture_of(app);
    }
    assert_int_equal(
        app->play.run.race.ghost.gap.live_tics - app->play.run.race.ghost.gap.ghost_tics, 20);
    assert_true(views[0] != views[1] && maps[0] != maps[1]);
    assert_memory_equal(worlds[0], worlds[1], world_size(worlds[0]));
    world_free(worlds[0]);
    world_free(worlds[1]);
    app_close(app);
}

TEST(a_ghost_of_other_maps_is_said_to_be_absent)
{
    App *app = open_corridors();
    app->play.run.speedrun.ghost = source_path("tests/data/format-1/trial.ikrun");
    press(app, ACTION_RESTART);
    assert_mentions(app->notice.text, "never played this floor");
    app_close(app);
}

TEST(rewinding_lasts_while_its_key_is_held)
{
    App *app = open_corridors();
    runner_step(app, (Command){.turn = 50}, 300);
    app->controls.strengths[input_named("V")] = 1;
    press(app, ACTION_REWIND);
    int32_t tics = app->play.game->run_tics;
    assert_true(speedrun_keys_hold_play(app, 0.5));
    assert_int_equal(app->play.game->run_tics, tics - TICS_PER_SECOND);
    assert_int_equal(app->play.game->world->player.angle, 50 * (tics - TICS_PER_SECOND));
    app->controls.strengths[input_named("V")] = 0;
    assert_false(speedrun_keys_hold_play(app, 0.5));
    app_close(app);
}

// As the main loop hands a key on.
static Action tap(App *app, const char *key, Action action)
{
    InputEvent event = {INPUT_PRESSED, .input = input_named(key)};
    action = speedrun_keys_vet(app, &event, action);
    if (action == ACTION_QUICK_LOAD)
        quick_load_game(app);
    screens_settle(app);
    speedrun_keys_act(app, event.input, action);
    screens_settle(app);
    app_tick(app);
    return action;
}

TEST(no_single_tap_costs_a_long_run)
{
    static const Action costly[] = {ACTION_RESTART, ACTION_REWIND, ACTION_QUICK_LOAD,
                                    ACTION_INSPECT, ACTION_RETURN_TO_MARK};
    App *app = open_corridors();
    runner_step(app, (Command){0}, 5);
    assert_int_equal(tap(app, "R", ACTION_RESTART), ACTION_RESTART); // a short one goes at once
    finish_level(app);
    runner_step(app, (Command){0}, 50);
    tap(app, "F6", ACTION_SET_MARK);
    for (int i = 0; i < COUNT_OF(costly); i++) {
        assert_int_equal(tap(app, "R", costly[i]), ACTION_NONE);
        assert_mentions(app->notice.text, "Press R again");
    }
    app->unconfirmed.at -= 10; // and it is forgotten
    assert_int_equal(tap(app, "R", ACTION_RETURN_TO_MARK), ACTION_NONE);
    assert_true(app->play.game->run_tics == 100 && app->play.game->aids == 0);

    tap(app, "V", ACTION_REWIND);
    app->controls.strengths[input_named("V")] = 1;
    app->unconfirmed.at -= 1;
    app_tick(app);
    screens_settle(app);
    assert_int_equal(app->play.game->aids, AID_REWIND);
    tap(app, "R", ACTION_RESTART);
    tap(app, "R", ACTION_RESTART);
    assert_int_equal(app->play.game->run_tics, 0);
    app_close(app);
}

TEST(a_quick_load_stays_a_speedrun_and_a_restart_makes_it_clean)
{
    App *app = open_corridors();
    finish_level(app);
    runner_step(app, (Command){0}, 5);
    saves_quick_save(&app->play);
    tap(app, "F9", ACTION_QUICK_LOAD);
    tap(app, "F9", ACTION_QUICK_LOAD);
    assert_true(app->play.run.timed && app->play.game->aids == AID_SAVES);
    finish_level(app);
    assert_true(run_is_finished_speedrun(&app->play.run) && !app->play.run.attempt->beaten);
    tap(app, "R", ACTION_RESTART);
    assert_true(app->play.game->level_number == 1 && app->play.game->aids == 0);
    finish_level(app);
    finish_level(app);
    assert_true(app->play.run.attempt->beaten);
    app_close(app);
}

TEST(the_clock_waits_for_a_press_while_the_mouse_looks_about)
{
    App *app = open_corridors();
    Screen *play = screen_top(app);
    app->controls.pending_turn = FULL_TURN + QUARTER_TURN;
    play->kind->update(app, play->state, 0.2);
    assert_int_equal(app->play.game->run_tics, 0);
    controls_handle(&app->controls, &(InputEvent){INPUT_PRESSED, .input = input_named("W")});
    play->kind->update(app, play->state, 1.5 / TICS_PER_SECOND);
    assert_int_equal(app->play.game->run_tics, 1);
    assert_int_equal(app->play.game->world->player.angle, QUARTER_TURN);
    app_close(app);
}

TEST(a_speedrun_knows_the_bundled_maps_wherever_they_are_installed)
{
    home = scratch_folder();
    App *app = runner_open(data_path(RANGE_FILE).text, &home);
    runner_begin(app, GOAL_LEVEL, (Setup){RULES_MODERN, .step_tics = 1});
    assert_int_equal(app->play.run.attempt->origin.place, PLACE_RANGE);
    assert_int_not_equal(app->play.game->levels->playthrough, 0);
    app_close(app);
}

static void send_key(App *app, const char *name)
{
    Screen *top = screen_top(app);
    InputEvent event = {INPUT_PRESSED, .input = input_named(name)};
    require(event.input);
    top->kind->event(app, top->state, &event, ACTION_NONE);
    screens_settle(app);
}

TEST(a_replay_can_be_watched_over_a_game_with_every_control)
{
    App *app = open_corridors();
    finish_level(app);
    finish_level(app);
    show_replay(app, app->play.run.attempt->file.path.text);
    screens_settle(app);
    Screen *watch = screen_top(app);
    const ReplayViewer *viewer = *(ReplayViewer **)watch->state; // its first member
    static const struct {
        const char *key;
        int tics; // after it, and after a tenth of a second
    } moves[] = {{"H", 7},         {"Up", 21},     {"Space", 21}, {".", 22},   {"Comma", 21},
                 {"PageDown", 51}, {"Right", 100}, {"Left", 0},   {"Down", 0}, {"Pad A", 7}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        send_key(app, moves[i].key);
        watch->kind->update(app, watch->state, 0.101);
        picture_of(app);
        assert_int_equal(viewer->playback.game->run_tics, moves[i].tics);
    }
    send_key(app, "Escape");
    assert_int_equal(app->screens.count, 1);
    assert_true(run_is_finished_speedrun(&app->play.run));
    app_close(app);
}

// Under the sanitisers this watches every index that a frame takes from a saved world.
TEST(a_forged_save_that_loads_can_be_drawn)
{
    home = scratch_folder();
    App *app = runner_open(source_path("tests/data/trial").text, &home);
    runner_begin(app, GOAL_CAMPAIGN, trial_setup(1));
    Game *game = app->play.game;
    World *honest = game->world;
    Random random = {5};
    Wander bot = {.random = {2}};
    static uint32_t pixels[96 * 60];
    int drawn = 0;
    for (int trial = 0; trial < 600; trial++) {
        world_step(honest, wander_command(&bot, honest), NULL);
        World *forged = forged_world(game, &random);
        if (!forged)
            continue;
        game->world = forged;
        view_reset(app->view, forged);
        for (int frame = 0; frame < 4; frame++, drawn++) {
            Events events;
            world_step(forged, (Command){.turn = QUARTER_TURN}, &events);
            view_step(app->view, forged, &events);
            hud_step(&app->hud, forged, &events);
            app->map_is_open = frame == 3;
            runner_draw(app, (Image){pixels, 96, 60, 96});
        }
        game->world = honest;
        world_free(forged);
    }
    assert_true(drawn > 400);
    app_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restart_from_a_later_level_is_a_new_game_with_a_new_recording),
        cmocka_unit_test(the_best_run_comes_back_as_a_ghost_that_is_seen_and_changes_nothing),
        cmocka_unit_test(a_ghost_of_other_maps_is_said_to_be_absent),
        cmocka_unit_test(rewinding_lasts_while_its_key_is_held),
        cmocka_unit_test(no_single_tap_costs_a_long_run),
        cmocka_unit_test(a_quick_load_stays_a_speedrun_and_a_restart_makes_it_clean),
        cmocka_unit_test(the_clock_waits_for_a_press_while_the_mouse_looks_about),
        cmocka_unit_test(a_speedrun_knows_the_bundled_maps_wherever_they_are_installed),
        cmocka_unit_test(a_replay_can_be_watched_over_a_game_with_every_control),
        cmocka_unit_test(a_forged_save_that_loads_can_be_drawn),
    };
    return RUN_TESTS(tests);
}

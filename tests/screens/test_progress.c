// Restarting, changing the difficulty, the bests that are kept, and the size of the menus.
#include "core/text/text.h"
#include "play/saves.h"
#include "screens/driver.h"
#include "store/playback.h"
#include "support/kinds.h"

#define LIFT "####\n#>X#\n####\n"

static App *open_pack(const Path *home)
{
    Path folder = path_join(home->text, "maps/trial");
    scratch_file(&folder, "1.map", bytes_of_text("name: One\n" LIFT));
    scratch_file(&folder, "2.map", bytes_of_text("name: Two\nnext: none\n#####\n#.>X#\n#####\n"));
    scratch_file(&folder, "3.map", bytes_of_text("name: Hidden\n" LIFT));
    scratch_file(&folder, "pack.txt", bytes_of_text("title: Trial\nsecret-levels: 3\n"));
    return driver_open_maps(home, &folder);
}

static void begin(App *app, int difficulty)
{
    Error error;
    require_ok(start_new_game(app, 1, difficulty, &error), error);
    screens_settle(app);
}

static void reach_tally(App *app, int steps)
{
    driver_play(app, steps);
    driver_tap(app, "E");
    driver_play(app, 300);
    driver_settle(app);
}

static void restart_harder_by(App *app, int steps)
{
    driver_tap(app, "Escape");
    driver_choose(app, "Restart, or change difficulty");
    for (int i = 0; i < steps; i++)
        driver_tap(app, "Right");
    driver_choose(app, "Restart it");
    assert_playing(app);
}

TEST(on_the_first_floor_another_difficulty_is_a_new_game_with_no_aid)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    begin(app, 1);
    driver_play(app, 500);
    restart_harder_by(app, 2);
    const Game *game = app->play.game;
    assert_true(game->aids == 0 && game->run_tics < 500);
    assert_int_equal(game_easiest_difficulty(game), 3);
    assert_int_equal(app->play.run.attempt->map.course.difficulty, 3);
    driver_close(app);
}

TEST(a_later_restart_or_change_is_told_by_the_replay_the_save_and_the_score)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    Error error;
    begin(app, 0);
    app->play.game->world->player.inventory.health = 10;
    app->play.game->world->player.inventory.score = 500;
    reach_tally(app, 2);
    driver_choose(app, "Onward");
    restart_harder_by(app, 0);
    assert_int_equal(app->play.game->world->player.inventory.health, 100);
    restart_harder_by(app, 2);
    driver_play(app, 3);
    Game *saved = save_load(saves_slot(&app->play, SLOT_AUTO).text, app->play.maps.set, &error);
    require_ok(saved, error);
    assert_true(saved->setup.difficulty == 2 && game_easiest_difficulty(saved) == 0);
    game_free(saved);

    reach_tally(app, 2);
    const Attempt *attempt = app->play.run.attempt;
    assert_int_equal(attempt->beaten, 0);
    Playback playback;
    require_ok(playback_load(&playback, attempt->file.path.text, app->play.maps.set, &error) &&
                   playback_check(&playback, &error),
               error);
    assert_true(playback.game->state == GAME_WON && playback.mismatch_tic < 0);
    assert_int_equal(playback.game->aids, AID_RESTART | AID_DIFFICULTY);
    playback_close(&playback);

    driver_choose(app, "Onward");
    driver_choose(app, "The end");
    driver_tap(app, "Return");
    assert_page(app, "High scores");
    assert_mentions(screen_top(app)->menu.page.figures[0].value, "Squire");
    driver_close(app);
}

static int32_t best_tics(App *app, int difficulty)
{
    Progress progress;
    Error error;
    require_ok(progress_read(&progress, app->home.text, &error), error);
    LevelBest best = progress_find(&progress, progress_key(&app->play.game->level, difficulty));
    progress_free(&progress);
    return best.tics;
}

TEST(a_floor_keeps_its_best_for_each_difficulty_unless_the_game_had_an_aid)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    static const struct {
        int steps;
        uint32_t aids;
        bool is_best;
    } visits[] = {{600, 0, true}, {900, 0, false}, {2, AID_GOD, false}, {300, AID_SAVES, true}};
    int32_t best = 0;
    for (int i = 0; i < COUNT_OF(visits); i++) {
        begin(app, 2);
        app->play.game->aids = visits[i].aids;
        reach_tally(app, visits[i].steps);
        best = visits[i].is_best ? app->play.game->world->clock_tics : best;
        assert_int_equal(best_tics(app, 2), best);
        assert_int_equal(app->play.new_bests, i && visits[i].is_best ? BEST_TIME : 0);
    }
    assert_int_equal(best_tics(app, 1), 0);
    driver_close(app);
}

TEST(kills_and_time_are_each_the_best_of_any_visit)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "########\n#>X#g#g#\n########\n");
    Game *game = app->play.game;
    Error error;
    unsigned beaten = 0;
    for (int visit = 1; visit <= 2; visit++) {
        game->world->clock_tics = 100 * visit;
        game->world->found.kills = visit;
        require_ok(progress_enter(&beaten, home.text, game, &error), error);
    }
    assert_int_equal(beaten, BEST_KILLS);
    Progress progress;
    require_ok(progress_read(&progress, home.text, &error), error);
    assert_int_equal(progress.count, 1);
    assert_true(progress.list->tics == 100 && progress.list->kills == 2 &&
                progress.list->all_kills == 2);
    progress_free(&progress);

    scratch_file(&home, PROGRESS_FILE, bytes_of_text("ruined"));
    assert_false(progress_enter(&beaten, home.text, game, &error));
    assert_mentions(error.text, PROGRESS_FILE);
    driver_close(app);
}

TEST(the_speedrun_page_passes_over_a_secret_floor_that_has_not_been_found)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    driver_choose(app, "Speedrun");
    driver_choose(app, "Floor");
    driver_choose(app, "Floor");
    assert_string_equal(screen_top(app)->menu.page.rows[driver_find_row(app, "Floor")].value,
                        "1. One");
    driver_choose(app, "Bests and medals");
    assert_int_equal(screen_top(app)->menu.page.row_count, 3); // the episode, and two floors
    driver_close(app);
}

TEST(every_setting_is_on_a_page_and_no_page_has_more_than_seven_rows)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    int rows = 0;
    driver_choose(app, "Speedrun");
    driver_choose(app, "Speedrun options");
    rows += screen_top(app)->menu.page.row_count - 1; // less the runner's name
    show_options(app);
    driver_settle(app);
    int pages = screen_top(app)->menu.page.row_count;
    assert_in_range(pages, 2, 7);
    for (int page = 1; page < pages; page++) {
        driver_tap(app, "Down");
        driver_tap(app, "Return");
        assert_in_range(screen_top(app)->menu.page.row_count, 1, 7);
        rows += screen_top(app)->menu.page.row_count;
        driver_tap(app, "Escape");
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        rows -= setting_defs[setting].label && setting != SETTING_FULLSCREEN_SCALE &&
                setting != SETTING_TALL_ART;
    assert_int_equal(rows, 0);
    driver_close(app);
}

TEST(one_key_swaps_the_last_two_weapons_and_another_toggles_running)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "########\n#>r....X\n########\n");
    const Inventory *inventory = &app->play.game->world->player.inventory;
    driver_walk(app, 20);
    assert_int_equal(inventory->weapon, WEAPON("rifle"));
    const struct {
        const char *key;
        int weapon;
    } presses[] = {{"X", WEAPON("pistol")},
                   {"X", WEAPON("rifle")},
                   {"1", WEAPON("knife")},
                   {"X", WEAPON("rifle")},
                   {"X", WEAPON("knife")}};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_tap(app, presses[i].key);
        driver_play(app, 5);
        assert_int_equal(inventory->weapon, presses[i].weapon);
    }
    driver_tap(app, "CapsLock");
    assert_false(app_setting(app, SETTING_ALWAYS_RUN));
    assert_string_equal(app->hud.messages[0].text, "Always run is off");
    driver_close(app);
}

TEST(thirty_floors_are_offered_an_episode_at_a_time)
{
    Path home = scratch_folder();
    Path folder = path_join(home.text, "maps/long");
    for (int number = 1; number <= 30; number++) {
        Name name;
        text_format(name.text, sizeof name.text, "%02d.map", number);
        scratch_file(&folder, name.text, bytes_of_text("name: Floor\n" LIFT));
    }
    scratch_file(&folder, "pack.txt",
                 bytes_of_text("[episode A]\n[episode B]\nfirst-level: 11\n"
                               "[episode C]\nfirst-level: 18\n"));
    App *app = driver_open_maps(&home, &folder);
    driver_choose(app, "Choose a floor");
    const Menu *menu = &screen_top(app)->menu;
    assert_int_equal(menu->page.row_count, 1 + 10);
    driver_click_row(app, "Episode 1");
    assert_int_equal(menu->page.row_count, 1 + 7);
    driver_tap(app, "Down");
    driver_tap(app, "Right");
    driver_tap(app, "Up");
    driver_tap(app, "Up");
    driver_choose(app, "30   Floor");
    driver_choose(app, "Soldier");
    assert_int_equal(app->play.game->level_number, 30);
    driver_close(app);
}

TEST(one_press_takes_a_runner_past_a_tally_that_has_only_just_come_up)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    driver_choose(app, "Speedrun");
    driver_choose(app, "Start");
    driver_tap(app, "E");
    for (int i = 0; i < 300 && !screen_top(app)->kind->menu; i++)
        driver_play(app, 1);
    driver_play(app, TICS_PER_SECOND / 2);
    driver_tap(app, "Return");
    assert_int_equal(app->play.game->level_number, 2);
    driver_close(app);
}

TEST(an_arena_is_one_fight_that_costs_no_life_and_leaves_no_save)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, NULL);
    driver_choose(app, "Range and arenas");
    driver_choose(app, screen_top(app)->menu.page.rows[2].label);
    assert_true(app->play.maps.kind == MAPS_ARENAS && app->play.game->level_number == 2);
    int lives = app->play.game->world->player.inventory.lives;
    static const struct {
        Outcome outcome;
        const char *page, *choice;
        int next_level;
    } ends[] = {{OUTCOME_DIED, "You died", "Fight it again", 2},
                {OUTCOME_EXIT, "Arena won", "The next arena", 3}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        driver_play(app, 3);
        app->play.game->world->outcome = ends[i].outcome;
        driver_play(app, 2 * TICS_PER_SECOND);
        assert_page(app, ends[i].page);
        driver_choose(app, ends[i].choice);
        assert_int_equal(app->play.game->level_number, ends[i].next_level);
        assert_int_equal(app->play.game->world->player.inventory.lives, lives);
    }
    driver_close(app);
    assert_false(path_is_folder(path_join(home.text, "saves").text));
}

TEST(a_save_with_older_rules_retries_at_full_health_and_its_replay_is_in_sync)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, "1 = officer west\n#######\n#>..1.X\n#######\n");
    Error error;
    Setup setup = {(1 << MEND_HEALED_RETRY) - 1, 3, .step_tics = 1};
    Game *game = game_start(app->play.maps.set, 1, setup, &error);
    require_ok(game, error);
    game->entry.health = game->world->player.inventory.health = 1;
    game->aids = AID_SAVES;
    play_begin_loaded(&app->play, game, false);
    require_ok(show_play(app, &error), error);
    screens_settle(app);
    driver_play(app, 30 * TICS_PER_SECOND);
    driver_choose(app, "Try the floor again");
    assert_true(game->world->player.inventory.health == 100 && game->deaths == 1);

    driver_play(app, 2 * TICS_PER_SECOND);
    attempt_flush(app->play.run.attempt, (RealTime){0});
    Playback playback;
    require_ok(playback_load(&playback, app->play.run.attempt->file.path.text, NULL, &error) &&
                   playback_check(&playback, &error),
               error);
    assert_true(playback.mismatch_tic < 0 && playback.game->run_tics == game->run_tics);
    playback_close(&playback);
    driver_close(app);
}

static int rows_of_page(const App *app)
{
    return screen_top(app)->menu.page.row_count;
}

static App *open_episodes(const Path *home)
{
    Path folder = path_join(home->text, "maps/trial");
    scratch_file(&folder, "1.map", bytes_of_text("name: One\n" LIFT));
    scratch_file(&folder, "2.map", bytes_of_text("name: Two\n" LIFT));
    scratch_file(&folder, "pack.txt",
                 bytes_of_text("title: Trial\n[episode Alpha]\n[episode Beta]\nfirst-level: 2\n"
                               "[credits]\nSomebody\n"));
    return driver_open_maps(home, &folder);
}

TEST(the_title_the_pause_menu_and_the_speedrun_page_stay_short)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, NULL);
    assert_in_range(rows_of_page(app), 1, 9);
    driver_close(app);

    app = open_episodes(&home);
    driver_choose(app, "New game");
    driver_choose(app, "Credits");
    driver_choose(app, "Back");
    driver_tap(app, "Escape");
    driver_choose(app, "Speedrun");
    assert_in_range(rows_of_page(app), 1, 9);
    begin(app, 1);
    driver_tap(app, "Escape");
    assert_in_range(rows_of_page(app), 1, 7);
    driver_close(app);
}

TEST(the_rules_of_a_run_are_summed_up_in_their_row_and_reach_the_game)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    driver_choose(app, "Speedrun");
    driver_choose(app, "Rules");
    driver_choose(app, "Rules");
    driver_choose(app, "Seed");
    driver_tap(app, "Escape");
    assert_string_equal(screen_top(app)->menu.page.rows[driver_find_row(app, "Rules")].value,
                        "Classic, seed 8, no modifiers");
    driver_choose(app, "Start");
    assert_true(app->play.game->setup.rules == RULES_CLASSIC && app->play.game->setup.seed == 8);
    driver_close(app);
}

TEST(the_winner_of_an_episode_is_offered_the_next_and_of_the_last_none)
{
    Path home = scratch_folder();
    App *app = open_episodes(&home);
    begin(app, 1);
    reach_tally(app, 2);
    driver_choose(app, "Onward");
    assert_page(app, "Victory");
    driver_choose(app, "Onward");
    assert_string_equal(screen_top(app)->menu.page.rows[0].value, "Beta");
    driver_choose(app, "Play the next episode");
    driver_choose(app, "Soldier");
    assert_int_equal(app->play.game->level_number, 2);
    reach_tally(app, 2);
    driver_choose(app, "Onward");
    driver_choose(app, "The end");
    driver_choose(app, "The end");
    assert_page(app, "High scores");
    assert_int_equal(rows_of_page(app), 1);
    driver_close(app);
}

TEST(the_table_of_bests_opens_before_it_has_read_every_cell_and_then_comes_to_rest)
{
    Path home = scratch_folder();
    App *app = open_pack(&home);
    show_bests(app, RULES_MODERN);
    screens_settle(app);
    Screen *table = screen_top(app);
    screen_list_menu(app, table);
    int frames = 0;
    while (frames < 100 && table->kind->update(app, table->state, 0))
        frames++;
    assert_int_equal(frames, 3 * DIFFICULTY_COUNT - 1);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_first_floor_another_difficulty_is_a_new_game_with_no_aid),
        cmocka_unit_test(a_later_restart_or_change_is_told_by_the_replay_the_save_and_the_score),
        cmocka_unit_test(a_floor_keeps_its_best_for_each_difficulty_unless_the_game_had_an_aid),
        cmocka_unit_test(kills_and_time_are_each_the_best_of_any_visit),
        cmocka_unit_test(the_speedrun_page_passes_over_a_secret_floor_that_has_not_been_found),
        cmocka_unit_test(every_setting_is_on_a_page_and_no_page_has_more_than_seven_rows),
        cmocka_unit_test(one_key_swaps_the_last_two_weapons_and_another_toggles_running),
        cmocka_unit_test(thirty_floors_are_offered_an_episode_at_a_time),
        cmocka_unit_test(one_press_takes_a_runner_past_a_tally_that_has_only_just_come_up),
        cmocka_unit_test(an_arena_is_one_fight_that_costs_no_life_and_leaves_no_save),
        cmocka_unit_test(a_save_with_older_rules_retries_at_full_health_and_its_replay_is_in_sync),
        cmocka_unit_test(the_title_the_pause_menu_and_the_speedrun_page_stay_short),
        cmocka_unit_test(the_rules_of_a_run_are_summed_up_in_their_row_and_reach_the_game),
        cmocka_unit_test(the_winner_of_an_episode_is_offered_the_next_and_of_the_last_none),
        cmocka_unit_test(
            the_table_of_bests_opens_before_it_has_read_every_cell_and_then_comes_to_rest),
    };
    return RUN_TESTS(tests);
}

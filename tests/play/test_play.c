#include "play/final_score.h"
#include "play/fixture.h"
#include "store/playback.h"

static const Command walk = {.forward = PACE_RUN};

static Point position_in(const Play *play)
{
    return play->game->world->player.position;
}

TEST(the_first_game_uses_up_the_level_and_difficulty_but_not_the_seed)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    play->next_game.level = (Optional){true, 2};
    play->next_game.difficulty = (Optional){true, 0};
    fixture_new_game(fixture);
    assert_int_equal(play->start, START_NEW_GAME);
    assert_true(play->game->level_number == 2 && play->game->setup.difficulty == 0);
    uint64_t first = play->game->levels->playthrough;
    fixture_new_game(fixture);
    assert_true(play->game->level_number == 1 && play->game->setup.difficulty == 3);
    assert_int_equal(play->game->setup.seed, 7);
    assert_int_not_equal(play->game->levels->playthrough, first);
    fixture_close(fixture);
}

TEST(a_second_is_seventy_steps_at_any_frame_rate)
{
    static const int rates[] = {24, 60, 144, 1000};
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        fixture_new_game(fixture);
        for (int frame = 0; frame < rates[i]; frame++) {
            play_pass_time(&fixture->play, 1.001 / rates[i]);
            while (play_claim_step(&fixture->play))
                fixture_step(fixture, walk, 1);
        }
        assert_int_equal(fixture->play.game->run_tics, TICS_PER_SECOND);
    }
    fixture_close(fixture);
}

TEST(a_death_costs_a_life_and_the_floor_begins_again)
{
    Fixture *fixture = fixture_open("######\n#>..gX\n######\n");
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    Point start = position_in(play);
    int lives = play->game->world->player.inventory.lives;
    fixture_step(fixture, walk, 5);
    fixture_step(fixture, (Command){.turn = QUARTER_TURN, .buttons = BUTTON_FIRE}, 1);
    for (int i = 0; i < 200 && play->game->state == GAME_PLAYING; i++)
        fixture_step(fixture, (Command){0}, TICS_PER_SECOND);
    assert_int_equal(play->game->state, GAME_DIED);
    assert_true(play->steps_since_end > 0);

    fixture_go_on(fixture);
    assert_int_equal(play->start, START_AFTER_DEATH);
    assert_true(point_equals(position_in(play), start) && play->steps_since_end == 0);
    assert_int_equal(play->game->world->player.inventory.lives, lives - 1);
    saves_autosave(play);
    assert_false(path_is_file(saves_slot(play, SLOT_AUTO).text));
    fixture_close(fixture);
}

TEST(every_game_is_recorded_from_floor_to_floor)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    fixture_finish_floor(fixture, 3);
    fixture_go_on(fixture);
    assert_true(play->start == START_NEXT_LEVEL && play->game->level_number == 2);
    fixture_finish_floor(fixture, 0);
    assert_false(run_is_finished_speedrun(&play->run));

    Playback playback;
    Error error;
    require_ok(playback_load(&playback, play->run.attempt->file.path.text, NULL, &error), error);
    assert_true(playback_check(&playback, &error) && playback.card.finished);
    assert_int_equal(playback.game->run_tics, 103);
    playback_close(&playback);
    fixture_close(fixture);
}

TEST(a_quick_save_brings_back_its_moment)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    Path path;
    fixture_new_game(fixture);
    assert_false(saves_find_quick(play, &path));
    fixture_step(fixture, walk, 10);
    Point saved = position_in(play);
    uint64_t playthrough = play->game->levels->playthrough;
    saves_quick_save(play);
    assert_string_equal(fixture->message, "Quick save written");
    fixture_step(fixture, walk, 10);

    require(saves_find_quick(play, &path));
    fixture_load(fixture, path.text);
    assert_true(play->start == START_LOADED && play->game->aids == AID_SAVES);
    assert_true(point_equals(position_in(play), saved) && play->game->run_tics == 10);
    assert_int_equal(play->game->levels->playthrough, playthrough);
    fixture_close(fixture);
}

TEST(opening_a_save_leaves_the_game_in_play_as_it_was)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    saves_quick_save(play);
    Path other = saves_slot(play, SLOT_QUICK);
    fixture_new_game(fixture);
    fixture_step(fixture, walk, 4);

    OpenSave save;
    Error error;
    Path bad = scratch_file(&fixture->home, "bad.iksave", bytes_of_text("no save"));
    assert_false(saves_open(&save, play, bad.text, &error));
    assert_mentions(error.text, "bad.iksave");
    require_ok(saves_open(&save, play, other.text, &error), error);
    assert_true(save.leaves_playthrough && !save.other_maps);
    assert_int_equal(play->game->run_tics, 4);
    game_free(save.game);
    fixture_close(fixture);
}

TEST(a_new_floor_and_leaving_are_saved_but_not_in_a_speedrun)
{
    for (int timed = 0; timed < 2; timed++) {
        Fixture *fixture = fixture_open(FIRST_FLOOR);
        Play *play = &fixture->play;
        if (timed)
            fixture_speedrun(fixture, GOAL_CAMPAIGN);
        else
            fixture_new_game(fixture);
        fixture_finish_floor(fixture, 0);
        fixture_go_on(fixture);
        saves_autosave(play);
        assert_int_equal(path_is_file(saves_slot(play, SLOT_AUTO).text), !timed);
        assert_true(saves_leave(play));
        assert_false(path_is_file(saves_slot(play, SLOT_LEFT).text)); // nothing has happened since
        fixture_step(fixture, walk, 1);
        assert_true(saves_leave(play));
        play_end(play);

        Path newest;
        SaveInfo info;
        assert_int_equal(saves_find_newest(play, false, &newest, &info), !timed);
        assert_true(timed || (info.level_number == 2 && info.run_tics == 51));
        fixture_close(fixture);
    }
}

TEST(a_save_that_fails_is_reported_until_the_player_gives_it_up)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    scratch_file(&fixture->home, "saves", bytes_of_text("a file in the folder's place"));
    fixture_new_game(fixture);
    fixture_step(fixture, walk, 1);
    assert_false(saves_leave(&fixture->play));
    assert_mentions(fixture->message, "The game was not saved");
    saves_give_up(&fixture->play);
    assert_true(saves_leave(&fixture->play));
    assert_int_equal(fixture->faults--, 1);
    fixture_close(fixture);
}

static void restart(Play *play)
{
    Error error;
    require_ok(play_restart(play, &error), error);
    assert_true(play->start == START_RESTARTED && play->game->run_tics == 0);
}

TEST(only_a_faster_speedrun_takes_the_record_and_becomes_the_ghost)
{
    static const struct {
        int wait, best_before;
        bool beats;
    } runs[] = {{10, 0, true}, {20, 60, false}, {5, 60, true}, {5, 55, false}};
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture->settings.values[SETTING_GHOST] = true;
    fixture_speedrun(fixture, GOAL_LEVEL);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(play->run.attempt->before.bests[CATEGORY_ANY].tics, runs[i].best_before);
        fixture_step(fixture, (Command){0}, 2);
        assert_int_equal(run_ghost(&play->run) != NULL, runs[i].best_before > 0);
        fixture_finish_floor(fixture, runs[i].wait - 2);
        assert_true(run_is_finished_speedrun(&play->run));
        assert_int_equal(play->run.attempt->beaten != 0, runs[i].beats);
        restart(play);
    }
    fixture_close(fixture);
}

TEST(a_pause_that_play_is_told_of_is_counted)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    fixture_speedrun(fixture, GOAL_LEVEL);
    fixture_step(fixture, walk, 5);
    play_tick(&fixture->play, true, fixture->now);
    play_tick(&fixture->play, false, fixture->now += 3);
    fixture_step(fixture, walk, 5);
    assert_int_equal(fixture->play.run.clock.real.pauses, 1);
    assert_int_equal(fixture->play.run.clock.real.paused_ms, 3000);
    fixture_close(fixture);
}

TEST(a_rewind_goes_back_exactly_and_costs_the_record)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture_speedrun(fixture, GOAL_LEVEL);
    fixture_step(fixture, walk, 5);
    assert_false(play_return_to_mark(play));
    attempt_set_mark(play->run.attempt);
    Point marked = position_in(play);
    fixture_step(fixture, walk, 5);
    Point later = position_in(play);
    fixture_step(fixture, walk, 8);

    assert_true(play_rewind(play, 8) && play->start == START_REWOUND);
    assert_true(point_equals(position_in(play), later));
    assert_true(play_return_to_mark(play) && point_equals(position_in(play), marked));
    fixture_finish_floor(fixture, 0);
    assert_true(play->game->aids == AID_REWIND && !play->run.attempt->beaten);
    restart(play);
    assert_int_equal(play->game->aids, 0);
    fixture_close(fixture);
}

static bool reloads_within_a_second(Fixture *fixture, Assets *assets)
{
    bool reloaded = false;
    for (int frame = 0; frame < 60; frame++)
        reloaded |= play_reload(&fixture->play, assets, fixture->now += 1.0 / 60);
    return reloaded;
}

TEST(an_edited_map_is_picked_up_only_if_that_was_asked_for)
{
    for (int asked = 0; asked < 2; asked++) {
        Fixture *fixture = fixture_open(FIRST_FLOOR);
        Play *play = &fixture->play;
        Error error;
        Assets *assets = assets_open(source_path("assets").text, play->maps.set, &error);
        require_ok(assets, error);
        play->next_game.reload = asked;
        fixture_new_game(fixture);
        fixture_step(fixture, walk, 10);
        Point before = position_in(play);
        assert_false(reloads_within_a_second(fixture, assets));
        scratch_file(&fixture->maps, "1.map", bytes_of_text("#######\n#>....X\n#######\n"));

        assert_int_equal(reloads_within_a_second(fixture, assets), asked);
        assert_int_equal(play->start, asked ? START_MAP_EDITED : START_NEW_GAME);
        assert_int_equal(play->game->level.width, asked ? 7 : 9);
        assert_int_equal(play->game->aids, asked ? AID_RELOAD : 0);
        assert_true(point_equals(position_in(play), before));
        assets_close(assets);
        fixture_close(fixture);
    }
}

static Score best_score(const Fixture *fixture, int expected_count)
{
    static Scores scores;
    Error error;
    require_ok(scores_read(&scores, path_join(fixture->home.text, SCORES_FILE).text, &error),
               error);
    assert_int_equal(scores.count, expected_count);
    return scores.list[0];
}

static void win(Fixture *fixture)
{
    fixture_new_game(fixture);
    fixture_finish_floor(fixture, 0);
    fixture_go_on(fixture);
    fixture_finish_floor(fixture, 0);
    require(fixture->play.game->state == GAME_WON);
}

TEST(leaving_a_game_that_is_won_keeps_its_score_once)
{
    Fixture *fixture = fixture_open("#>$.....X\n");
    win(fixture);
    fixture->play.game->aids |= AID_INSPECT;
    assert_true(saves_leave(&fixture->play) && saves_leave(&fixture->play));
    Score score = best_score(fixture, 1);
    assert_string_equal(score.player.text, NAMELESS);
    assert_int_equal(score.points, fixture->play.game->world->player.inventory.score);
    fixture_close(fixture);
}

TEST(damaged_scores_and_bests_are_set_aside_and_new_ones_are_kept)
{
    Fixture *fixture = fixture_open("#>$.....X\n");
    scratch_file(&fixture->home, SCORES_FILE, bytes_of_text("ruined"));
    scratch_file(&fixture->home, PROGRESS_FILE, bytes_of_text("ruined"));
    win(fixture);
    saves_leave(&fixture->play);
    assert_int_equal(fixture->faults, 2);
    fixture->faults = 0;
    assert_true(best_score(fixture, 1).won);
    assert_true(path_is_file(path_join(fixture->home.text, SCORES_FILE ".damaged").text));
    assert_true(path_is_file(path_join(fixture->home.text, PROGRESS_FILE ".damaged").text));
    Progress progress;
    Error error;
    require_ok(progress_read(&progress, fixture->home.text, &error), error);
    assert_int_equal(progress.count, 2);
    progress_free(&progress);
    fixture_close(fixture);
}

TEST(a_save_remembers_what_a_finished_floor_had_none_of)
{
    Fixture *fixture = fixture_open("#>$.....X\n");
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    fixture_finish_floor(fixture, 0);
    fixture_go_on(fixture);
    saves_quick_save(play);
    fixture_load(fixture, saves_slot(play, SLOT_QUICK).text);
    assert_int_equal(play->game->results[1].lacks, LACKS_KILLS | LACKS_SECRETS);
    fixture_close(fixture);
}

TEST(a_second_quick_load_is_of_the_same_save_as_the_first)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    saves_quick_save(play);
    Path ours = saves_slot(play, SLOT_QUICK);
    fixture_finish_floor(fixture, 0);
    fixture_go_on(fixture);
    saves_autosave(play); // on another floor, so loading the quick save branches
    fixture_new_game(fixture);
    saves_quick_save(play);

    Path found;
    fixture_load(fixture, ours.text);
    require(saves_find_quick(play, &found));
    assert_string_equal(found.text, ours.text);
    fixture_close(fixture);
}

TEST(practice_on_a_games_quick_save_does_not_write_over_it)
{
    Fixture *fixture = fixture_open(FIRST_FLOOR);
    Play *play = &fixture->play;
    fixture_new_game(fixture);
    saves_quick_save(play);
    Path theirs = saves_slot(play, SLOT_QUICK);
    fixture_speedrun(fixture, GOAL_CAMPAIGN);
    OpenSave save;
    Error error;
    require_ok(saves_open(&save, play, theirs.text, &error), error);
    saves_resume(play, &save, true);
    assert_string_not_equal(saves_slot(play, SLOT_QUICK).text, theirs.text);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_game_uses_up_the_level_and_difficulty_but_not_the_seed),
        cmocka_unit_test(a_second_is_seventy_steps_at_any_frame_rate),
        cmocka_unit_test(a_death_costs_a_life_and_the_floor_begins_again),
        cmocka_unit_test(every_game_is_recorded_from_floor_to_floor),
        cmocka_unit_test(a_quick_save_brings_back_its_moment),
        cmocka_unit_test(opening_a_save_leaves_the_game_in_play_as_it_was),
        cmocka_unit_test(a_new_floor_and_leaving_are_saved_but_not_in_a_speedrun),
        cmocka_unit_test(a_save_that_fails_is_reported_until_the_player_gives_it_up),
        cmocka_unit_test(only_a_faster_speedrun_takes_the_record_and_becomes_the_ghost),
        cmocka_unit_test(a_pause_that_play_is_told_of_is_counted),
        cmocka_unit_test(a_rewind_goes_back_exactly_and_costs_the_record),
        cmocka_unit_test(an_edited_map_is_picked_up_only_if_that_was_asked_for),
        cmocka_unit_test(leaving_a_game_that_is_won_keeps_its_score_once),
        cmocka_unit_test(damaged_scores_and_bests_are_set_aside_and_new_ones_are_kept),
        cmocka_unit_test(a_save_remembers_what_a_finished_floor_had_none_of),
        cmocka_unit_test(a_second_quick_load_is_of_the_same_save_as_the_first),
        cmocka_unit_test(practice_on_a_games_quick_save_does_not_write_over_it),
    };
    return RUN_TESTS(tests);
}

// What is made of finished runs: the leaderboard, the history, comparisons and medals.
#include <string.h>

#include "game/run_text.h"
#include "store/comparison.h"
#include "store/leaderboard.h"
#include "store/medals.h"
#include "store/routes.h"

static const TrustedMaps no_maps;

static Bytes recording(const Track *track)
{
    return buffer_bytes(&track->attempt->recorder.out.bytes);
}

static void enter(Leaderboard *all, const char *name, Bytes file, const TrustedMaps *maps)
{
    Verification found;
    Error error;
    verification_run(&found, file, maps);
    require_ok(leaderboard_add(all, name, &found, &error), error);
    playback_close(&found.playback);
}

// The any% boards as "a b | c", in the order of their fastest files' names.
static void assert_boards(Leaderboard *all, const char *expected)
{
    Error error;
    Buffer text = {0};
    require_ok(leaderboard_rank(all, &error), error);
    for (int letter = 'a'; letter <= 'z'; letter++) {
        for (const Board *board = all->boards; board < all->boards + all->board_count; board++) {
            if (board->category != CATEGORY_ANY || board->runs[0]->file[0] != letter)
                continue;
            buffer_print(&text, "%s", text.size ? " |" : "");
            for (int i = 0; i < board->count; i++)
                buffer_print(&text, "%s%s", text.size ? " " : "", board->runs[i]->file);
        }
    }
    assert_string_equal((char *)text.data, expected);
    buffer_free(&text);
    leaderboard_free(all);
}

// With only the levels that it played, as the first release recorded; and it claims any course.
static Buffer bare_recording(const Track *track, const Course *claimed)
{
    const Timeline *timeline = &track->attempt->timeline;
    Error error;
    Recorder recorder;
    Game *game = game_start(track->set, 1, track->game->setup, &error);
    require_ok(game && recorder_start_on(&recorder, game, (RunLabel){.course = claimed}, &error),
               error);
    for (int i = 0; i < timeline->count; i++) {
        require(ready_to_step(game));
        game_step(game, timeline->commands[i], NULL);
        require_ok(recorder_step(&recorder, game, timeline->commands[i], &error), error);
    }
    recorder_close(&recorder, game);
    game_free(game);
    return recorder.out.bytes;
}

TEST(routes_of_one_course_meet_and_a_forged_secret_floor_meets_none)
{
    Path folder;
    Path forged_folder;
    Track track = track_on(secret_route, &folder);
    Track forger = track_on((const char *[]){secret_route[0], secret_route[1], secret_route[2],
                                             "name: Secret\nnext: 3\n#>X###\n", NULL},
                            &forged_folder);
    for (int has_maps = 0; has_maps < 2; has_maps++) {
        TrustedMaps maps = {.given = has_maps ? track.set : NULL};
        Leaderboard all = {0};
        RUN(&track, GOAL_CAMPAIGN, 10, 10, 10);
        enter(&all, "a", recording(&track), &maps);
        RUN(&track, GOAL_CAMPAIGN, -10, 10, 10, 10);
        enter(&all, "b", recording(&track), &maps);
        RUN(&track, GOAL_CAMPAIGN, 20, 20, 20);
        Buffer bare = bare_recording(&track, NULL);
        enter(&all, "c", buffer_bytes(&bare), &maps);
        RUN(&forger, GOAL_CAMPAIGN, -2, 2, 2);
        Buffer forged = bare_recording(&forger, &track.attempt->map.course);
        enter(&all, "d", buffer_bytes(&forged), &maps);
        assert_boards(&all, has_maps ? "a b c | d" : "a b | c | d");
        buffer_free(&bare);
        buffer_free(&forged);
    }
    track_close(&forger);
    track_close(&track);
}

TEST(a_carried_weapon_that_a_later_floor_retunes_makes_other_maps)
{
    static const char *const seconds[] = {ONE_EXIT, "[weapon shotgun]\ndamage: x9\n" ONE_EXIT,
                                          "[item statue]\nlike: pillar\n" ONE_EXIT};
    Leaderboard all = {0};
    Path bundled_folder;
    Track bundled =
        track_on((const char *[]){"S = shotgun\nS>X\n", ONE_EXIT, NULL}, &bundled_folder);
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        Path folder;
        Track track = track_on((const char *[]){"S = shotgun\nS>X\n", seconds[i], NULL}, &folder);
        RUN(&track, GOAL_CAMPAIGN, 5 + i, 5);
        enter(&all, (char[]){(char)('a' + i), '\0'}, recording(&track), &no_maps);

        Verification found;
        verification_run(&found, recording(&track),
                         &(TrustedMaps){.bundled[PLACE_CAMPAIGN] = bundled.set});
        assert_int_equal(found.place, i == 1 ? PLACE_UNKNOWN : PLACE_CAMPAIGN);
        playback_close(&found.playback);
        track_close(&track);
    }
    track_close(&bundled);
    assert_boards(&all, "a c | b");
}

TEST(exits_difficulties_rules_and_controls_each_part_the_boards)
{
    static const Setup setups[] = {{RULES_MODERN, 1, .step_tics = 1},
                                   {RULES_MODERN, 1, .step_tics = 1, .seed = 9},
                                   {RULES_MODERN, 2, .step_tics = 1},
                                   {RULES_MODERN >> 1, 1, .step_tics = 1},
                                   {RULES_MODERN, 1, .step_tics = 4}};
    Path folder;
    Track track = track_on((const char *[]){TWO_EXITS, NULL}, &folder);
    Leaderboard all = {0};
    for (int i = 0; i < COUNT_OF(setups); i++) {
        track_begin(&track, GOAL_LEVEL, setups[i]);
        track_leave(&track, 5);
        enter(&all, (char[]){(char)('a' + i), '\0'}, recording(&track), &no_maps);
    }
    RUN(&track, GOAL_LEVEL, -5);
    enter(&all, "f", recording(&track), &no_maps);
    track_begin(&track, GOAL_LEVEL, setups[0]);
    track_play(&track, (Command){.forward = PACE_LIMIT}, 1);
    track_leave(&track, 2);
    enter(&all, "g", recording(&track), &no_maps);
    assert_boards(&all, "a b | c | d | e | f | g");
    track_close(&track);
}

TEST(copies_aids_damage_and_unfinished_runs_are_rejected_with_their_reasons)
{
    Track track = track_open();
    Leaderboard all = {0};
    Error error;
    track.seconds = 100;
    track_run_campaign(&track, 1, 1);
    enter(&all, "stolen", recording(&track), &no_maps); // the same inputs, with a later date
    track.seconds = 0;
    track_run_campaign(&track, 1, 1);
    enter(&all, "original", recording(&track), &no_maps);
    enter(&all, "cut", (Bytes){recording(&track).data, recording(&track).size - 5}, &no_maps);
    require(attempt_rewind(track.attempt, track.game, 10));
    track_finish_level(&track, 0);
    enter(&all, "rewound", recording(&track), &no_maps);
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));
    track_finish_level(&track, 0);
    enter(&all, "half", recording(&track), &no_maps);
    require_ok(leaderboard_rank(&all, &error), error);
    assert_string_equal(all.runs[0].why, "it is a duplicate of original");
    assert_null(all.runs[1].why);
    assert_mentions(all.runs[2].why, "cut short");
    assert_string_equal(all.runs[3].why, "it had an aid: rewind");
    assert_mentions(all.runs[4].why, "did not finish");
    assert_int_equal(all.rejected_count, 4);
    leaderboard_free(&all);
    track_close(&track);
}

TEST(whatever_a_file_says_stays_text_on_the_page)
{
    Path folder;
    Track track =
        track_on((const char *[]){"name: </h2><script>a</script>\n" ONE_EXIT, NULL}, &folder);
    Error error;
    require_ok(track.game = game_start(track.set, 1, trial_setup(4), &error), error);
    RunLabel label = {GOAL_LEVEL, .runner = "<img src=x onerror=\"b\">&amp;"};
    require_ok(track.attempt = attempt_start(track.game, label, NULL, track.home.text, &error),
               error);
    track_leave(&track, 5);
    Leaderboard all = {0};
    Buffer page = {0};
    enter(&all, "<script>c\x1B\xFF", recording(&track), &no_maps);
    enter(&all, "<img d>", recording(&track), &no_maps);
    require_ok(leaderboard_rank(&all, &error), error);
    leaderboard_write_page(&page, &all);
    const char *text = (char *)page.data;
    assert_mentions(text, "&lt;img src=x onerror=&quot;b&quot;&gt;&amp;amp;");
    assert_true(!strstr(text, "<script") && !strstr(text, "<img") && !strpbrk(text, "\x1B\xFF"));
    buffer_free(&page);
    leaderboard_free(&all);
    track_close(&track);
}

TEST(the_history_has_every_clean_attempt_and_outlasts_a_torn_line)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_CAMPAIGN, 10, 10, 10);
    Path files = path_join(track.home.text, "history");
    Listing names;
    FileStatus status;
    Error error;
    require_ok(folder_list(&names, files.text, &error), error);
    Path path = path_join(files.text, names.names[0]);
    listing_free(&names);
    require(file_status(&status, path.text));
    require_ok(file_append(path.text, status.size, bytes_of_text("\n17 0 3 1  1 2 3 0 1"), &error),
               error);
    RUN(&track, GOAL_CAMPAIGN, 7);
    RUN(&track, GOAL_CAMPAIGN, 5);
    track_play(&track, (Command){0}, 4);
    require(attempt_rewind(track.attempt, track.game, 1));
    track_leave(&track, 2);
    track_leave(&track, 2);
    RUN(&track, GOAL_CAMPAIGN, -3, 3, 3, 3);

    static const int expected[][3] = {{30, true, 3}, {7, false, 1}, {9, false, 1}, {12, true, 4}};
    History history = history_load(track.home.text, &track.attempt->records);
    require(history.count == COUNT_OF(expected));
    for (int i = 0; i < history.count; i++) {
        assert_int_equal(history.attempts[i].tics, expected[i][0]);
        assert_int_equal(history_counts(&history, &history.attempts[i], CATEGORY_ANY),
                         expected[i][1]);
        assert_int_equal(history.attempts[i].split_count, expected[i][2]);
    }
    history_free(&history);

    require_ok(file_remove(path.text, &error), error);
    history = history_load(track.home.text, &track.attempt->records);
    assert_true(history.count == 1 && history.attempts[0].tics == 12);
    history_free(&history);
    track_close(&track);
}

#define LONG_HALL "#>............................................................X\n"

// Runs the hall, and stands still for a while after so many tics.
static Ghost dawdle(Track *track, int after, int tics)
{
    Ghost ghost;
    Error error;
    track_begin(track, GOAL_LEVEL, trial_setup(4));
    track_play(track, (Command){.forward = PACE_RUN}, after);
    track_play(track, (Command){0}, tics);
    track_play(track, (Command){.forward = PACE_RUN}, 380 - after);
    track_leave(track, 2);
    require_ok(ghost_load(&ghost, recording(track), NULL, &error), error);
    return ghost;
}

TEST(a_comparison_finds_where_each_run_stood_still)
{
    Path folder;
    Track track = track_on((const char *[]){LONG_HALL, NULL}, &folder);
    Ghost first = dawdle(&track, 50, 100);
    Ghost second = dawdle(&track, 350, 30);
    Comparison comparison;
    Error error;
    require_ok(comparison_make(&comparison, &first, &second, &error), error);
    const Passage *passages = comparison.levels[0].passages;
    require(comparison.count == 1 && comparison.levels[0].passage_count == 2);
    assert_true(passages[0].lost == 100 && passages[0].from <= 50 && passages[0].to >= 150);
    assert_true(passages[1].lost == -30 && passages[1].from <= 450 && passages[1].to >= 450);
    assert_int_equal(comparison.gaps[COMPARISON_POINTS - 1], 70);
    comparison_free(&comparison);

    require_ok(comparison_make(&comparison, &first, &first, &error), error);
    assert_int_equal(comparison.levels[0].passage_count, 0);
    comparison_free(&comparison);
    second.card.legs[0].course_hash.layout++;
    assert_false(comparison_make(&comparison, &first, &second, &error));
    comparison_free(&comparison);
    ghost_free(&first);
    ghost_free(&second);
    track_close(&track);
}

TEST(a_medal_is_for_its_course_alone_and_its_ghost_keeps_to_the_run)
{
    Path folder;
    Track track = track_on((const char *[]){LONG_HALL, NULL}, &folder);
    Ghost ghosts[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = dawdle(&track, 9, 63), dawdle(&track, 99, 31), dawdle(&track, 1, 0)};
    Course course = track.attempt->records.course;
    Path path = path_join(track.home.text, "medals");
    ChunkWriter out = chunks_begin(&medals_kind);
    Medals medals;
    Error error;
    medals_write_set(&out, &course, ghosts);
    require_ok(chunks_store(&out, path.text, &error) && medals_read(&medals, path.text, &error),
               error);
    const MedalSet *set = medals_find(&medals, &course);
    require(set);
    assert_int_equal(medal_earned(set, course.end, 382), MEDAL_GOLD);
    assert_int_equal(medal_earned(set, course.end, 383), MEDAL_SILVER);
    assert_int_equal(medal_earned(set, course.end, 446), MEDAL_NONE);
    assert_int_equal(medal_earned(set, (LevelExit){0, OUTCOME_SECRET_EXIT}, 1), MEDAL_NONE);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        Ghost ghost;
        require_ok(medal_ghost(&ghost, set, medal, track.attempt->card.legs, &error), error);
        require(ghost.pose_count == ghosts[medal].pose_count);
        for (int i = 0; i < ghost.pose_count; i++)
            assert_true(point_distance(ghost.poses[i].position, ghosts[medal].poses[i].position) <
                        TILE_UNITS / 4);
        ghost_free(&ghost);
        ghost_free(&ghosts[medal]);
    }
    write_maps(&folder, (const char *[]){"#>.X\n", NULL});
    track_use_maps(&track, &folder);
    track_begin(&track, GOAL_LEVEL, trial_setup(4));
    assert_null(medals_find(&medals, &track.attempt->map.course));
    medals_free(&medals);
    track_close(&track);
}

TEST(a_missed_category_says_why_until_that_is_rewound)
{
    Track track = track_open();
    track_begin(&track, GOAL_CAMPAIGN, trial_setup(4));
    track_play(&track, (Command){0}, 70);
    track_play(&track, (Command){.buttons = BUTTON_FIRE}, 30);
    assert_mentions(miss_text(&track.attempt->card, CATEGORY_BLADE).text,
                    "fired the pistol at 0:01.");
    require(attempt_rewind(track.attempt, track.game, 40));
    assert_string_equal(miss_text(&track.attempt->card, CATEGORY_BLADE).text, "");
    track_finish_level(&track, 0);
    track_finish_level(&track, 0);
    assert_string_equal(miss_text(&track.attempt->card, CATEGORY_EVERYTHING).text,
                        "left 1 kill on floor 1");
    track_close(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_of_one_course_meet_and_a_forged_secret_floor_meets_none),
        cmocka_unit_test(a_carried_weapon_that_a_later_floor_retunes_makes_other_maps),
        cmocka_unit_test(exits_difficulties_rules_and_controls_each_part_the_boards),
        cmocka_unit_test(copies_aids_damage_and_unfinished_runs_are_rejected_with_their_reasons),
        cmocka_unit_test(whatever_a_file_says_stays_text_on_the_page),
        cmocka_unit_test(the_history_has_every_clean_attempt_and_outlasts_a_torn_line),
        cmocka_unit_test(a_comparison_finds_where_each_run_stood_still),
        cmocka_unit_test(a_medal_is_for_its_course_alone_and_its_ghost_keeps_to_the_run),
        cmocka_unit_test(a_missed_category_says_why_until_that_is_rewound),
    };
    return RUN_TESTS(tests);
}

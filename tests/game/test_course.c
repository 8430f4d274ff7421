// What makes a new course, and what does not.
#include <string.h>

#include "store/routes.h"

static CourseMap map;

static uint64_t content_of(const char *const *maps, int first, RunGoal goal)
{
    Error error;
    Path folder;
    Track track = track_on(maps, &folder);
    track.game = game_start(track.set, first, (Setup){RULES_MODERN, 1, .step_tics = 1}, &error);
    require_ok(track.game, error);
    course_map_of(&map, track.game, goal);
    track_close(&track);
    return map.course.content;
}

#define LAST "next: none\n" ONE_EXIT
#define WIND "wind: 0.9 north\n"
#define LAUNCHER "#>NX\n"

TEST(a_course_is_its_own_levels_and_the_ways_between_them)
{
    static const struct {
        const char *why;
        const char *before[4], *after[4];
        bool same;
    } edits[] = {
        {"an unrelated level", {ONE_EXIT, LAST}, {ONE_EXIT, LAST, "#>.X\n"}, true},
        {"a level after a boss",
         {ONE_EXIT, "t = tyrant\n#>t#\n"},
         {ONE_EXIT, "t = tyrant\n#>t#\n", ONE_EXIT},
         true},
        {"a link that no exit takes",
         {ONE_EXIT, LAST, ONE_EXIT},
         {"secret-next: 3\n" ONE_EXIT, LAST, "#>.X\n"},
         true},
        {"par and lamps",
         {ONE_EXIT, ONE_EXIT},
         {"par: 9\n1,0 = lantern\n" ONE_EXIT, ONE_EXIT},
         true},
        {"one obstacle for another", {"#>X.\n3,0 = pillar\n"}, {"#>X.\n3,0 = throne\n"}, true},
        {"a bell for an obstacle", {"#>X.\n3,0 = pillar\n"}, {"#>X.\n3,0 = alarm-bell\n"}, false},
        {"a pillar that can be crushed",
         {"#>X.\n3,0 = pillar\n"},
         {"#>X.\n3,0 = great-pillar\n"},
         false},
        {"what shields a boss",
         {"#>X..\n3,0 = crucible\n4,0 = pouring-founder\n"},
         {"#>X..\n3,0 = throne\n4,0 = pouring-founder\n"},
         false},
        {"wind with nothing to blow", {ONE_EXIT, ONE_EXIT}, {ONE_EXIT, WIND ONE_EXIT}, true},
        {"wind before the launcher", {ONE_EXIT, LAUNCHER}, {WIND ONE_EXIT, LAUNCHER}, true},
        {"wind on a carried launcher",
         {LAUNCHER, ONE_EXIT, ONE_EXIT},
         {LAUNCHER, ONE_EXIT, WIND ONE_EXIT},
         false},
        {"a level at the end", {ONE_EXIT, ONE_EXIT}, {ONE_EXIT, ONE_EXIT, ONE_EXIT}, false},
        {"a secret level's edit",
         {"secret-next: 3\n" TWO_EXITS, LAST, LAST},
         {"secret-next: 3\n" TWO_EXITS, LAST, "#>.X\n"},
         false},
        {"a short cut",
         {TWO_EXITS, ONE_EXIT, LAST},
         {"secret-next: 3\n" TWO_EXITS, ONE_EXIT, LAST},
         false},
    };
    for (int i = 0; i < COUNT_OF(edits); i++)
        if ((content_of(edits[i].before, 1, GOAL_CAMPAIGN) ==
             content_of(edits[i].after, 1, GOAL_CAMPAIGN)) != edits[i].same)
            fail_msg("wrong for %s", edits[i].why);
}

TEST(one_level_is_the_same_course_wherever_it_lies)
{
    uint64_t alone = content_of((const char *[]){WIND ONE_EXIT, NULL}, 1, GOAL_CAMPAIGN);
    assert_int_equal(map.course.goal, GOAL_LEVEL);
    const char *const three[] = {LAUNCHER, ONE_EXIT, ONE_EXIT, NULL};
    assert_int_equal(content_of(three, 2, GOAL_LEVEL), alone);
    assert_int_equal(content_of(three, 3, GOAL_CAMPAIGN), alone);
    assert_int_not_equal(content_of(three, 2, GOAL_CAMPAIGN), alone);
}

TEST(a_campaign_that_never_ends_has_a_course)
{
    content_of((const char *[]){LAUNCHER, "next: 1\n" ONE_EXIT, ONE_EXIT, NULL}, 1, GOAL_CAMPAIGN);
    assert_true(map.levels[2].ballistic && !map.levels[3].reached && map.end_count == 1);
}

TEST(the_last_level_counts_after_two_of_the_largest_size)
{
    Buffer huge = {0};
    buffer_print(&huge, ONE_EXIT);
    for (int y = 2; y < LEVEL_MAX_SIDE; y++)
        buffer_print(&huge, "#\n");
    memset(buffer_extend(&huge, LEVEL_MAX_SIDE), '#', LEVEL_MAX_SIDE);
    const char *text = (const char *)huge.data;
    assert_int_not_equal(
        content_of((const char *[]){text, text, ONE_EXIT, NULL}, 1, GOAL_CAMPAIGN),
        content_of((const char *[]){text, text, "#>.X\n", NULL}, 1, GOAL_CAMPAIGN));
    buffer_free(&huge);
}

TEST(a_replay_plays_the_wind_that_it_carries_after_the_map_has_been_edited)
{
    Path folder;
    Error error;
    Track track = track_on((const char *[]){LAUNCHER, WIND ",,,,,,,,\n,>,,,,,,\n", NULL}, &folder);
    track_run(&track, GOAL_CAMPAIGN, (const int[]){0});
    track_play(&track, (Command){.forward = 70}, 20);
    track_leave(&track, 3);
    track_play(&track, (Command){0}, 30);
    track_play(&track, (Command){.buttons = BUTTON_FIRE}, 2 * RECORDER_BATCH);
    require(track.game->level_number == 2 && track.game->world->ballistic);
    Point wind = track.game->level.atmosphere.wind;
    Path replay = track.attempt->file.path;

    scratch_file(&folder, "2.map", bytes_of_text("wind: 3 south\n,,,,,,,,\n,>,,,,,,\n"));
    track_use_maps(&track, &folder);
    Playback playback;
    require_ok(playback_load(&playback, replay.text, track.set, &error), error);
    require_ok(playback_check(&playback, &error), error);
    assert_int_equal(playback.game->level.atmosphere.wind.y, wind.y);
    assert_false(playback_is_of_set(&playback, track.set));
    playback_close(&playback);
    track_close(&track);
}

TEST(each_exit_has_its_own_record_and_the_last_one_taken_is_raced)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_LEVEL, 20);
    RUN(&track, GOAL_LEVEL, -30);
    assert_true(track.attempt->beaten && track.attempt->before.bests[CATEGORY_ANY].tics == 0);
    RUN(&track, GOAL_LEVEL, -10);
    assert_int_equal(track.attempt->before.bests[CATEGORY_ANY].tics, 30);

    track_run(&track, GOAL_LEVEL, (const int[]){0});
    const Records *before = &track.attempt->before;
    assert_true(before->bests[CATEGORY_ANY].tics == 10 && before->attempts == 2);
    track_leave(&track, 15);
    assert_true(track.attempt->beaten);
    assert_true(before->bests[CATEGORY_ANY].tics == 20 && before->attempts == 1);
    track_close(&track);
}

TEST(a_campaign_has_one_record_for_all_routes_but_a_best_segment_for_each_exit)
{
    Path folder;
    Track track = track_on(secret_route, &folder);
    RUN(&track, GOAL_CAMPAIGN, 50, 40, 30);
    RUN(&track, GOAL_CAMPAIGN, -5, 90, 35, 30);
    const Best *best = &track.attempt->records.bests[CATEGORY_ANY];
    assert_true(best->tics == 120 && !track.attempt->beaten);
    assert_int_equal(best_gold_tics(best, 0), 50);
    assert_int_equal(best_possible_tics(best), 50 + 35 + 30);
    static const int splits_to_beat[] = {-1, -1, 1, 2};
    for (int leg = 0; leg < COUNT_OF(splits_to_beat); leg++)
        assert_int_equal(best_split_index(best, &track.attempt->card, leg), splits_to_beat[leg]);
    track_close(&track);
}

TEST(a_run_of_more_levels_than_splits_still_ends_on_its_own_time)
{
    static Leg legs[RECORDS_MOST_SPLITS + 5];
    static Records records;
    for (int i = 0; i < COUNT_OF(legs); i++)
        legs[i] = (Leg){i + 1, .start_tics = 10 * i, .end_tics = 10 * i + 10, .exit = OUTCOME_EXIT,
                        .open_categories = 1};
    Scorecard card = {GOAL_CAMPAIGN, legs, COUNT_OF(legs), 1, .finished = true};
    records_add_run(&records, &card, (RealTime){0}, 0, "");
    const Best *best = &records.bests[CATEGORY_ANY];
    assert_int_equal(best->splits[best->split_count - 1].tics, best->tics);
    assert_int_equal(best_possible_tics(best), best->tics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_is_its_own_levels_and_the_ways_between_them),
        cmocka_unit_test(one_level_is_the_same_course_wherever_it_lies),
        cmocka_unit_test(a_campaign_that_never_ends_has_a_course),
        cmocka_unit_test(the_last_level_counts_after_two_of_the_largest_size),
        cmocka_unit_test(a_replay_plays_the_wind_that_it_carries_after_the_map_has_been_edited),
        cmocka_unit_test(each_exit_has_its_own_record_and_the_last_one_taken_is_raced),
        cmocka_unit_test(a_campaign_has_one_record_for_all_routes_but_a_best_segment_for_each_exit),
        cmocka_unit_test(a_run_of_more_levels_than_splits_still_ends_on_its_own_time),
    };
    return RUN_TESTS(tests);
}

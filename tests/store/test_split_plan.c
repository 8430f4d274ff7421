// Which of LiveSplit's segments each level of a run is given to.
#include <string.h>

#include "core/text/text.h"
#include "store/routes.h"
#include "store/split_plan.h"

#define HEADING "maps, any%, difficulty 1, modern\n"

// Runs the route, and spells out what is sent: a digit for a split after that many skips, '.' for
// nothing, and 'x' for a reset. `open` is what the server says, or NULL if it says nothing.
static void assert_sent(Track *track, RunGoal goal, const char *open, const int *tics,
                        const char *expected)
{
    static SplitPlan plan;
    OpenSplits splits = {.count = open ? -1 : 0};
    for (const char *at = open; at && *at; at++) {
        buffer_u8(&splits.lines, (uint8_t)*at);
        splits.count += *at == '\n';
    }
    track_run(track, goal, (const int[]){0});
    const Attempt *attempt = track->attempt;
    split_plan_make(&plan, &splits, track->home.text, &attempt->map, &attempt->before,
                    CATEGORY_ANY);
    char sent[16] = "";
    for (int i = 0; tics[i] && !strchr(sent, 'x'); i++) {
        track_leave(track, tics[i]);
        int skipped = split_plan_follow(&plan, &attempt->card);
        sent[i] = "x.0123"[skipped - SPLIT_GIVE_UP];
    }
    assert_string_equal(sent, expected);
    buffer_free(&splits.lines);
}

static const int direct[] = {50, 50, 50, 0};
static const int by_secret[] = {-10, 10, 10, 10, 0};

TEST(levels_go_to_the_segments_of_their_own_names_and_exits)
{
    static const char *const usual = HEADING "Alpha\nBravo\nCharlie\n";
    static const char *const secret = HEADING "Alpha (secret exit)\nSecret\nBravo\nCharlie\n";
    Path folder;
    Track track = track_on(secret_route, &folder);
    assert_sent(&track, GOAL_CAMPAIGN, usual, direct, "000");
    assert_sent(&track, GOAL_CAMPAIGN, usual, by_secret, "..10");
    assert_sent(&track, GOAL_CAMPAIGN, secret, by_secret, "0000");
    assert_sent(&track, GOAL_CAMPAIGN, secret, direct, ".20");
    track_close(&track);
}

TEST(the_splits_of_another_course_get_no_time)
{
    static const char *const others[] = {
        "maps, any%, difficulty 3, modern\nAlpha\nBravo\nCharlie\n",
        HEADING "Bravo\nCharlie\n",
        "Mine\n1\n2\n",
    };
    Path folder;
    Track track = track_on(secret_route, &folder);
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_sent(&track, GOAL_CAMPAIGN, others[i], direct, "x");
    assert_sent(&track, GOAL_CAMPAIGN, "Mine\n1\n2\n3\n", direct, "000");
    assert_sent(&track, GOAL_LEVEL, HEADING "Alpha\nBravo\nCharlie\n", (const int[]){9, 0}, "x");
    assert_sent(&track, GOAL_LEVEL, "Mine\nAlpha\nBravo\n", (const int[]){9, 0}, "x");
    assert_sent(&track, GOAL_LEVEL, "Mine\nAlpha\n", (const int[]){-9, 0}, "x");
    track_close(&track);
}

TEST(a_run_that_has_left_the_category_of_the_splits_gets_no_time)
{
    Path folder;
    Track track = track_on((const char *[]){ONE_EXIT, "#>X$#\n", NULL}, &folder);
    assert_sent(&track, GOAL_CAMPAIGN, "maps, 100%, difficulty 1, modern\n1\n2\n",
                (const int[]){9, 9, 0}, "0x");
    track_close(&track);
}

TEST(a_silent_server_is_taken_to_hold_the_last_export_even_after_a_best_by_another_route)
{
    Error error;
    Path folder;
    Path first;
    Path second;
    Track track = track_on(secret_route, &folder);
    assert_sent(&track, GOAL_CAMPAIGN, NULL, direct, "000");
    require_ok(splits_export(&first, track.home.text, &track.attempt->records, 0, &error), error);
    assert_sent(&track, GOAL_CAMPAIGN, NULL, by_secret, "..10");
    assert_true(track.attempt->beaten);
    assert_sent(&track, GOAL_CAMPAIGN, NULL, by_secret, "..10");

    require_ok(splits_export(&first, track.home.text, &track.attempt->records, 0, &error), error);
    assert_sent(&track, GOAL_CAMPAIGN, NULL, by_secret, "0000");
    require_ok(splits_export(&second, track.home.text, &track.attempt->records, 0, &error), error);
    assert_string_not_equal(first.text, second.text); // LiveSplit may have added to the first
    track_close(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_go_to_the_segments_of_their_own_names_and_exits),
        cmocka_unit_test(the_splits_of_another_course_get_no_time),
        cmocka_unit_test(a_run_that_has_left_the_category_of_the_splits_gets_no_time),
        cmocka_unit_test(
            a_silent_server_is_taken_to_hold_the_last_export_even_after_a_best_by_another_route),
    };
    return RUN_TESTS(tests);
}

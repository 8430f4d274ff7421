// Verdicts that turn on blasts, rounds and enemies, each held against the real simulation.
#include "levels.h"

#include "check/check.h"
#include "check/explore.h"
#include "check/follow.h"

enum { DIFFICULTY = 1 }; // the easiest on which blasts do their full harm

static bool play_finishes(const Level *level, const Prospects *prospects)
{
    Error error;
    Route route;
    Random random = {1};
    Setup setup = {.rules = RULES_MODERN, .difficulty = DIFFICULTY, .step_tics = 1};
    for (int i = 0; i < level->thing_count; i++) // fights are taken to be survivable
        setup.god_mode |= thing_can_be_killed(&level->things[i]);
    World *world = world_create(level, setup, inventory_of_new_game(content_base()), &error);
    require_ok(world &&
                   route_find(&route, level, DIFFICULTY, setup.rules, &prospects->start, &error),
               error);
    bool finishes =
        route.count > 0 ? follow_route(world, &route) : explore_finishes(world, &random, 40);
    route_free(&route);
    world_free(world);
    return finishes;
}

// `words` are those of the error, or of the reason for not knowing.
static void assert_verdict(const char *map, Verdict verdict, const char *words)
{
    Level level = level_from_text(map);
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
    report_finish(&report);
    const Prospects *prospects = &report.prospects[DIFFICULTY];
    if (prospects->finishes != verdict)
        fail_msg("the verdict is %d, and not %d, on\n%s", prospects->finishes, verdict, map);
    if (verdict != VERDICT_UNKNOWN && play_finishes(&level, prospects) != (verdict == VERDICT_YES))
        fail_msg("play disagrees on\n%s", map);
    if (verdict != VERDICT_YES)
        assert_mentions(verdict == VERDICT_NO ? report.problems[0].text : prospects->reason, words);
    report_free(&report);
    level_free(&level);
}

TEST(a_blast_reaches_as_far_as_it_does_in_play)
{
    assert_verdict("##########\n#>...K.Z.X\n##########", VERDICT_YES, NULL);
    assert_verdict("###########\n#>...K..Z.X\n###########", VERDICT_NO, "no explosive");
}

TEST(kegs_set_each_other_off)
{
    assert_verdict("###########\n#>...|K.K##\n#.######K##\n#.......Z.X\n###########", VERDICT_YES,
                   NULL);
    assert_verdict("###########\n#>...|K#K##\n#.######K##\n#.......Z.X\n###########", VERDICT_NO,
                   "no explosive");
}

TEST(each_wall_takes_a_round)
{
    assert_verdict("####################\n#>J...Z...Z...Z....X\n####################", VERDICT_YES,
                   NULL);
    assert_verdict("####################\n#>J...Z...Z...Z...ZX\n####################", VERDICT_NO,
                   "run dry");
    assert_verdict("####################\n#>J...Z...Z.j.Z...ZX\n####################", VERDICT_YES,
                   NULL);
}

TEST(a_shot_may_go_through_an_open_door)
{
    assert_verdict("##########\n#>...DKZ.X\n##########", VERDICT_YES, NULL);
}

TEST(a_dummy_stops_a_pushwall_until_it_is_killed)
{
    assert_verdict("#########\n#>..SU..#\n####.####\n####X####", VERDICT_NO, "dummy behind it");
    assert_verdict("#########\n#>..S...#\n####.####\n####X####", VERDICT_YES, NULL);
    assert_verdict("#########\n#.....###\n#>###.###\n#...SU..#\n####.####\n####X####", VERDICT_YES,
                   NULL);
}

TEST(a_boss_behind_bars_takes_rounds_enough)
{
    assert_verdict("x = surgeon\n########\n#>.||.x#\n########", VERDICT_NO, "rounds at hand");
    assert_verdict("x = surgeon\n############\n#>0000.||.x#\n############", VERDICT_YES, NULL);
}

TEST(what_cannot_be_settled_has_a_reason)
{
    assert_verdict("#######\n#>KKK.X\n#KKKK##\n#######", VERDICT_UNKNOWN,
                   "leaves the player alive");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_reaches_as_far_as_it_does_in_play),
        cmocka_unit_test(kegs_set_each_other_off),
        cmocka_unit_test(each_wall_takes_a_round),
        cmocka_unit_test(a_shot_may_go_through_an_open_door),
        cmocka_unit_test(a_dummy_stops_a_pushwall_until_it_is_killed),
        cmocka_unit_test(a_boss_behind_bars_takes_rounds_enough),
        cmocka_unit_test(what_cannot_be_settled_has_a_reason),
    };
    return RUN_TESTS(tests);
}

// Verdicts that turn on blasts, rounds and enemies, each held against the real simulation.
#include "levels.h"

#include "check/verdicts.h"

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

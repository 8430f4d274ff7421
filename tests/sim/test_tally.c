// The bonus of a victory, and the ending's means.
#include "support/support.h"

#include "game/tally.h"

TEST(a_victory_pays_the_flat_bonus_under_the_modern_rules)
{
    World world = {.outcome = OUTCOME_VICTORY, .clock_tics = 70};
    Progression progression = {.par_seconds = 90};
    assert_int_equal(tally_level(&world, &progression).bonus, 0);
    assert_false(tally_pays_bonus(&world));
    world.rules = 1U << MEND_VICTORY_BONUS;
    assert_int_equal(tally_level(&world, &progression).bonus, 15000);
    assert_true(tally_pays_bonus(&world));
}

static LevelResult result_of(Tally found, Tally total)
{
    World world = {.outcome = OUTCOME_EXIT, .clock_tics = 1, .found = found, .total = total};
    return tally_level(&world, &(Progression){0});
}

TEST(a_level_with_nothing_to_count_is_left_out_of_the_mean)
{
    const LevelResult results[] = {result_of((Tally){0}, (Tally){0}),
                                   result_of((Tally){4, 0, 1}, (Tally){4, 0, 2}),
                                   result_of((Tally){3, 0, 0}, (Tally){3, 0, 0})};
    Summary summary = tally_summary(results, COUNT_OF(results), 0);
    assert_int_equal(summary.levels, 3);
    assert_int_equal(summary.ratios.kills, 100);
    assert_int_equal(summary.ratios.treasure, 50);
    assert_int_equal(summary.lacks, LACKS_SECRETS);

    summary = tally_summary(results, COUNT_OF(results), 8); // five were never played
    assert_int_equal(summary.ratios.kills, 200 / 7);
    assert_int_equal(summary.lacks, LACKS_SECRETS);
    assert_int_equal(tally_summary(results, 1, 0).lacks,
                     LACKS_KILLS | LACKS_SECRETS | LACKS_TREASURE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_victory_pays_the_flat_bonus_under_the_modern_rules),
        cmocka_unit_test(a_level_with_nothing_to_count_is_left_out_of_the_mean),
    };
    return RUN_TESTS(tests);
}

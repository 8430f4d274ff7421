// What the campaign promises on every floor.
#include "bot/bot_run.h"
#include "support/support.h"

enum { FLOORS = 28, MOST_SEEDS = 4 };

static LevelSet *open_campaign(void)
{
    Error error;
    LevelSet *set = level_set_open(source_path("maps/campaign").text, &error);
    require_ok(set, error);
    assert_true(level_set_has(set, FLOORS) && !level_set_after(set, FLOORS));
    return set;
}

TEST(each_floor_can_be_won_from_a_pistol_start_and_is_fuller_on_harder_difficulties)
{
    LevelSet *set = open_campaign();
    for (int number = 1; number <= FLOORS; number++) {
        int enemies_before = 0;
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            BotRunReport report = {0};
            Error error;
            for (int seed = 0; seed < MOST_SEEDS && !report.finished; seed++) {
                BotRun run = {number, difficulty, seed, GOAL_LEVEL, MANNER_DIRECT};
                require_ok(bot_run_play(&report, NULL, set, run, &error), error);
            }
            if (!report.finished)
                fail_msg("the bot cannot win floor %d on difficulty %d", number, difficulty);
            assert_true(report.floors[0].total.kills > enemies_before);
            assert_true(report.floors[0].total.secrets >= 2);
            enemies_before = report.floors[0].total.kills;
        }
    }
    level_set_close(set);
}

TEST(the_example_of_triggers_is_won_directly_and_in_full_on_every_difficulty)
{
    enum { SEEDS = 16 }; // the last fight is a hard one
    Error error;
    LevelSet *set = level_set_open(source_path("maps/examples/triggers.map").text, &error);
    require_ok(set, error);
    for (int game = 0; game < 2 * DIFFICULTY_COUNT; game++) {
        BotRunReport report = {0};
        BotRun run = {1, game / 2, 0, GOAL_LEVEL, game % 2 ? MANNER_THOROUGH : MANNER_DIRECT};
        for (; run.seed < SEEDS && !report.finished; run.seed++)
            require_ok(bot_run_play(&report, NULL, set, run, &error), error);
        assert_true(report.finished);
        if (run.manner == MANNER_THOROUGH)
            assert_memory_equal(&report.floors[0].found, &report.floors[0].total, sizeof(Tally));
    }
    level_set_close(set);
}

// With an argument, it runs only the tests whose names match that pattern.
int main(int count, char **arguments)
{
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_triggers_is_won_directly_and_in_full_on_every_difficulty),
        cmocka_unit_test(
            each_floor_can_be_won_from_a_pistol_start_and_is_fuller_on_harder_difficulties),
    };
    return RUN_TESTS(tests);
}

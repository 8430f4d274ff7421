// What only a whole set shows: what is carried from level to level, and where the exits lead.
#include "levels.h"

#include <string.h>

#include "check/check.h"
#include "core/text/text.h"

#define PLAIN "####\n#>.X\n####\n"
#define WITH_LAUNCHER "#####\n#>J.X\n#####\n"
#define ONE_WALL "#########\n#>....Z.X\n#########\n"
#define TWO_WALLS "#############\n#>....Z...Z.X\n#############\n"

enum { MOST_LEVELS = 4 };

typedef struct {
    const char *map;
    Verdict verdict;
    const char *words; // of its first problem; NULL if it has none
} Case;

static void assert_campaign(const Case cases[MOST_LEVELS])
{
    Path folder = scratch_folder();
    for (int i = 0; i < MOST_LEVELS && cases[i].map; i++) {
        char name[16];
        text_format(name, sizeof name, "%d.map", i + 1);
        scratch_file(&folder, name, (Bytes){(const uint8_t *)cases[i].map, strlen(cases[i].map)});
    }
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    Campaign *campaign = campaign_open(set, RULES_MODERN, &error);
    require_ok(campaign, error);
    for (int i = 0; i < MOST_LEVELS && cases[i].map; i++) {
        CheckedLevel checked;
        require_ok(check_next_level(&checked, campaign, i + 1, NULL, &error), error);
        const char *first = checked.report.problem_count ? checked.report.problems[0].text : "";
        if (cases[i].words)
            assert_mentions(first, cases[i].words);
        else
            assert_string_equal(first, "");
        assert_int_equal(checked.report.finishes, cases[i].verdict);
        checked_level_free(&checked);
    }
    campaign_close(campaign);
    level_set_close(set);
}

TEST(a_launcher_is_carried_on_with_the_rounds_that_are_left)
{
    assert_campaign((Case[MOST_LEVELS]){{WITH_LAUNCHER, VERDICT_YES, NULL},
                                        {TWO_WALLS, VERDICT_YES, "from a pistol start"},
                                        {ONE_WALL, VERDICT_YES, "from a pistol start"},
                                        {ONE_WALL, VERDICT_NO, "run dry"}});
}

TEST(nothing_is_carried_that_could_not_be_had)
{
    assert_campaign((Case[MOST_LEVELS]){{"######\n#J#>.X\n######\n", VERDICT_YES, NULL},
                                        {ONE_WALL, VERDICT_NO, "no explosive"},
                                        {WITH_LAUNCHER, VERDICT_YES, NULL}});
}

TEST(a_secret_exit_that_is_cut_off_is_named_with_its_level)
{
    assert_campaign((Case[MOST_LEVELS]){
        {"secret-next: 3\n######\nY.#>.X\n######\n", VERDICT_YES, "secret exit cannot be reached"},
        {"next: none\n" PLAIN, VERDICT_YES, NULL},
        {PLAIN, VERDICT_YES, "level 3 cannot be reached"}});
}

TEST(a_ring_of_levels_never_ends)
{
    assert_campaign((Case[MOST_LEVELS]){{PLAIN, VERDICT_YES, NULL},
                                        {"next: 1\n" PLAIN, VERDICT_YES, "never ends"},
                                        {PLAIN, VERDICT_YES, "level 3 cannot be reached"}});
}

TEST(a_link_back_is_no_ring_if_another_exit_leads_on)
{
    assert_campaign(
        (Case[MOST_LEVELS]){{PLAIN, VERDICT_YES, NULL},
                            {"next: 1\nsecret-next: 3\n####\nY>.X\n####\n", VERDICT_YES, NULL},
                            {"next: none\n" PLAIN, VERDICT_YES, NULL}});
}

TEST(a_victory_ends_the_campaign_unless_its_level_names_the_next)
{
    assert_campaign((Case[MOST_LEVELS]){{"next: 2\n####\n#>V#\n####\n", VERDICT_YES, NULL},
                                        {"####\n#>V#\n####\n", VERDICT_YES, NULL},
                                        {PLAIN, VERDICT_YES, "victory on level 2 ends"}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_launcher_is_carried_on_with_the_rounds_that_are_left),
        cmocka_unit_test(nothing_is_carried_that_could_not_be_had),
        cmocka_unit_test(a_secret_exit_that_is_cut_off_is_named_with_its_level),
        cmocka_unit_test(a_ring_of_levels_never_ends),
        cmocka_unit_test(a_link_back_is_no_ring_if_another_exit_leads_on),
        cmocka_unit_test(a_victory_ends_the_campaign_unless_its_level_names_the_next),
    };
    return RUN_TESTS(tests);
}

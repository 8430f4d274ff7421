// Scripted levels: verdicts held against play, what is said of each mistake, and both verdicts and
// traps held against a search of every step.
#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/every_step.h"
#include "check/route.h"
#include "check/verdicts.h"

#define TARGET "[enemy target]\nlike: guard\nspeed: 0\nattack: none\nhealth: 8\n\n"
#define HALL "###########\n#>........X\n###########\n"
#define GATE HALL "6,1 = door barred, named gate\n"
#define ROOMS "###########\n#>..#.....#\n#...D.....X\n#...#.....#\n###########\n"
#define APART "###########\n#>..#.....#\n#...#.....X\n#...#.....#\n###########\n"
#define FAR_GATE                                                                                   \
    "############################\n#>.........................X\n############################"     \
    "\n25,1 = door barred, named gate\n1,0 = switch, when used open gate, when used close gate "   \
    "after "
#define ARENA                                                                                      \
    "############\n#>.D.....#.#\n####.....D.X\n############\n3,1 = door, named in\n9,2 = door "    \
    "barred, named out\n8,1 = guard, named wave, absent\n0,0 = when all wave killed open in, "     \
    "when all wave killed open out\n"

static Report check_text(const char *text)
{
    Level level = level_from_text(text);
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
    report_finish(&report);
    level_free(&level);
    return report;
}

static const Problem *find_problem(const Report *report, const char *words)
{
    for (int i = 0; i < report->problem_count; i++)
        if (strstr(report->problems[i].text, words))
            return &report->problems[i];
    return NULL;
}

TEST(each_event_and_action_has_a_route_that_plays)
{
    static const char *const maps[] = {
        GATE "2,0 = switch, when used open gate",
        GATE "3,1 = when entered open gate after 2 seconds",
        GATE "3,1 = chest, when taken remove gate",
        GATE "0,0 = when started open gate after 1 second",
        GATE
        "2,0 = switch, named bells\n4,2 = switch, named bells\n0,0 = when all bells used open gate",
        TARGET GATE "4,1 = target, when killed open gate",
        TARGET GATE "4,1 = target, when hurt below 50% open gate",
        TARGET GATE
        "2,0 = switch, when used spawn t\n5,1 = target, named t, absent, when killed open gate",
        TARGET APART "4,1 = grate\n6,1 = target, when killed remove w\n4,3 = wall, named w",
        HALL "6,1 = door gold\n2,0 = switch, when used spawn k\n4,1 = gold-key, named k, absent",
        HALL "6,1 = pillar, named p\n3,1 = when entered remove p",
        HALL "6,1 = door gold, named gate\n2,0 = switch, when used open gate",
        HALL "6,1 = wall\n5,0 = switch, when used end",
        HALL "4,1..6,1 = hurts 100, named lava\n2,0 = switch, when used turn-off lava",
        HALL "4,1..6,1 = hurts 10",
        APART "3,3 = when entered teleport far\n6,1 = named far",
        APART "3,3 = named near, when entered teleport far\n6,1 = named far, when entered teleport "
              "near\n8,3 = gold-key\n1,3 = door gold\n10,2 = wall\n1,4 = exit",
        APART "4,1 = cracked\n1,3 = when entered spawn n\n2,3 = rocket-launcher, named n, absent",
        APART "4,1 = pushwall\n7,0 = switch, when used open gate\n9,2 = door barred, named "
              "gate\n9,1 = wall\n9,3 = wall",
        FAR_GATE "4 seconds",
        "[enemy guard]\nspeed: 0\n\n" ARENA
        "5,1..5,2 = when entered close in, when entered spawn wave",
    };
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_verdict(maps[i], VERDICT_YES, NULL);
}

TEST(what_stops_a_finish_is_named)
{
    static const char *const cases[][2] = {
        {GATE "8,0 = switch, when used open gate",
         "\"gate\", waits for the switch at 8,0, which lies behind it"},
        {GATE, "this barred door waits for a trigger, and has none"},
        {GATE "2,0 = switch, named bells\n8,2 = switch, named bells\n0,0 = when all bells used "
              "open gate",
         "the switch at 8,2, which lies behind it"},
        {GATE "3,1 = chest, absent, when taken open gate", "the chest at 3,1, which is absent"},
        {GATE "4,1 = door gold\n5,0 = switch, when used open gate", "needs the gold key"},
        {HALL "6,1 = door, named gate\n3,1 = when entered close gate",
         "shut by the trigger at 3,1"},
        {HALL "3,1 = when entered teleport back\n2,1 = named back",
         "no way of playing gets past here"},
        {HALL "6,1 = wall\n10,1 = wall\n8,0 = switch, when used end",
         "the switch at 8,0, which is walled off"},
        {FAR_GATE "0.5 seconds", "allow more time"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_verdict(cases[i][0], VERDICT_NO, cases[i][1]);
}

TEST(what_cannot_be_proved_has_its_reason)
{
    static const char *const cases[][2] = {
        {FAR_GATE "2 seconds", "may or may not be time"},
        {HALL "3,1..8,1 = hurts 60", "may or may not be survived"},
        {GATE "3,1 = first-aid, when taken open gate", "left lying"},
        {APART "3,3 = when entered teleport far\n4,2 = wall, named far", "not free"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_verdict(cases[i][0], VERDICT_UNKNOWN, cases[i][1]);
}

TEST(mistakes_that_leave_a_way_are_warnings)
{
    static const struct {
        const char *map;
        Point tile;
        const char *words;
    } cases[] = {
        {ROOMS "4,2 = door, named gate\n2,0 = switch, when used open gaet",
         {2, 0},
         "nothing is named \"gaet\" (the nearest name is \"gate\")"},
        {ROOMS "2,2 = chest, named box\n2,0 = switch, when used open box", {2, 0}, "is a door"},
        {ROOMS "2,2 = chest, when killed say \"Hi\"", {2, 2}, "can never fire"},
        {ROOMS "0,0 = switch, when used say \"Hi\"", {0, 0}, "can never fire"},
        {ROOMS "2,2 = guard, absent", {2, 2}, "never spawned, as no trigger spawns it"},
        {ROOMS "2,2 = guard, absent, named g\n0,0 = switch, when used spawn g",
         {2, 2},
         "no trigger that would spawn it can fire"},
        {ROOMS "2,2 = chest, named c\n4,2 = door barred, named gate\n3,1 = wall\n2,0 = switch, "
               "when used open gate\n8,1 = chest, named far\n6,1..6,3 = when entered remove far",
         {8, 1},
         "is removed"},
        {APART "3,3 = when entered teleport far\n6,1 = named far\n1,3 = gold-key\n9,2 = door "
               "gold\n9,1 = wall\n9,3 = wall",
         {3, 3},
         "finished from 6,1 after these steps: step onto 3,3, without the gold key"},
        {FAR_GATE "4 seconds", {1, 0}, "use the switch at 1,0, wait at"},
        {ARENA "4,1..4,2 = when entered close in, when entered spawn wave",
         {4, 1},
         "from the doorway at 3,1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Report report = check_text(cases[i].map);
        const Problem *problem = find_problem(&report, cases[i].words);
        if (!problem || !point_equals(problem->tile, cases[i].tile) ||
            report.finishes != VERDICT_YES)
            fail_msg("no \"%s\" on\n%s\nbut: %s", cases[i].words, cases[i].map,
                     report.problems ? report.problems[0].text : "");
        assert_int_equal(report_count(&report, SEVERITY_ERROR), 0);
        report_free(&report);
    }
}

TEST(a_sound_script_has_no_problems_and_counts_what_is_absent)
{
    static const char *const maps[] = {
        ARENA "5,1..5,2 = when entered close in, when entered spawn wave\n7,1 = dog, named wave, "
              "absent, uncounted",
        ROOMS "7,2 = guard, absent, named help\n2,0 = switch, when used spawn help after 3 seconds",
        APART "3,3 = named near, when entered teleport far\n6,1 = named far, when entered teleport "
              "near\n2,2 = guard",
        ROOMS "4,2 = door barred, named gate\n7,2 = guard\n5,0 = switch, when used open gate every "
              "time\n2,0 = switch, when used open gate every time, when used close gate after 3 "
              "seconds every time",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Report report = check_text(maps[i]);
        if (report.problem_count > 0)
            fail_msg("%s\non\n%s", report.problems[0].text, maps[i]);
        assert_int_equal(report.prospects[0].total[GOAL_KILLS], 1);
        assert_int_equal(report.prospects[0].all[GOAL_KILLS], VERDICT_YES);
        report_free(&report);
    }
}

// Each cell off the corridor is an arena of its own, or a vault with a timed gate.
static Buffer many_cells(int count)
{
    Buffer text = {0};
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x <= 2 * count; x++)
            buffer_u8(&text, x == 1 && y == 1                                              ? '>'
                             : y % 7 == 0 || x % (2 * count) == 0 || (y > 1 && x % 2 == 0) ? '#'
                                                                                           : '.');
        buffer_u8(&text, '\n');
    }
    buffer_print(&text, "%d,1 = exit\n", 2 * count);
    for (int i = 0, x = 1; i < count; i++, x += 2) {
        buffer_print(&text, "%d,2 = door%s, named d%d\n", x, i % 2 ? " barred" : "", i);
        if (i % 2)
            buffer_print(
                &text,
                "%d,0 = switch, when used open d%d every time, when used close d%d after 5 seconds "
                "every time\n%d,4 = chest\n%d,7 = switch, when used open d%d every time\n",
                x, i, i, x, x, i);
        else
            buffer_print(&text,
                         "%d,4 = when entered close d%d, when entered spawn g%d\n%d,6 = dog, "
                         "absent, named g%d, when killed open d%d\n",
                         x, i, i, x, i, i);
    }
    return text;
}

TEST(independent_triggers_do_not_multiply_the_search)
{
    Buffer text = many_cells(40);
    buffer_print(&text, "0,0 = chest\n"); // so that it must show that no run gets everything
    Report report = check_text((char *)text.data);
    assert_null(find_problem(&report, "cut short"));
    assert_null(find_problem(&report, "trap"));
    assert_int_equal(report.prospects[0].all[GOAL_KILLS], VERDICT_YES);
    assert_int_equal(report.prospects[0].most[GOAL_TREASURE], 20);
    assert_int_equal(report.prospects[0].all[GOAL_TREASURE], VERDICT_NO);
    report_free(&report);
    buffer_free(&text);
}

typedef struct {
    int verdicts[3];
    int with_traps, with_tricky_traps, wrong;
    long states;
} Counts;

// The checker can stab across a corner, which the model of steps counts as a trick.
static bool fights_from_afar(const Level *level)
{
    Route route;
    Error error;
    Loadout start = loadout_of_new_game(level->content);
    require_ok(route_find(&route, level, 0, RULES_MODERN, &start, &error), error);
    bool does = false;
    for (int i = 0; i < route.move_count; i++)
        does |= route.moves[i].is_remote;
    route_free(&route);
    return does;
}

static const char *find_disagreement(const Level *level, const Report *report,
                                     const StepSearch *steps)
{
    const Prospects *prospects = &report->prospects[0];
    const Problem *trap = find_problem(report, "this is a trap");
    if (steps->finishes && prospects->finishes != VERDICT_YES)
        return "plain steps finish";
    if (!steps->finishes_by_tricks && prospects->finishes != VERDICT_NO)
        return "nothing finishes";
    if (!steps->finishes)
        return prospects->finishes == VERDICT_YES && !fights_from_afar(level)
                   ? "no plain steps finish"
                   : NULL;
    if (prospects->most[GOAL_KILLS] < steps->most_kills ||
        prospects->most[GOAL_TREASURE] < steps->most_treasure)
        return "plain steps find more";
    if (steps->has_sure_trap && !trap)
        return "there is a trap";
    for (; trap && trap < report->problems + report->problem_count; trap++) {
        const char *place = strstr(trap->text, "finished from ");
        char *end;
        long x = place ? strtol(place + strlen("finished from "), &end, 10) : 0;
        if (place && !steps->is_trap[strtol(end + 1, NULL, 10)][x] &&
            !strstr(trap->text, "kill the"))
            return "that is no trap";
    }
    return NULL;
}

static void try_seed(int seed, Counts *counts)
{
    Random random = {(uint64_t)seed};
    Buffer text = random_gated_map(&random, SCRIPT_PLAIN);
    Level level = level_from_text((char *)text.data);
    Report report = check_text((char *)text.data);
    StepSearch steps = search_every_step(&level);
    const char *disagreement = find_disagreement(&level, &report, &steps);
    bool has_trap = find_problem(&report, "this is a trap");
    counts->verdicts[report.prospects[0].finishes]++;
    counts->with_traps += has_trap;
    counts->with_tricky_traps += steps.finishes && steps.has_trap && !has_trap;
    counts->states += steps.states;
    if (disagreement) {
        printf("seed %d: %s\n%s", seed, disagreement, (char *)text.data);
        counts->wrong++;
    }
    report_free(&report);
    level_free(&level);
    buffer_free(&text);
}

TEST(a_search_of_every_step_agrees_on_exits_and_traps)
{
    const char *asked = getenv("IRONKEEP_STEPPED_MAPS");
    int maps = asked ? (int)strtol(asked, NULL, 10) : 100;
    Counts counts = {0};
    for (int seed = 0; seed < maps; seed++)
        try_seed(seed, &counts);
    print_message("%d maps, %ld states: %d yes (%d with a trap, and %d more with one that a trick "
                  "may escape), %d no, %d not known\n",
                  maps, counts.states, counts.verdicts[VERDICT_YES], counts.with_traps,
                  counts.with_tricky_traps, counts.verdicts[VERDICT_NO],
                  counts.verdicts[VERDICT_UNKNOWN]);
    assert_int_equal(counts.wrong, 0);
    assert_true(counts.with_traps > maps / 10 && counts.verdicts[VERDICT_NO] > maps / 10);
    assert_true(counts.verdicts[VERDICT_UNKNOWN] <= maps / 20);
}

// With an argument, it runs only the tests whose names match that pattern.
int main(int count, char **arguments)
{
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_and_action_has_a_route_that_plays),
        cmocka_unit_test(what_stops_a_finish_is_named),
        cmocka_unit_test(what_cannot_be_proved_has_its_reason),
        cmocka_unit_test(mistakes_that_leave_a_way_are_warnings),
        cmocka_unit_test(a_sound_script_has_no_problems_and_counts_what_is_absent),
        cmocka_unit_test(independent_triggers_do_not_multiply_the_search),
        cmocka_unit_test(a_search_of_every_step_agrees_on_exits_and_traps)};
    return RUN_TESTS(tests);
}

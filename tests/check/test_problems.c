// Each mistake that the checker knows, on the smallest map that shows it.
#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "check/route.h"
#include "content/content.h"
#include "sim/odds.h"
#include "support/kinds.h"

static Report check_text(const char *text, Rules rules)
{
    Level level = level_from_text(text);
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, rules, &error), error);
    report_finish(&report);
    level_free(&level);
    return report;
}

typedef struct {
    const char *map;
    Point tile;
    const char *words;
} Case;

static void assert_found(const Case *cases, int count, Severity severity, Rules rules)
{
    for (const Case *item = cases; item < cases + count; item++) {
        Report report = check_text(item->map, rules);
        int matches = 0;
        for (const Problem *problem = report.problems;
             problem && problem < report.problems + report.problem_count; problem++)
            matches += problem->severity == severity && point_equals(problem->tile, item->tile) &&
                       strstr(problem->text, item->words);
        if (matches == 0)
            fail_msg("no \"%s\" on\n%s\nbut: %s", item->words, item->map,
                     report.problems ? report.problems[0].text : "");
        assert_int_equal(report.finishes, severity == SEVERITY_ERROR ? VERDICT_NO : VERDICT_YES);
        assert_int_equal(report_count(&report, SEVERITY_ERROR), severity == SEVERITY_ERROR);
        report_free(&report);
    }
}

TEST(what_stops_a_finish_is_an_error_with_its_cause)
{
    static const Case cases[] = {
        {"#.X", {-1, -1}, "no start"},
        {"#>#", {-1, -1}, "no exit"},
        {"#>X\n1,0 = barrel", {1, 0}, "inside this barrel"},
        {">.#.X", {4, 0}, "walls cut it off"},
        {">#\n#.\n#X", {1, 2}, "only at a corner"},
        {">.L.X", {2, 0}, "the map has none"},
        {">.LkX", {3, 0}, "behind its own locked door at 2,0"},
        {"qL>Qk.X", {4, 0}, "the other key's locked door"},
        {"k#>L.X", {0, 0}, "walled off"},
        {"kO>L.X", {1, 0}, "needs the gold key at 0,0, which cannot be reached: this pillar"},
        {"W|>L.X", {1, 0}, "this grate blocks"},
        {">Z.X\nZ = door sealed", {1, 0}, "sealed"},
        {">SB.X", {1, 0}, "no room to slide"},
        {">SZ..\n##..X\nZ = guard deaf", {1, 0}, "no room to slide"},
        {">S...X", {3, 0}, "comes to rest here"},
        {">KL.X\nK = gold-key difficulty 0-2", {2, 0}, "(difficulty 3)"},
        {"######\n>.Z.NX\n######", {2, 1}, "no explosive"},
        {"######\n>nZ..X\n######", {2, 1}, "no explosive"},
        {"######\n>.ZK.X\n######", {2, 1}, "no explosive"},
        {"######\n>K#..X\n##Z.##\n######", {5, 1}, "walls cut it off"},
        {"#########\n#>JZZZZjX\n#########", {6, 1}, "run dry"},
        {">NZ.X", {4, 0}, "walls cut it off"},
        {"#>X\n1,0 = powder-keg", {1, 0}, "inside this powder-keg"},
    };
    assert_found(cases, COUNT_OF(cases), SEVERITY_ERROR, RULES_MODERN);
    static const Case classic[] = {
        {"######\n#>SD##\n#...#X\n######", {5, 2}, "walls cut it off"},
        {">\nX", {0, 1}, "east or west"},
        {">X\n#D\n1,1 = door east-west", {1, 0}, "beside a door"},
    };
    assert_found(classic, COUNT_OF(classic), SEVERITY_ERROR, RULES_CLASSIC);
}

TEST(oddities_are_warnings)
{
    static const Case cases[] = {
        {"###\n.>X\n###", {0, 1}, "border is open"},
        {">..X\n1,0..2,0 = area none", {1, 0}, "floor code is missing"},
        {">..X\n0,0 = area 1\n2,0 = area 2", {1, 0}, "areas 1 and 2"},
        {"...\n>DX\n.##", {1, 1}, "no frame on its north"},
        {"#>X\n0,0 = chest", {0, 0}, "inside a wall"},
        {"D>X\n0,0 = barrel", {0, 0}, "doorway"},
        {"g>X\n0,0 = dog", {0, 0}, "shares its tile"},
        {"Q>X", {0, 0}, "needs the silver key"},
        {"#..p>X\n3,0 = turn west", {1, 0}, "leaves its route here"},
        {">P#X\nP = guard east patrol\n[layer]\n..V", {1, 0}, "walked through"},
        {"g#>X", {0, 0}, "100% kills"},
        {"$#>X", {0, 0}, "chest cannot be reached"},
        {"$.S>X", {0, 0}, "buried"},
        {"#S>X", {1, 0}, "no room to slide"},
        {"s>X\ns = pushable", {0, 0}, "no wall on its marker"},
        {"g.S>X", {0, 0}, "in the way of the pushwall"},
        {">SZ...\n......X\nZ = guard deaf", {2, 0}, "in the way of the pushwall"},
        {"U.S>X", {0, 0}, "dummy stands in the way"},
        {"W>X", {-1, -1}, "too little ammunition"},
        {"WWWW>X", {-1, -1}, "too little health"},
        {"$$$$$$$$$$$#>X", {7, 0}, "(and 3 more like it)"},
        {"Z>X", {0, 0}, "never breaks"},
        {"#####\n#Z.>X\n#####", {1, 1}, "no explosive"},
        {"#K.p>X\n3,0 = turn west", {2, 0}, "leaves its route here"},
    };
    assert_found(cases, COUNT_OF(cases), SEVERITY_WARNING, RULES_MODERN);
}

TEST(a_sound_map_has_no_problems)
{
    static const char *const maps[] = {
        "#########\n#>..g.D.X\n#########",
        "#######\n#6p2###\n#8.4>.X\n#######", // a patrol in a ring
        "########\n#g.|.>.X\n########",       // shot through a grate
        "########\n#gZ.>..X\n########\nZ = door sealed\n1,1 = area 1\n3,1 = area 1", // lured out
        "###########\n#W>000L..V#\n###########", // the boss drops the key
        "###########\n#Z|>000000#\n###########\nZ = juggernaut",
        "#######\n#>NZ.$X\n#######",
        "##########\n#>JjZZZZ.X\n##########",
        "########\n#>K.KZ.X\n########",
        "#####\n#>K##\n##.ZX\n#####",           // round the corner
        "#######\n#>|K###\n#..Z.$X\n#######\n", // the keg is shot through the grate
        "######\n#>U..X\n######",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Report report = check_text(maps[i], RULES_MODERN);
        assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
        for (int goal = 0; goal < GOAL_COUNT; goal++)
            assert_int_equal(report.prospects[3].all[goal], VERDICT_YES);
        report_free(&report);
    }
}

TEST(a_keg_is_spared_while_it_is_needed_to_stop_a_pushwall)
{
    Report report = check_text(">DS.K.X\n.###.##\n.....##", RULES_MODERN);
    assert_int_equal(report.prospects[0].all[GOAL_SECRETS], VERDICT_YES);
    report_free(&report);
}

TEST(a_breach_carries_the_sound_that_lures_an_enemy_out)
{
    // The guard is out of sight, and its only way out is by a door that the player cannot open.
    for (int cracked = 0; cracked <= 1; cracked++) {
        char text[100];
        snprintf(text, sizeof text,
                 "########\n#>N%cO..#\n#.####.#\n#.G...g#\n#X######\nG = door sealed",
                 cracked ? 'Z' : '#');
        Report report = check_text(text, RULES_MODERN);
        assert_int_equal(report.prospects[0].most[GOAL_KILLS], cracked);
        report_free(&report);
    }
}

static int rounds_in(const char *map)
{
    Report report = check_text(map, RULES_MODERN);
    int rounds = report.prospects[3].rounds;
    report_free(&report);
    return rounds;
}

TEST(the_arsenals_rounds_count_with_their_weapon_and_for_no_more_than_an_enemy)
{
    assert_int_equal(rounds_in("W>jeyX"), rounds_in("W>...X"));
    int bullet =
        odds_of((Shot){SHOOTER_PLAYER, .distance = 3}).total_damage / (ODDS_DRAWS * ODDS_DRAWS);
    int rockets = item_def(content_base(), ITEM("rocket-launcher"))->rounds.count +
                  item_def(content_base(), ITEM("rockets"))->rounds.count;
    assert_int_equal(rounds_in("W>JjX") - rounds_in("W>..X"),
                     rockets * projectile_def(content_base(), PROJECTILE("rocket"))->blast /
                         bullet);
    assert_int_equal(rounds_in("d>JjX") - rounds_in("d>..X"), rockets); // a dog takes one bullet
    assert_true(rounds_in("W>sX") - rounds_in("W>.X") >
                3 * item_def(content_base(), ITEM("shotgun"))->rounds.count);
}

TEST(a_search_that_is_cut_short_says_so)
{
    Buffer text = {0};
    for (int y = 0; y < 20; y++) // a hall of pushwalls, and two that will always bar the exit
        buffer_print(&text, y % 2 ? ".S.S.S.S.S.S.S.S.######\n" : "................%s\n",
                     y ? ".######" : ">S.S.X#");
    Report report = check_text((char *)text.data, RULES_MODERN);
    assert_int_equal(report.finishes, VERDICT_UNKNOWN);
    assert_int_equal(report_count(&report, SEVERITY_ERROR), 0);
    assert_mentions(report.problems[0].text, "cut short");
    report_free(&report);
    buffer_free(&text);
}

TEST(the_route_fetches_the_key_and_takes_a_secret_only_if_it_must)
{
    static const struct {
        const char *map;
        int tiles;
    } cases[] = {{"k.>.L.X", 8}, {">S..\n.#.#\n...X", 5},       {">S..\n##.#\n##X#", 4},
                 {">#X", 0},     {"######\nN.>Z.X\n######", 7}, {"######\n.>KZ.X\n######", 6}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = level_from_text(cases[i].map);
        Route route;
        Error error;
        Loadout start = loadout_of_new_game(content_base());
        require_ok(route_find(&route, &level, 0, RULES_MODERN, &start, &error), error);
        assert_int_equal(route.count, cases[i].tiles);
        route_free(&route);
        level_free(&level);
    }
}

TEST(the_reference_levels_have_their_counts_and_the_shareware_ones_can_be_finished)
{
    enum { MAPS, NUMBER, NAME, DOORS = 7, SECRETS, TREASURE, ENEMIES };
    Buffer table;
    Error error;
    require_ok(file_read(&table, shared_path("classic/levels.tsv").text, &error), error);
    char *cursor = (char *)table.data;
    char *row[TABLE_MAX_COLUMNS];
    int finishable = 0;
    for (table_next_row(&cursor, row); table_next_row(&cursor, row);) {
        bool is_shareware = strcmp(row[MAPS], "wl1") == 0;
        Path folder = shared_path(is_shareware ? "classic/shareware" : "classic/arena");
        Level level = level_from_file(folder.text, (int)strtol(row[NUMBER], NULL, 10), NULL);
        Report report = {0};
        require_ok(check_level(&report, &level, RULES_CLASSIC, &error), error);
        assert_int_equal(report.doors, strtol(row[DOORS], NULL, 10));
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const int *total = report.prospects[difficulty].total;
            assert_int_equal(total[GOAL_SECRETS], strtol(row[SECRETS], NULL, 10));
            assert_int_equal(total[GOAL_TREASURE], strtol(row[TREASURE], NULL, 10));
            assert_int_equal(total[GOAL_KILLS], strtol(row[ENEMIES + difficulty], NULL, 10));
        }
        finishable += is_shareware && report.finishes == VERDICT_YES &&
                      report_count(&report, SEVERITY_ERROR) == 0;
        report_free(&report);
        level_free(&level);
    }
    assert_int_equal(finishable, 10);
    buffer_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_stops_a_finish_is_an_error_with_its_cause),
        cmocka_unit_test(oddities_are_warnings),
        cmocka_unit_test(a_sound_map_has_no_problems),
        cmocka_unit_test(a_keg_is_spared_while_it_is_needed_to_stop_a_pushwall),
        cmocka_unit_test(a_breach_carries_the_sound_that_lures_an_enemy_out),
        cmocka_unit_test(the_arsenals_rounds_count_with_their_weapon_and_for_no_more_than_an_enemy),
        cmocka_unit_test(a_search_that_is_cut_short_says_so),
        cmocka_unit_test(the_route_fetches_the_key_and_takes_a_secret_only_if_it_must),
        cmocka_unit_test(
            the_reference_levels_have_their_counts_and_the_shareware_ones_can_be_finished),
    };
    return RUN_TESTS(tests);
}

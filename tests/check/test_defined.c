// Verdicts that turn on a map's own definitions, each held against the real simulation.
#include <string.h>

#include "levels.h"

#include "check/verdicts.h"

#define RED_LOCK "[lock red]\n\n[item red-key]\nunlocks: red\n"
#define TURRET "[enemy turret]\nlike: guard\nspeed: 0 tiles a second\nattack: none\n"
#define RED_DOOR "R = door red\n#######\n#>V.R.X\n#######"

static void assert_yes(const char *map)
{
    assert_verdict(map, VERDICT_YES, NULL);
}

// Each key lies behind the door before it, and the last lock defined is opened first.
static Buffer chain_of_locks(bool has_last_key)
{
    enum { ADDED = MOST_LOCKS - 3 };
    Buffer text = {0};
    for (int i = 0; i < ADDED; i++)
        buffer_print(&text, "[lock ward-%c]\n\n[item pass-%c]\nunlocks: ward-%c\n\n", 'a' + i,
                     'a' + i, 'a' + i);
    for (int i = 0; i < ADDED; i++) {
        buffer_print(&text, "%d,1 = door ward-%c\n", 2 * i + 3, 'a' + ADDED - 1 - i);
        if (has_last_key || i < ADDED - 1)
            buffer_print(&text, "%d,1 = pass-%c\n", 2 * i + 2, 'a' + ADDED - 1 - i);
    }
    buffer_print(&text, "############################\n#>.........................X\n##############"
                        "##############\n");
    return text;
}

TEST(all_fifteen_locks_are_told_apart)
{
    Buffer whole = chain_of_locks(true);
    Buffer broken = chain_of_locks(false);
    assert_yes((char *)whole.data);
    assert_verdict((char *)broken.data, VERDICT_NO, "add a pass-a");
    assert_verdict("[lock red]\n\nV = bones\n" RED_DOOR, VERDICT_NO, "sealed");
    buffer_free(&whole);
    buffer_free(&broken);
}

TEST(any_form_and_any_still_target_may_drop_a_key)
{
    assert_yes(RED_LOCK "\n[enemy idol]\nlike: dummy\ndrops: red-key\n\nV = idol\n" RED_DOOR);
    assert_yes(RED_LOCK
               "\n" TURRET "drops: red-key\n\n[enemy hull]\nlike: turret\ndrops: none\n"
               "becomes: turret\n\n[enemy tank]\nlike: hull\nbecomes: hull\n\nV = tank\n" RED_DOOR);
    assert_verdict(RED_LOCK "\n[enemy ghost]\nlike: dead-guard\n\nV = ghost\n" RED_DOOR, VERDICT_NO,
                   "the map has none");
}

TEST(a_key_that_turns_on_the_weapons_owned_is_not_counted_on)
{
    assert_verdict(RED_LOCK "\n" TURRET
                            "drops: red-key\ndrops-first: shotgun\n\nV = turret\n" RED_DOOR,
                   VERDICT_UNKNOWN, "may or may not be dropped at 2,1");
}

#define JAR(drop) RED_LOCK "\n[item jar]\nlike: barrel\nbreaks: yes\ndrops: " drop "\n\nV = jar\n"

TEST(an_item_that_breaks_takes_a_round_leaves_its_drop_and_harms_nothing)
{
    assert_yes(JAR("red-key") RED_DOOR);
    assert_verdict(JAR("chest") RED_DOOR, VERDICT_NO, "add a red-key");
    assert_verdict("[player]\nstarts-with: knife\n\n" JAR("red-key") RED_DOOR, VERDICT_NO,
                   "no round is left to break it");
    assert_verdict(JAR("none") "#######\n#>.VZ.X\n#######", VERDICT_NO, "cracked");
    assert_yes(JAR("rocket-launcher") "##########\n#>V....Z.X\n##########");
}

TEST(a_dropped_weapon_breaks_walls)
{
    assert_yes(TURRET "drops: rocket-launcher\n\nV = turret\n##########\n#>V....Z.X\n##########");
}

TEST(weapons_share_their_ammunition)
{
#define SHARED(rounds)                                                                             \
    "[weapon rocket-launcher]\nammunition: bullets\n\n[player]\nstarts-with: knife, pistol, "      \
    "rocket-launcher, " rounds " bullets\n\n################\n#>...K.....Z...X\n################"
    assert_yes(SHARED("2"));
    assert_verdict(SHARED("1"), VERDICT_UNKNOWN, "with the rounds at hand");
}

TEST(a_ranked_weapon_may_be_a_launcher_and_comes_with_those_above_it)
{
    assert_yes("[weapon machine-gun]\nfiring: projectile\nprojectile: "
               "rocket\n\n#########\n#>c...Z.X\n#########");
}

TEST(a_projectile_with_no_blast_breaks_nothing)
{
#define DARTS "[weapon rocket-launcher]\nprojectile: dart\n\n[player]\nstarts-with: knife\n\n"
    assert_verdict(DARTS "#########\n#>J...Z.X\n#########", VERDICT_NO, "or a grenade-launcher on");
    assert_verdict(DARTS "#########\n#>J...K.X\n#########", VERDICT_NO, "add a loaded gun");
}

TEST(an_explosive_has_its_own_blast_and_the_player_their_own_health)
{
#define CORNERED "#####\n#>K.X\n#####"
    assert_yes(CORNERED);
    assert_verdict("[projectile keg]\nblast: 900\n\n" CORNERED, VERDICT_UNKNOWN,
                   "leaves the player alive");
    assert_verdict("[player]\nhealth: 10\n\n" CORNERED, VERDICT_UNKNOWN, "leaves the player alive");
}

TEST(a_slow_fuse_is_waited_for_but_proves_nothing_impossible)
{
#define FUSES(tics)                                                                                \
    "[projectile charge]\nlike: keg\nlife: " tics                                                  \
    " tics\n\n[item canister]\nlike: powder-keg\nexplodes: charge\n\nV = canister\n"
    assert_yes(FUSES("200") "###########\n#>....V.Z.X\n###########");
    assert_verdict(FUSES("200") "###########\n#>....VZZ.X\n###########", VERDICT_UNKNOWN,
                   "slow fuse");
    assert_verdict(FUSES("2") "###########\n#>....VZZ.X\n###########", VERDICT_NO, "no explosive");
}

// The keg breaks the second wall only if the canister has broken the first by then.
TEST(explosives_go_off_in_the_order_of_their_fuses)
{
#define RACE "W = tun\n############\n######.V####\n#>...W.KZZ.X\n############"
#define TUN                                                                                        \
    "[item tun]\nlike: powder-keg\ncover: 1 tiles\n\n[player]\nstarts-with: knife, pistol, 1 "     \
    "bullets\n\n"
    assert_yes(TUN FUSES("3") RACE);
    assert_verdict(TUN FUSES("15") RACE, VERDICT_UNKNOWN, "no shot was found");
}

TEST(an_item_that_no_shot_can_strike_never_explodes)
{
    assert_verdict("[item powder-keg]\ncover: none\n\n########\n#>...K.X\n########", VERDICT_NO,
                   "move it");
}

TEST(a_still_target_may_win)
{
#define HEART(health) "[enemy heart]\nlike: dummy\nwins: yes\nhealth: " health "\n\nV = heart\n"
    assert_yes(HEART("900") "######\n#>..V#\n######");
    assert_yes(HEART("20") "#######\n#>.||V#\n#######");
    assert_verdict(HEART("900") "#######\n#>.||V#\n#######", VERDICT_NO, "rounds at hand");
}

TEST(a_form_that_wins_need_not_be_the_last)
{
    assert_yes(TURRET "health: 9000\n\n[enemy hull]\nlike: turret\nhealth: 10\nwins: yes\nbecomes: "
                      "turret\n\nV = hull\n#######\n#>.||V#\n#######");
}

TEST(an_enemy_that_cannot_walk_is_not_drawn_off)
{
    assert_verdict(TURRET "\nV = turret\n#########\n#>..SV..#\n####.####\n####X####", VERDICT_NO,
                   "turret behind it");
    assert_yes(TURRET "\nV = turret\n#########\n#>..S...#\n####.#V##\n####X####");
}

TEST(an_enemy_that_cannot_walk_is_killed_before_a_shot_goes_past_it)
{
    assert_yes(TURRET "\nV = turret\n############\n#>J..V...Z.X\n############");
}

TEST(fights_are_not_free_with_a_harmless_blade)
{
    assert_verdict("[weapon knife]\ndamage: 0\n\n######\n#>.U.X\n######", VERDICT_UNKNOWN,
                   "knife does no damage");
}

TEST(an_item_can_count_as_a_secret)
{
    // One lies in the open, one is spawned, one is walled in, and one does not count.
    Level level =
        level_from_text("[item locket]\nsecret: yes\n\nV = locket\n"
                        "#########\n#>V...#V#\n####X####\n"
                        "3,1 = when entered spawn late\n4,1 = locket, named late, absent\n"
                        "5,1 = locket, uncounted\n");
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
    assert_int_equal(report.prospects[0].total[GOAL_SECRETS], 3);
    assert_int_equal(report.prospects[0].most[GOAL_SECRETS], 2);
    assert_int_equal(report.prospects[0].all[GOAL_SECRETS], VERDICT_NO);
    assert_int_equal(report.prospects[0].total[GOAL_TREASURE], 0);
    assert_int_equal(report.problem_count, 1);
    assert_non_null(strstr(report.problems[0].text, "locket cannot be reached"));
    report_free(&report);
    level_free(&level);
}

TEST(a_dropped_treasure_is_not_in_the_tally)
{
    Level level = level_from_text(TURRET "drops: crown\n\nV = turret\n######\n#>V$.X\n######");
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
    assert_int_equal(report.prospects[0].total[GOAL_TREASURE], 1);
    assert_int_equal(report.prospects[0].most[GOAL_TREASURE], 1);
    report_free(&report);
    level_free(&level);
}

// Once it is alerted, it stops wherever it has got to.
TEST(a_patrol_with_no_speed_may_stop_on_a_track)
{
    const char *const speeds[] = {"0", "2"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Buffer text = {0};
        buffer_print(&text,
                     "[enemy pacer]\nlike: guard\nspeed: %s\nattack: none\n\n"
                     "4,3 = pacer north patrol\n4,1 = turn south\n4,4 = turn north\n"
                     "#######\n#>.S..#\n####.##\n####.X#\n####.##\n#######\n",
                     speeds[i]);
        Level level = level_from_text((char *)text.data);
        Report report = {0};
        Error error;
        require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
        assert_int_equal(report.finishes, i ? VERDICT_YES : VERDICT_UNKNOWN);
        if (i == 0)
            assert_mentions(report.prospects[0].reason, "behind the pushwall at 3,1");
        report_free(&report);
        level_free(&level);
        buffer_free(&text);
    }
}

TEST(a_verdict_that_a_role_might_overturn_is_withheld)
{
    assert_verdict("#######\n#>.g.ZX\n#######", VERDICT_NO, "cracked");
    assert_verdict("g = ram\n#######\n#>.g.ZX\n#######", VERDICT_UNKNOWN, "might be made to open");
    assert_verdict("g = ram\n#######\n#>.g.#X\n#######", VERDICT_NO, "exit");
    assert_verdict("[enemy guard]\nshield: 180\n\n######\n#>.g.X\n######", VERDICT_UNKNOWN,
                   "past the shield");
    assert_verdict("g = guard, when stage 2 open gate\nD = door barred, named gate\n"
                   "#######\n#>.gD.X\n#######",
                   VERDICT_UNKNOWN, "never reached");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrol_with_no_speed_may_stop_on_a_track),
        cmocka_unit_test(a_verdict_that_a_role_might_overturn_is_withheld),
        cmocka_unit_test(all_fifteen_locks_are_told_apart),
        cmocka_unit_test(any_form_and_any_still_target_may_drop_a_key),
        cmocka_unit_test(a_key_that_turns_on_the_weapons_owned_is_not_counted_on),
        cmocka_unit_test(an_item_that_breaks_takes_a_round_leaves_its_drop_and_harms_nothing),
        cmocka_unit_test(a_dropped_weapon_breaks_walls),
        cmocka_unit_test(weapons_share_their_ammunition),
        cmocka_unit_test(a_ranked_weapon_may_be_a_launcher_and_comes_with_those_above_it),
        cmocka_unit_test(a_projectile_with_no_blast_breaks_nothing),
        cmocka_unit_test(an_explosive_has_its_own_blast_and_the_player_their_own_health),
        cmocka_unit_test(a_slow_fuse_is_waited_for_but_proves_nothing_impossible),
        cmocka_unit_test(explosives_go_off_in_the_order_of_their_fuses),
        cmocka_unit_test(an_item_that_no_shot_can_strike_never_explodes),
        cmocka_unit_test(a_still_target_may_win),
        cmocka_unit_test(a_form_that_wins_need_not_be_the_last),
        cmocka_unit_test(an_enemy_that_cannot_walk_is_not_drawn_off),
        cmocka_unit_test(an_enemy_that_cannot_walk_is_killed_before_a_shot_goes_past_it),
        cmocka_unit_test(fights_are_not_free_with_a_harmless_blade),
        cmocka_unit_test(an_item_can_count_as_a_secret),
        cmocka_unit_test(a_dropped_treasure_is_not_in_the_tally),
    };
    return RUN_TESTS(tests);
}

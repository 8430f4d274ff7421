// Holds the combat module to its formulas over every draw, with the boundaries written out.
#include "support/support.h"

#include "sim/arena.h"
#include "sim/combat.h"
#include "sim/odds.h"
#include "support/kinds.h"

TEST(an_enemy_hits_with_draws_below_its_chance)
{
    // Distance, and then the chance: still and unseen, still and seen, running and unseen, both.
    static const int rows[][5] = {
        {0, 256, 256, 160, 160}, {1, 248, 240, 152, 144}, {2, 240, 224, 144, 128},
        {3, 232, 208, 136, 112}, {4, 224, 192, 128, 96},  {9, 184, 112, 88, 16},
        {10, 176, 96, 80, 0},    {16, 128, 0, 32, 0},     {20, 96, 0, 0, 0},
        {31, 8, 0, 0, 0},        {32, 0, 0, 0, 0},        {1023, 0, 0, 0, 0},
    };
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int stance = 0; stance < 4; stance++)
            for (int draw = 0; draw < 256; draw++)
                assert_int_equal(combat_enemy_hits(rows[row][0], stance / 2, stance % 2, draw),
                                 draw < rows[row][1 + stance]);
}

TEST(damage_steps_down_at_two_and_four_tiles)
{
    static const int enemy_divisors[] = {4, 4, 8, 8, 16, 16};
    static const int player_divisors[] = {4, 4, 6, 6, 6, 6};
    for (int distance = 0; distance < COUNT_OF(enemy_divisors); distance++) {
        for (int draw = 0; draw < 256; draw++) {
            assert_int_equal(combat_enemy_damage(distance, draw), draw / enemy_divisors[distance]);
            assert_int_equal(combat_player_damage(distance, draw),
                             draw / player_divisors[distance]);
        }
    }
    assert_int_equal(combat_enemy_damage(1, 255), 63);
    assert_int_equal(combat_enemy_damage(4, 15), 0);
}

TEST(a_marksman_shoots_as_if_from_two_thirds_of_the_way)
{
    static const int nearer[] = {0, 0, 1, 2, 2, 3, 4, 4, 5, 6};
    for (int distance = 0; distance < COUNT_OF(nearer); distance++)
        assert_int_equal(combat_marksman_distance(distance), nearer[distance]);
    for (int kind = 0; kind < BASE_ENEMIES; kind++)
        assert_int_equal(actor_def(content_base(), kind)->marksman,
                         kind == ENEMY("trooper") || kind == ENEMY("warden"));
}

TEST(the_player_can_miss_only_from_four_tiles)
{
    for (int distance = 0; distance <= 24; distance++) {
        assert_int_equal(combat_is_long_shot(distance), distance > 3);
        for (int draw = 0; draw < 256; draw++)
            assert_int_equal(combat_player_hits(distance, draw),
                             distance < 4 || draw >= 12 * distance);
    }
    assert_false(combat_player_hits(4, 47));
    assert_true(combat_player_hits(4, 48));
    assert_true(combat_player_hits(21, 252));
    assert_false(combat_player_hits(22, 255));
}

TEST(knives_and_teeth)
{
    assert_true(combat_bite_hits(179));
    assert_false(combat_bite_hits(180));
    for (int draw = 0; draw < 256; draw++) {
        assert_int_equal(combat_stab_damage(draw), draw >> 4);
        assert_int_equal(combat_bite_damage(draw), draw >> 4);
    }
}

TEST(difficulty_surprise_and_god_mode_scale_a_blow)
{
    for (int damage = 0; damage < 64; damage++) {
        assert_int_equal(combat_damage_to_enemy(damage, true), damage);
        assert_int_equal(combat_damage_to_enemy(damage, false), damage + damage);
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            assert_int_equal(combat_damage_to_player(damage, difficulty, false),
                             difficulty ? damage : damage >> 2);
            assert_int_equal(combat_damage_to_player(damage, difficulty, true), 0);
        }
    }
}

TEST(god_mode_survives_what_kills_a_mortal)
{
    for (int god = 0; god < 2; god++) {
        World *world = world_of(">..W\n", RULES_CLASSIC);
        world->god_mode = god;
        assert_true(play_counting(world, IDLE, 2000, EVENT_ENEMY_ATTACKS) > 0);
        assert_int_equal(world->player.inventory.health, god ? MAX_HEALTH : 0);
        world_free(world);
    }
}

TEST(the_odds_add_up_every_draw)
{
    Odds close = odds_of((Shot){SHOOTER_ENEMY, 1, .in_view = true, .difficulty = 2});
    assert_int_equal(close.hits, 240);
    assert_int_equal(close.total_damage, 240 * 4 * (63 * 64 / 2));
    assert_int_equal(close.max_damage, 63);

    Odds gentle = odds_of((Shot){SHOOTER_MARKSMAN, 6, .running = true});
    assert_int_equal(gentle.hits, 128);
    assert_int_equal(gentle.total_damage, 128 * 64 * (1 + 2 + 3));
    assert_int_equal(gentle.max_damage, 3);

    assert_int_equal(odds_of((Shot){SHOOTER_PLAYER, .distance = 10}).hits, 136);
    assert_int_equal(odds_of((Shot){SHOOTER_PLAYER, .distance = 22}).max_damage, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_hits_with_draws_below_its_chance),
        cmocka_unit_test(damage_steps_down_at_two_and_four_tiles),
        cmocka_unit_test(a_marksman_shoots_as_if_from_two_thirds_of_the_way),
        cmocka_unit_test(the_player_can_miss_only_from_four_tiles),
        cmocka_unit_test(knives_and_teeth),
        cmocka_unit_test(difficulty_surprise_and_god_mode_scale_a_blow),
        cmocka_unit_test(god_mode_survives_what_kills_a_mortal),
        cmocka_unit_test(the_odds_add_up_every_draw),
    };
    return RUN_TESTS(tests);
}

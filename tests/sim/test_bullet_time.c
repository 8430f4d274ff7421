#include "support/support.h"

#include "sim/arena.h"
#include "support/kinds.h"

#define SLOW ((Command){.buttons = BUTTON_SLOW})

static World *slowed_world(const char *map, int weapon)
{
    World *world = armed_world(map, weapon);
    play(world, SLOW, 20);
    require(world->bullet_time.slowness == MOST_SLOWNESS);
    return world;
}

TEST(without_an_hourglass_the_key_and_kills_do_nothing)
{
    World *world = world_of("g = guard east\n>.g.\n", RULES_MODERN);
    assert_int_equal(play_counting(world, SLOW, 5, EVENT_TIME_SLOWS), 0);
    while (world->found.kills == 0)
        fire(world);
    assert_int_equal(world->player.inventory.slow_tics, 0);
    assert_memory_equal(&world->bullet_time, &(BulletTime){0}, sizeof(BulletTime));
    world_free(world);
}

TEST(the_meter_is_filled_by_the_hourglass_and_by_kills_and_spent_by_the_key)
{
    World *world = world_of("g = guard east\n>z.g.\n", RULES_MODERN);
    const Inventory *inventory = &world->player.inventory;
    play(world, RUN, 3);
    assert_int_equal(inventory->slow_tics, MOST_SLOW_TICS);
    assert_int_equal(play_counting(world, SLOW, 100, EVENT_TIME_SLOWS), 1);
    play(world, IDLE, 100);
    assert_int_equal(play_counting(world, SLOW, 50, EVENT_TIME_RESUMES), 1);
    assert_int_equal(inventory->slow_tics, MOST_SLOW_TICS - 200);
    while (world->found.kills == 0)
        fire(world);
    assert_int_equal(inventory->slow_tics, MOST_SLOW_TICS - 200 + TICS_PER_SECOND);
    play(world, SLOW, 1);
    assert_int_equal(play_counting(world, IDLE, MOST_SLOW_TICS, EVENT_TIME_RESUMES), 1);
    assert_int_equal(inventory->slow_tics + world->bullet_time.slowness, 0);
    world_free(world);
}

TEST(it_eases_in_and_out)
{
    World *world = armed_world(">..\n", WEAPON("knife"));
    for (int step = 0; step < 90; step++) {
        int32_t before = world->bullet_time.slowness;
        play(world, step == 0 || step == 30 ? SLOW : IDLE, 1);
        assert_in_range((world->bullet_time.slowness - before) * (step < 30 ? 1 : -1), 0, 16);
    }
    assert_int_equal(world->bullet_time.slowness, 0);
    world_free(world);
}

TEST(doors_enemies_and_projectiles_go_at_a_quarter_but_aim_and_the_clock_do_not)
{
    World *world =
        slowed_world("p = guard patrol east\n>D......\n########\np.......\n", WEAPON("knife"));
    add_projectile(world, PROJECTILE("rocket"), centre_of((Point){2, 0}), (Point){1000, 0});
    int32_t patrolled = actor_of(world, 0)->position.x;
    int32_t clock = world->clock_tics;
    play(world, USE, 1);
    play(world, (Command){.turn = DEGREE}, 39);
    assert_in_range(door_of(world, 0)->opening, 9 * 1024, 10 * 1024);
    assert_in_range(actor_of(world, 0)->position.x - patrolled, 5 * 512, 10 * 512);
    assert_int_equal(world_projectiles(world)->position.x, 5 * HALF_TILE + 10 * 1000);
    assert_int_equal(world->player.angle, 39 * DEGREE);
    assert_int_equal(world->clock_tics - clock, 40);
    world_free(world);
}

TEST(the_players_feet_slow_half_as_much_and_the_trigger_not_at_all)
{
    World *world = slowed_world(">.......\n", WEAPON("machine-gun"));
    play(world, RUN, 8);
    assert_in_range(world->player.position.x - HALF_TILE, 5 * 10490, 5 * 10500);
    assert_true(world->player.running);
    assert_int_equal(play_counting(world, FIRE, 121, EVENT_PLAYER_ATTACKS), 10);
    world_free(world);
}

TEST(a_shot_between_the_worlds_turns_is_still_heard)
{
    for (int wait = 0; wait < 4; wait++) {
        World *world = slowed_world("g = guard east\n<....g.\n", WEAPON("rifle"));
        play(world, IDLE, wait);
        fire(world);
        assert_true(actor_of(world, 0)->alerted || actor_of(world, 0)->reaction_timer > 0);
        world_free(world);
    }
}

TEST(steps_of_four_tics_spend_the_meter_and_move_projectiles_four_times_as_far)
{
    World *world = armed_world(">.......\n", WEAPON("knife"));
    world->step_tics = 4;
    add_projectile(world, PROJECTILE("rocket"), world->player.position, (Point){1000, 0});
    play(world, IDLE, 1);
    assert_int_equal(world_projectiles(world)->position.x, HALF_TILE + 4000);
    play(world, SLOW, 10);
    assert_int_equal(world->player.inventory.slow_tics, MOST_SLOW_TICS - 40);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_an_hourglass_the_key_and_kills_do_nothing),
        cmocka_unit_test(the_meter_is_filled_by_the_hourglass_and_by_kills_and_spent_by_the_key),
        cmocka_unit_test(it_eases_in_and_out),
        cmocka_unit_test(
            doors_enemies_and_projectiles_go_at_a_quarter_but_aim_and_the_clock_do_not),
        cmocka_unit_test(the_players_feet_slow_half_as_much_and_the_trigger_not_at_all),
        cmocka_unit_test(a_shot_between_the_worlds_turns_is_still_heard),
        cmocka_unit_test(steps_of_four_tics_spend_the_meter_and_move_projectiles_four_times_as_far),
    };
    return RUN_TESTS(tests);
}

// Height in the rules: walls below the eye, and what flies.
#include "support/support.h"

#include "sim/arena.h"
#include "sim/solids.h"
#include "support/kinds.h"

#define HALL(row) ".....#...........\n" row "\n.....#...........\n"
#define WALL_OF(height) "5,0..5,2 = height " #height "\n"

static int32_t radius_of(const char *projectile)
{
    return projectile_def(content_base(), PROJECTILE(projectile))->radius;
}

// Throws a grenade east from the middle of tile 3,1, and gives it as it is about to burst.
static Projectile thrown(const char *map, int32_t speed, int32_t rise, int32_t *peak)
{
    World *world = armed_world(map, WEAPON("grenade-launcher"));
    Projectile *grenade =
        add_projectile(world, PROJECTILE("grenade"), centre_of((Point){3, 1}), (Point){speed, 0});
    Projectile last = *grenade;
    grenade->rise = rise;
    for (*peak = 0; world->projectiles.count > 0; play(world, IDLE, 1)) {
        last = *grenade;
        *peak = max_int(*peak, last.height);
    }
    world_free(world);
    return last;
}

TEST(a_wall_below_the_eye_stops_walking_but_not_sight_shots_or_sound)
{
    static const char *const weapons[] = {"pistol", "shotgun", "rifle", "rocket-launcher"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        World *low = armed_world(HALL(".>...#.U.........") WALL_OF(0.49), WEAPON(weapons[i]));
        World *high = armed_world(HALL(".>...#.U.........") WALL_OF(0.5), WEAPON(weapons[i]));
        for (int shot = 0; shot < 3; shot++) {
            fire(low);
            fire(high);
        }
        assert_true(hit_points_lost(low, 0) > 0);
        assert_int_equal(hit_points_lost(high, 0), 0);
        play(low, RUN, 200);
        assert_int_equal(tile_of(low->player.position).x, 4);
        world_free(low);
        world_free(high);
    }
}

TEST(a_guard_hears_and_shoots_over_a_low_wall_but_cannot_cross_it)
{
    World *world =
        world_of(HALL("...<.#...........") WALL_OF(0.25) "7,1 = guard east\n", RULES_CLASSIC);
    world->god_mode = true;
    fire(world);
    assert_true(play_counting(world, IDLE, 1000, EVENT_ENEMY_ATTACKS) > 0);
    assert_true(tile_of(actor_of(world, 0)->position).x > 5);
    world_free(world);
}

TEST(a_grenade_passes_over_a_wall_that_it_is_above)
{
    int32_t peak;
    const char *yard = "ceiling: sky\n" HALL(">....#...........") WALL_OF(1.5);
    assert_true(tile_of(thrown(yard, 5000, 5000, &peak).position).x > 5);
    assert_true(tile_of(thrown(yard, 5000, 2000, &peak).position).x < 5);
    const char *garden = HALL(">....#...........") WALL_OF(0.6);
    assert_true(tile_of(thrown(garden, 9000, 2000, &peak).position).x > 5);
    assert_true(tile_of(thrown(garden, 9000, 0, &peak).position).x < 5);
}

TEST(on_a_flat_level_nothing_flies_over_a_wall)
{
    int32_t peak;
    Projectile last = thrown("ceiling: sky\n" HALL(">....#..........."), 5000, 5000, &peak);
    assert_true(peak > 2 * TILE_UNITS && tile_of(last.position).x < 5);
}

TEST(a_grenade_bounces_off_the_real_ceiling_and_the_wall_over_a_door)
{
    int32_t peak;
    const char *hall = HALL(">....D...........") "0,0..16,2 = height 2\n";
    Projectile last = thrown(hall, 5000, 6000, &peak);
    assert_int_equal(peak, 2 * TILE_UNITS - radius_of("grenade"));
    assert_true(tile_of(last.position).x < 5);
    thrown(HALL(">....#...........") "0,0..4,2 = height 0.8\n", 0, 6000, &peak);
    assert_int_equal(peak, TILE_UNITS * 4 / 5 - radius_of("grenade"));
}

TEST(a_grenade_that_rests_on_a_wall_bursts_beside_it)
{
    World *world = armed_world(HALL(">....#U..........") WALL_OF(0.6), WEAPON("grenade-launcher"));
    Point place = {5 * TILE_UNITS + TILE_UNITS * 3 / 4, TILE_UNITS * 3 / 2};
    Projectile *grenade = add_projectile(world, PROJECTILE("grenade"), place, (Point){0, 0});
    grenade->height = TILE_UNITS * 4 / 5;
    grenade->rise = 0;
    play(world, IDLE, 60);
    assert_int_equal(grenade->height, TILE_UNITS * 3 / 5 + radius_of("grenade"));
    assert_int_equal(play_counting(world, IDLE, 300, EVENT_BLAST), 1);
    assert_true(hit_points_lost(world, 0) > 0);
    world_free(world);
}

// Doors and pushwalls stand still here, so nothing can close on it.
TEST(no_grenade_ever_gets_inside_a_wall_or_a_roof)
{
    int over_walls = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Random random = {seed};
        Level level = random_ballistic_level(&random, 9);
        raise_at_random(&level, &random);
        level.thing_count = 0;
        World *world = world_of_level(&level, (Setup){.rules = RULES_MODERN, .step_tics = 1});
        Point velocity = {.x = random_between(&random, -9000, 9000)};
        velocity.y = random_between(&random, -9000, 9000);
        Projectile *grenade =
            add_projectile(world, PROJECTILE("grenade"), world->player.position, velocity);
        grenade->rise = random_between(&random, 0, 8000);
        for (; world->projectiles.count > 0; play(world, IDLE, 1)) {
            Point tile = tile_of(grenade->position);
            assert_false(
                box_holds(solid_at_height(world, tile, grenade->height), grenade->position));
            over_walls += tile_is_wall(level_tile(&level, tile));
        }
        world_free(world);
        level_free(&level);
    }
    assert_true(over_walls > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_below_the_eye_stops_walking_but_not_sight_shots_or_sound),
        cmocka_unit_test(a_guard_hears_and_shoots_over_a_low_wall_but_cannot_cross_it),
        cmocka_unit_test(a_grenade_passes_over_a_wall_that_it_is_above),
        cmocka_unit_test(on_a_flat_level_nothing_flies_over_a_wall),
        cmocka_unit_test(a_grenade_bounces_off_the_real_ceiling_and_the_wall_over_a_door),
        cmocka_unit_test(a_grenade_that_rests_on_a_wall_bursts_beside_it),
        cmocka_unit_test(no_grenade_ever_gets_inside_a_wall_or_a_roof),
    };
    return RUN_TESTS(tests);
}

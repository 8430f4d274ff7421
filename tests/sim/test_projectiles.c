// Grenades, rockets and darts. U is a dummy, K a keg and F a dart thrower.
#include "support/support.h"

#include <stdlib.h>

#include "sim/arena.h"
#include "sim/solids.h"
#include "support/kinds.h"

#define HALL(row) ".................\n" row "\n.................\n"

static const Projectile *first_of(const World *world)
{
    require(world->projectiles.count > 0);
    return world_projectiles(world);
}

static void play_until(World *world, Command command, EventType type)
{
    for (int steps = 0; !play_counting(world, command, 1, type); steps++)
        require(steps < 2000);
}

static void launch(World *world, Command command)
{
    command.buttons = BUTTON_FIRE;
    play_until(world, command, EVENT_PLAYER_ATTACKS);
}

// Plays a grenade to its end, and returns how high it got.
static int32_t peak_of_grenade(const char *map, Command command)
{
    World *world = armed_world(map, WEAPON("grenade-launcher"));
    launch(world, command);
    int32_t peak = 0;
    for (; world->projectiles.count > 0; play(world, IDLE, 1))
        peak = max_int(peak, first_of(world)->height);
    world_free(world);
    return peak;
}

TEST(a_grenade_arcs_bounces_lower_each_time_and_bursts_on_its_fuse)
{
    World *world = armed_world(HALL(">................"), WEAPON("grenade-launcher"));
    launch(world, IDLE);
    int32_t radius = projectile_def(content_base(), PROJECTILE("grenade"))->radius;
    int32_t last_rise = INT32_MAX;
    int bounces = 0;
    int tics = 1;
    for (; world->projectiles.count > 0; tics++) {
        assert_true(first_of(world)->height >= radius);
        if (play_counting(world, IDLE, 1, EVENT_PROJECTILE_BOUNCES) && world->projectiles.count) {
            assert_int_equal(first_of(world)->height, radius);
            assert_in_range(first_of(world)->rise, 1, last_rise - 1);
            last_rise = first_of(world)->rise;
            bounces++;
        }
    }
    assert_true(bounces >= 3);
    assert_int_equal(tics, projectile_def(content_base(), PROJECTILE("grenade"))->life_tics);
    world_free(world);
}

TEST(a_grenade_thrown_at_a_run_meets_the_ceiling_but_not_the_sky)
{
    int32_t under_ceiling =
        TILE_UNITS - projectile_def(content_base(), PROJECTILE("grenade"))->radius;
    assert_in_range(peak_of_grenade(HALL(">................"), IDLE), HALF_TILE, under_ceiling - 1);
    assert_int_equal(peak_of_grenade(HALL(">................"), RUN), under_ceiling);
    assert_true(peak_of_grenade("ceiling: sky\n" HALL(">................"), RUN) > TILE_UNITS);
}

TEST(a_grenade_comes_back_off_a_wall_or_grate_and_bursts_on_an_enemy)
{
    const char *const maps[] = {">..#.\n", "| = grate east-west\n>..|..\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World *world = armed_world(maps[i], WEAPON("grenade-launcher"));
        launch(world, IDLE);
        play_until(world, IDLE, EVENT_PROJECTILE_BOUNCES);
        assert_in_range(-first_of(world)->velocity.x, 1000, 8000);
        world_free(world);
    }
    World *world = armed_world(">...U\n", WEAPON("grenade-launcher"));
    assert_int_equal(fire_counting(world, EVENT_BLAST), 1);
    assert_in_range(hit_points_lost(world, 0), 130, 140);
    world_free(world);
}

TEST(a_rocket_flies_straight_and_level_and_expires_outside_the_level)
{
    World *world = armed_world(HALL(">................"), WEAPON("rocket-launcher"));
    launch(world, IDLE);
    int32_t height = first_of(world)->height;
    while (world->projectiles.count > 0) {
        assert_int_equal(first_of(world)->position.y, world->player.position.y);
        assert_int_equal(first_of(world)->height, height);
        assert_int_equal(play_counting(world, IDLE, 1, EVENT_BLAST), 0);
    }
    assert_true(world->step < 70);
    world_free(world);
}

static int32_t drift_of(const char *map, int kind)
{
    World *world = armed_world(map, WEAPON("knife"));
    add_projectile(world, kind, world->player.position, (Point){8000, 0});
    play(world, IDLE, 20);
    int32_t drift = first_of(world)->position.y - world->player.position.y;
    world_free(world);
    return drift;
}

TEST(wind_pushes_the_light_more_than_the_heavy_and_stays_out_of_doors)
{
    const char *windy = "wind: 2 south\n" HALL(">................");
    assert_true(drift_of(windy, PROJECTILE("dart")) > 2 * drift_of(windy, PROJECTILE("grenade")));
    assert_true(drift_of(windy, PROJECTILE("grenade")) > 4 * drift_of(windy, PROJECTILE("rocket")));
    assert_true(drift_of(windy, PROJECTILE("rocket")) > 0);
    assert_int_equal(drift_of("wind: 2 south\n" HALL(">...............,"), PROJECTILE("dart")), 0);
}

// A penned thrower, behind a dummy that its darts must pass, and one dart on its way.
static World *world_with_dart(int weapon)
{
    World *world = armed_world("F = dart-thrower west\n"
                               "............\n............\n............\n..........TT\n"
                               ">....U....TF\n"
                               "..........TT\n............\n............\n............\n",
                               weapon);
    play_until(world, IDLE, EVENT_PROJECTILE_FIRED);
    actor_of(world, 1)->timer = 0; // so that it stays as it is
    return world;
}

static void wait_until_within(World *world, double tiles)
{
    while (point_distance(first_of(world)->position, world->player.position) > tiles * TILE_UNITS)
        play(world, IDLE, 1);
}

TEST(a_dart_follows_an_early_step_but_not_a_late_one)
{
    for (int late = 0; late < 2; late++) {
        World *world = world_with_dart(WEAPON("knife"));
        wait_until_within(world, late ? 1.5 : 10);
        play(world, (Command){.sideways = PACE_RUN}, 10);
        while (world->projectiles.count > 0)
            play(world, IDLE, 1);
        assert_int_equal(world->player.inventory.health == MAX_HEALTH, late);
        assert_int_equal(hit_points_lost(world, 0) + hit_points_lost(world, 1), 0);
        world_free(world);
    }
}

TEST(any_gun_shoots_a_dart_down)
{
    for (int weapon = WEAPON("pistol"); weapon <= WEAPON("rifle"); weapon++) {
        World *world = world_with_dart(weapon);
        wait_until_within(world, 3);
        assert_int_equal(fire_counting(world, EVENT_SHOT_DOWN), 1);
        assert_int_equal(world->projectiles.count, 0);
        world_free(world);
    }
}

TEST(only_a_well_timed_stab_sends_a_dart_back_to_kill_its_thrower)
{
    static const struct {
        double tiles;
        int facing;
        bool parries;
    } tries[] = {{2.4, 0, false}, {1.5, 0, true}, {0.8, 0, false}, {1.5, 90, false}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        World *world = world_with_dart(WEAPON("knife"));
        actor_of(world, 0)->shootable = false;
        world->player.angle = tries[i].facing * DEGREE;
        wait_until_within(world, tries[i].tiles);
        assert_int_equal(fire_counting(world, EVENT_PARRY), tries[i].parries);
        play(world, IDLE, 70);
        assert_int_equal(world->found.kills, tries[i].parries);
        assert_int_equal(world->player.inventory.health == MAX_HEALTH, tries[i].parries);
        world_free(world);
    }
}

TEST(a_bosss_missile_is_parried_or_shot_down_only_where_there_are_ballistics)
{
    for (int trial = 0; trial < 4; trial++) {
        bool ballistic = trial % 2;
        int weapon = trial / 2 ? WEAPON("pistol") : WEAPON("knife");
        World *world = world_of(ballistic ? "W = surgeon\n>........W\n#########e\n#########T\n"
                                          : "W = surgeon\n>........W\n#########a\n#########T\n",
                                RULES_MODERN);
        play(world, (Command){.weapons = (uint8_t)(1U << weapon)}, 1);
        play_until(world, IDLE, EVENT_MISSILE_LAUNCHED);
        actor_of(world, 0)->sequence = SEQUENCE_ATTACK;
        actor_of(world, 0)->timer = 0; // so that it never throws another
        while (actor_of(world, 1)->position.x - world->player.position.x > 29 * TILE_UNITS / 10)
            play(world, IDLE, 1);
        assert_int_equal(fire_counting(world, trial / 2 ? EVENT_SHOT_DOWN : EVENT_PARRY),
                         ballistic);
        play(world, IDLE, 70);
        assert_int_equal(world->player.inventory.health == MAX_HEALTH, ballistic);
        assert_true(trial != 1 || hit_points_lost(world, 0) >= 80);
        world_free(world);
    }
}

static Point random_velocity(Random *random)
{
    int32_t speed = random_between(random, 1, 1 << random_between(random, 1, 24));
    int32_t angle = random_one_in(random, 3) ? 45 * DEGREE * random_between(random, 0, 7)
                                             : random_between(random, 0, FULL_TURN - 1);
    return point_toward(angle, speed);
}

// The pen's walls touch only at their corners, and one of them is a shut door.
TEST(no_projectile_leaves_a_pen_at_any_speed)
{
    World *world = armed_world("wind: 3 east, 2 south\nD = door east-west\n"
                               ">........\n....#....\n...#.#...\n..#...##.\n.#.....D.\n"
                               "..#...##.\n...#.#...\n....#....\n.........\n",
                               WEAPON("knife"));
    Random random = {8};
    for (int trial = 0; trial < 2500; trial++) {
        Point from = centre_of((Point){4, 4});
        from.x += random_one_in(&random, 2) ? -HALF_TILE : random_between(&random, -30000, 30000);
        from.y += random_one_in(&random, 2) ? -HALF_TILE : random_between(&random, -30000, 30000);
        add_projectile(world, trial % PROJECTILE("keg"), from, random_velocity(&random));
        for (int step = 0; step < 40 && world->projectiles.count > 0; step++) {
            Point tile = tile_of(first_of(world)->position);
            require(abs(tile.x - 4) + abs(tile.y - 4) < 3 ||
                    (tile.y == 4 && tile.x == 7 && first_of(world)->position.x < 15 * HALF_TILE));
            play(world, IDLE, 1);
        }
        world->projectiles.count = 0;
    }
    assert_int_equal(world->player.inventory.health, MAX_HEALTH);
    world_free(world);
}

TEST(no_projectile_passes_its_target_at_any_speed)
{
    Random random = {9};
    World *fresh = armed_world(">........\n.........\n.........\n.........\n....U....\n"
                               ".........\n.........\n.........\n.........\n",
                               WEAPON("knife"));
    World *world = world_clone(fresh);
    require(world);
    for (int trial = 0; trial < 2000; trial++) {
        world_copy(world, fresh);
        bool hostile = trial % 2;
        stand_at(world, 4.5, hostile ? 4.5 : 0.5, 0);
        Point velocity = point_with_length(random_velocity(&random), 2000 << trial % 13);
        Point from =
            point_subtract(centre_of((Point){4, 4}),
                           point_with_length(velocity, random_between(&random, 30000, 200000)));
        from.x += random_between(&random, -15000, 15000);
        add_projectile(world, PROJECTILE("needle"), from, velocity)->hostile = hostile;
        play(world, IDLE, 120);
        require((hit_points_lost(world, 0) > 0) == !hostile);
        require((world->player.inventory.health < MAX_HEALTH) == hostile);
    }
    world_free(world);
    world_free(fresh);
}

TEST(a_full_pool_costs_no_round_loses_no_keg_and_keeps_room_for_the_player)
{
    World *world = armed_world(">....K......#.\n", WEAPON("rocket-launcher"));
    while (world->projectiles.count < PROJECTILE_POOL)
        add_projectile(world, PROJECTILE("dart"), centre_of((Point){13, 0}), (Point){0, 0});
    fire(world);
    assert_int_equal(
        inventory_rounds(content_base(), &world->player.inventory, WEAPON("rocket-launcher")), 12);
    play(world, (Command){.weapons = 1U << WEAPON("rifle")}, 1);
    assert_int_equal(fire_counting(world, EVENT_BLAST), 0);
    assert_int_equal(world->projectiles.count, PROJECTILE_POOL);
    play(world, IDLE, projectile_def(content_base(), PROJECTILE("dart"))->life_tics);
    assert_int_equal(world->projectiles.count, 0);
    assert_int_equal(fire_counting(world, EVENT_BLAST), 1);
    world_free(world);

    world = armed_world("F = dart-thrower west\n>......TF#.\n", WEAPON("grenade-launcher"));
    while (world->projectiles.count < PROJECTILE_POOL * 3 / 4)
        add_projectile(world, PROJECTILE("dart"), centre_of((Point){10, 0}), (Point){0, 0});
    assert_int_equal(play_counting(world, IDLE, 300, EVENT_PROJECTILE_FIRED), 0);
    launch(world, IDLE);
    assert_int_equal(world->projectiles.count, PROJECTILE_POOL * 3 / 4 + 1);
    world_free(world);
}

// Whether a needle of the player's gets past the third tile, at a height and so far off its middle.
static bool gets_past(const char *map, int32_t height, int32_t aside)
{
    World *world = armed_world(map, WEAPON("knife"));
    Projectile *needle = add_projectile(world, PROJECTILE("needle"),
                                        (Point){100, HALF_TILE + aside}, (Point){8192, 0});
    needle->height = height;
    needle->age = 100; // it has been round the room, and comes from behind the player
    play(world, IDLE, 30);
    bool flies_on = world->projectiles.count > 0;
    world_free(world);
    return flies_on;
}

TEST(a_projectile_has_a_hitbox_and_a_height_and_passes_whoever_fired_it)
{
    int32_t graze = actor_radius(content_base(), &(Actor){.kind = ENEMY("dummy")}) +
                    projectile_def(content_base(), PROJECTILE("needle"))->radius;
    assert_false(gets_past(">.U...\n", HALF_TILE, graze - 10));
    assert_true(gets_past(">.U...\n", HALF_TILE, graze + 10));
    assert_true(gets_past(">.U...\n", TILE_UNITS, 0));
    assert_false(gets_past(">.C...\n", HALF_TILE, 0));
    assert_true(gets_past(">.C...\n", TILE_UNITS, 0));
}

TEST(a_dart_that_is_sent_back_follows_its_thrower)
{
    World *world = armed_world(">........\n.........\n........U\n", WEAPON("knife"));
    add_projectile(world, PROJECTILE("dart"), world->player.position, (Point){14000, 0})->sender =
        actor_of(world, 0)->id;
    assert_int_equal(play_counting(world, IDLE, 70, EVENT_ENEMY_HIT), 1);
    world_free(world);
}

TEST(nothing_is_parried_through_a_door)
{
    World *world = armed_world("D = door east-west\n>D.\n", WEAPON("knife"));
    stand_at(world, 0.65, 0.5, 0);
    add_projectile(world, PROJECTILE("dart"), (Point){8 * TILE_UNITS / 5, HALF_TILE}, (Point){0, 0})
        ->hostile = true;
    assert_int_equal(fire_counting(world, EVENT_PARRY), 0);
    door_of(world, 0)->opening = DOOR_FULLY_OPEN;
    assert_int_equal(fire_counting(world, EVENT_PARRY), 1);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grenade_arcs_bounces_lower_each_time_and_bursts_on_its_fuse),
        cmocka_unit_test(a_grenade_thrown_at_a_run_meets_the_ceiling_but_not_the_sky),
        cmocka_unit_test(a_grenade_comes_back_off_a_wall_or_grate_and_bursts_on_an_enemy),
        cmocka_unit_test(a_rocket_flies_straight_and_level_and_expires_outside_the_level),
        cmocka_unit_test(wind_pushes_the_light_more_than_the_heavy_and_stays_out_of_doors),
        cmocka_unit_test(a_dart_follows_an_early_step_but_not_a_late_one),
        cmocka_unit_test(any_gun_shoots_a_dart_down),
        cmocka_unit_test(only_a_well_timed_stab_sends_a_dart_back_to_kill_its_thrower),
        cmocka_unit_test(a_bosss_missile_is_parried_or_shot_down_only_where_there_are_ballistics),
        cmocka_unit_test(no_projectile_leaves_a_pen_at_any_speed),
        cmocka_unit_test(no_projectile_passes_its_target_at_any_speed),
        cmocka_unit_test(a_full_pool_costs_no_round_loses_no_keg_and_keeps_room_for_the_player),
        cmocka_unit_test(a_projectile_has_a_hitbox_and_a_height_and_passes_whoever_fired_it),
        cmocka_unit_test(a_dart_that_is_sent_back_follows_its_thrower),
        cmocka_unit_test(nothing_is_parried_through_a_door),
    };
    return RUN_TESTS(tests);
}

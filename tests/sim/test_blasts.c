// U is a dummy, K a keg and Z a cracked wall.
#include "support/support.h"

#include "sim/arena.h"
#include "support/kinds.h"

static void explode_at(World *world, double x, double y)
{
    Point at = {(int32_t)(x * TILE_UNITS), (int32_t)(y * TILE_UNITS)};
    add_projectile(world, PROJECTILE("rocket"), at, (Point){0, 0})->age = INT16_MAX - 1;
    require(play_counting(world, IDLE, 1, EVENT_BLAST) == 1);
}

TEST(a_blast_falls_off_stops_at_walls_and_doors_and_hurts_the_shooter)
{
    World *world =
        armed_world("D = door north-south\n>.....U...\n......D...\n....U#.UUU\n", WEAPON("knife"));
    explode_at(world, 6.5, 2.5);
    assert_int_equal(hit_points_lost(world, 0), 0);
    assert_int_equal(hit_points_lost(world, 1), 0);
    assert_in_range(hit_points_lost(world, 2), 127, 129);
    assert_in_range(hit_points_lost(world, 3), 55, 57);
    assert_int_equal(hit_points_lost(world, 4), 0);
    assert_int_equal(world->player.inventory.health, MAX_HEALTH);
    world_free(world);

    world = armed_world(">#\n", WEAPON("rocket-launcher"));
    fire(world);
    assert_in_range(world->player.inventory.health, 25, 40);
    world_free(world);
}

TEST(any_gun_sets_off_a_keg_which_sets_off_the_next_and_clears_the_way)
{
    for (int weapon = WEAPON("knife"); weapon < content_count(content_base(), DEF_WEAPON);
         weapon++) {
        World *world = armed_world(">.....K.K.K...K#\n", weapon);
        int blasts =
            fire_counting(world, EVENT_BLAST) + play_counting(world, IDLE, 150, EVENT_BLAST);
        int own = weapon_def(content_base(), weapon)->firing == FIRING_PROJECTILE;
        assert_int_equal(blasts, weapon == WEAPON("knife") ? 0 : 3 + own);
        play(world, RUN, 100);
        assert_int_equal(tile_of(world->player.position).x, weapon == WEAPON("knife") ? 5 : 13);
        world_free(world);
    }
}

TEST(a_blast_breaks_cracked_walls_one_deep_and_lets_sound_through)
{
    World *world =
        armed_world("g = guard east\n###Z#######\n#>......ZZ#\n#########.#\n#########g#\n",
                    WEAPON("rocket-launcher"));
    explode_at(world, 3.5, 1.5); // on the border
    world->player.inventory.health = MAX_HEALTH;
    assert_int_equal(world_cell(world, (Point){3, 0})->structure, STRUCTURE_CRACKED_WALL);
    assert_int_equal(fire_counting(world, EVENT_WALL_BREAKS), 1);
    assert_int_equal(world_cell(world, (Point){9, 1})->structure, STRUCTURE_CRACKED_WALL);
    assert_false(actor_of(world, 0)->alerted);
    play(world, IDLE, 1);
    assert_int_equal(fire_counting(world, EVENT_WALL_BREAKS), 1);
    const bool *connected = world_section(world, world->connected);
    assert_true(connected[actor_of(world, 0)->area]);
    play(world, RUN, 48);
    assert_true(tile_of(world->player.position).x >= 8);
    world_free(world);
}

TEST(a_blast_throws_a_grenade_and_destroys_a_dart)
{
    World *world = armed_world("...........\n>..........\n", WEAPON("knife"));
    add_projectile(world, PROJECTILE("grenade"), centre_of((Point){9, 1}), (Point){0, 0});
    add_projectile(world, PROJECTILE("dart"), centre_of((Point){9, 1}), (Point){0, 0})->hostile =
        true;
    explode_at(world, 8.5, 1.5);
    assert_int_equal(world->projectiles.count, 1);
    assert_true(world_projectiles(world)->velocity.x > 2000 &&
                world_projectiles(world)->rise > 1000);
    world_free(world);
}

static bool stands(const World *world, int x, int y)
{
    return world_cell(world, (Point){x, y})->structure != STRUCTURE_OPEN;
}

TEST(a_blast_spares_what_is_too_far_or_behind_a_wall_but_is_heard)
{
    World *world = armed_world("g = guard east\n<.........g\n.....Z.....\n.....#.....\n"
                               "...Z..#K...\n....Z......\n...........\n",
                               WEAPON("knife"));
    explode_at(world, 5.5, 3.2);
    assert_int_equal(play_counting(world, IDLE, 70, EVENT_BLAST), 0);
    assert_true(stands(world, 5, 1) && stands(world, 3, 3) && !stands(world, 4, 4));
    assert_true(actor_of(world, 0)->alerted);
    world_free(world);

    world = armed_world("########\n######Z#\n>....D..\n########\n", WEAPON("knife"));
    explode_at(world, 5.3, 2.5);
    assert_true(stands(world, 6, 1));
    world_free(world);
}

TEST(a_gap_behind_a_door_is_in_earshot_just_while_the_door_is_open)
{
    World *world =
        armed_world("D = door east-west\n#########\n#..>DZ..#\n#########\n", WEAPON("knife"));
    const bool *connected = world_section(world, world->connected);
    int32_t beyond = world_cell(world, (Point){6, 1})->area;
    play(world, USE, 70);
    explode_at(world, 6.5, 1.5);
    assert_true(connected[beyond]);
    play(world, IDLE, 400);
    assert_false(connected[beyond]);
    world_free(world);
}

TEST(a_door_that_has_shut_on_a_grenade_does_not_smother_it)
{
    World *world = armed_world("D = door east-west\n>...U.D.U\n", WEAPON("knife"));
    explode_at(world, 6.49, 0.5);
    assert_true(hit_points_lost(world, 0) > 0 && hit_points_lost(world, 1) == 0);
    world_free(world);
}

TEST(a_blast_destroys_a_bosss_missile)
{
    World *world = armed_world("W = surgeon\n>.........TW\n", WEAPON("knife"));
    *actor_of(world, 0) = (Actor){1,
                                  centre_of((Point){7, 0}),
                                  {7, 0},
                                  .kind = MISSILE("needle"),
                                  .sequence = SEQUENCE_FLIGHT};
    explode_at(world, 6.5, 0.5);
    assert_int_equal(world->actors.count, 0);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_falls_off_stops_at_walls_and_doors_and_hurts_the_shooter),
        cmocka_unit_test(any_gun_sets_off_a_keg_which_sets_off_the_next_and_clears_the_way),
        cmocka_unit_test(a_blast_breaks_cracked_walls_one_deep_and_lets_sound_through),
        cmocka_unit_test(a_blast_throws_a_grenade_and_destroys_a_dart),
        cmocka_unit_test(a_blast_spares_what_is_too_far_or_behind_a_wall_but_is_heard),
        cmocka_unit_test(a_gap_behind_a_door_is_in_earshot_just_while_the_door_is_open),
        cmocka_unit_test(a_door_that_has_shut_on_a_grenade_does_not_smother_it),
        cmocka_unit_test(a_blast_destroys_a_bosss_missile),
    };
    return RUN_TESTS(tests);
}

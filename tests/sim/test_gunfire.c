// The shotgun, the rifle, and carrying eight weapons. U is a dummy, which faces the longest view.
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "support/kinds.h"

enum { CENTRE_HIT = 75 };

// To the last actor on the map, from `aside` tiles south of the start.
static int damage_of_a_shot(const char *map, int weapon, double aside)
{
    World *world = armed_world(map, weapon);
    world->player.position.y += (int32_t)(aside * TILE_UNITS);
    fire(world);
    int lost = hit_points_lost(world, world->actors.count - 1);
    world_free(world);
    return lost;
}

static int rifle_damage(const char *map)
{
    return damage_of_a_shot(map, WEAPON("rifle"), 0);
}

TEST(every_weapon_shoots_after_the_delay_in_its_row)
{
    for (int weapon = 0; weapon < content_count(content_base(), DEF_WEAPON); weapon++) {
        World *world = armed_world(">.......\n", weapon);
        int rounds = inventory_rounds(content_base(), &world->player.inventory, weapon);
        assert_int_equal(play_counting(world, FIRE, weapon_def(content_base(), weapon)->delay_tics,
                                       EVENT_PLAYER_ATTACKS),
                         0);
        assert_int_equal(play_counting(world, FIRE, 1, EVENT_PLAYER_ATTACKS), 1);
        assert_int_equal(inventory_rounds(content_base(), &world->player.inventory, weapon),
                         rounds - (weapon != WEAPON("knife")));
        world_free(world);
    }
}

TEST(pellets_scatter_so_they_hurt_less_from_afar_and_can_hit_two)
{
    assert_in_range(damage_of_a_shot(".....\n>.U..\n.....\n", WEAPON("shotgun"), 0), 9 * 6, 9 * 13);
    assert_in_range(
        damage_of_a_shot("............\n>..........U\n............\n", WEAPON("shotgun"), 0), 6,
        53);
    assert_int_equal(damage_of_a_shot(">.................U\n", WEAPON("shotgun"), 0), 0);

    World *world = armed_world(">.......U\n........U\n", WEAPON("shotgun"));
    stand_at(world, 0.5, 1, 0);
    assert_int_equal(fire_counting(world, EVENT_BULLET_FLIES), 9);
    fire(world);
    assert_true(hit_points_lost(world, 0) > 0 && hit_points_lost(world, 1) > 0);
    world_free(world);
}

TEST(a_bullet_hurts_by_where_it_strikes)
{
    assert_int_equal(rifle_damage(">...U\n"), CENTRE_HIT);
    assert_int_equal(damage_of_a_shot(">...U\n.....\n", WEAPON("rifle"), 0.15), 50);
    assert_int_equal(damage_of_a_shot(">...U\n.....\n", WEAPON("rifle"), 0.25), 25);
    assert_int_equal(damage_of_a_shot(">...U\n.....\n", WEAPON("rifle"), 0.29), 0);
    assert_int_equal(rifle_damage("U = dummy east\n>...U\n"), 112);
    assert_int_equal(rifle_damage("U = dummy north\n>...U\n"), CENTRE_HIT);
}

TEST(a_bullet_has_no_range_limit)
{
    char map[LEVEL_MAX_SIDE + 2];
    snprintf(map, sizeof map, ">%0*dU\n", LEVEL_MAX_SIDE - 2, 0);
    for (char *tile = map + 1; *tile == '0'; tile++)
        *tile = '.';
    assert_int_equal(rifle_damage(map), CENTRE_HIT);
}

TEST(the_first_bullet_is_true_and_held_fire_spreads)
{
    World *world = armed_world("...........\n>..........\n...........\n", WEAPON("rifle"));
    for (int burst = 0; burst < 2; burst++) {
        int shots = 0;
        int widest = 0;
        for (Events events; shots < 8;) {
            world_step(world, FIRE, &events);
            for (int i = 0; i < events.count; i++) {
                if (events.list[i].type != EVENT_BULLET_FLIES)
                    continue;
                int off = abs(events.list[i].position.y - world->player.position.y);
                assert_true(shots++ > 0 || off == 0);
                assert_int_equal(events.list[i].origin.x, HALF_TILE - FOCAL_LENGTH);
                widest = max_int(widest, off);
            }
        }
        assert_in_range(widest, TILE_UNITS / 8, TILE_UNITS * 8 / 10);
        play(world, IDLE, 60);
    }
    world_free(world);
}

TEST(a_bullet_pierces_four_in_a_row_and_weakens)
{
    static const int losses[] = {75, 56, 37, 18, 0};
    World *world = armed_world("U = dummy west\n>.UUUUU\n", WEAPON("rifle"));
    fire(world);
    for (int i = 0; i < COUNT_OF(losses); i++)
        assert_int_equal(hit_points_lost(world, i), losses[i]);
    assert_int_equal(world->found.kills + world->total.kills, 0);
    world_free(world);
}

#define FACING "U = dummy west\n"

TEST(a_bullet_pierces_by_material_and_thickness)
{
    assert_int_equal(rifle_damage(FACING ">.|.U\n"), CENTRE_HIT);
    assert_int_equal(rifle_damage(FACING "D = door east-west, material wood\n>.D.U\n"), 65);
    assert_int_equal(rifle_damage(FACING ">.C.U\n"), 45);
    assert_int_equal(rifle_damage(FACING ">.%.U\n"), 30);
    assert_int_equal(rifle_damage(FACING ">.%%U\n"), 0);
    assert_int_equal(rifle_damage(FACING ">.#.U\n"), 0);
    assert_int_equal(rifle_damage(FACING ">.O.U\n"), 0);
    assert_int_equal(damage_of_a_shot(FACING ">.C.U\n", WEAPON("shotgun"), 0), 0);
}

TEST(a_pushed_wall_keeps_its_material)
{
    World *world = armed_world(FACING "S = pushwall wood\n>S...U\n", WEAPON("rifle"));
    play(world, USE, 300);
    fire(world);
    assert_int_equal(hit_points_lost(world, 0), 30);
    world_free(world);
}

TEST(a_bullet_ricochets_off_steel_alone_and_never_hurts_the_shooter)
{
    const char *const maps[] = {FACING "HHHHHH\n......\n>.#..U\n",
                                FACING "######\n......\n>.#..U\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World *world = armed_world(maps[i], WEAPON("rifle"));
        stand_at(world, 0.5, 2.5, 31);
        assert_int_equal(fire_counting(world, EVENT_RICOCHET), !i);
        assert_int_equal(hit_points_lost(world, 0), i ? 0 : 56);
        world_free(world);
    }
    World *world = armed_world("H>.H\n", WEAPON("rifle"));
    assert_int_equal(fire_counting(world, EVENT_RICOCHET), 4);
    assert_int_equal(world->player.inventory.health, MAX_HEALTH);
    world_free(world);
}

TEST(an_enemy_shot_through_a_wall_falls_unseen)
{
    World *world = armed_world("g = guard west\n>.%.g\n", WEAPON("rifle"));
    assert_int_equal(fire_counting(world, EVENT_ENEMY_CRIES), 1);
    world_free(world);
}

TEST(a_new_weapon_comes_to_hand_with_its_own_rounds_and_gives_way_when_empty)
{
    World *world = world_of(">J.e.s..........\n", RULES_MODERN);
    const Inventory *inventory = &world->player.inventory;
    play(world, RUN, 6);
    assert_int_equal(inventory->weapon, WEAPON("rocket-launcher"));
    play(world, (Command){.weapons = 1U << WEAPON("shotgun")}, 1);
    assert_int_equal(inventory->weapon, WEAPON("rocket-launcher"));
    play(world, RUN, 26);
    assert_int_equal(inventory_rounds(content_base(), inventory, WEAPON("shotgun")), 14);
    assert_int_equal(inventory->rounds[RANKED_AMMUNITION], 8);

    assert_int_equal(play_counting(world, FIRE, 730, EVENT_PLAYER_ATTACKS), 14);
    assert_int_equal(play_counting(world, FIRE, 100, EVENT_RUNS_DRY), 1);
    assert_int_equal(inventory->weapon, WEAPON("pistol"));
    for (int shot = 0; shot < 9; shot++) {
        play(world, IDLE, 1);
        fire(world);
    }
    assert_int_equal(inventory->weapon, WEAPON("knife")); // and never the launcher
    play(world, (Command){.weapons = 1U << WEAPON("rocket-launcher")}, 1);
    assert_int_equal(inventory->weapon, WEAPON("rocket-launcher"));
    play(world, (Command){.weapons = 1U << WEAPON("knife")}, 1);
    assert_int_equal(inventory->weapon, WEAPON("knife"));
    world_free(world);
}

TEST(rounds_are_left_lying_when_there_is_no_room)
{
    World *world = armed_world(">ez.....\n", WEAPON("shotgun"));
    assert_int_equal(play_counting(world, RUN, 12, EVENT_PICKUP), 0);
    stand_at(world, 1.5, 0.5, 0);
    assert_int_equal(fire_counting(world, EVENT_PICKUP), 1);
    world_free(world);
}

TEST(an_enemy_that_is_attacking_has_no_back_to_shoot)
{
    World *world = armed_world("t = trooper east\n>...t\n", WEAPON("rifle"));
    Actor *trooper = actor_of(world, 0);
    trooper->alerted = true;
    trooper->sequence = SEQUENCE_ATTACK;
    fire(world);
    assert_int_equal(hit_points_lost(world, 0), CENTRE_HIT);
    world_free(world);
}

TEST(a_classic_gun_reaches_no_keg_behind_a_wall_or_an_enemy)
{
    const char *const maps[] = {FACING ">.#..K\n", FACING ">.U..K\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World *world = armed_world(maps[i], WEAPON("pistol"));
        assert_int_equal(fire_counting(world, EVENT_BLAST), 0);
        world_free(world);
    }
}

TEST(a_dart_that_has_gone_by_takes_no_shot)
{
    for (int weapon = WEAPON("pistol"); weapon <= WEAPON("rifle"); weapon++) {
        World *world = armed_world(".>.U\n", weapon);
        add_projectile(world, PROJECTILE("dart"), (Point){TILE_UNITS, HALF_TILE}, (Point){0, 0})
            ->hostile = true;
        assert_int_equal(fire_counting(world, EVENT_SHOT_DOWN), 0);
        world_free(world);
    }
}

TEST(no_press_that_was_meant_for_a_gun_fires_a_launcher_found_meanwhile)
{
    for (int steps = 1; steps < 23; steps++) {
        World *world = world_of(">...J.......\n4,0 = shells\n", RULES_MODERN);
        play(world, FIRE, 1);
        play(world, IDLE, steps - 1);
        stand_at(world, 4.5, 0.5, 0);
        play(world, IDLE, 1);
        play(world, FIRE, 200);
        assert_int_equal(world->player.inventory.weapon, WEAPON("rocket-launcher"));
        assert_int_equal(
            inventory_rounds(content_base(), &world->player.inventory, WEAPON("rocket-launcher")),
            3);
        world_free(world);
    }
}

TEST(asking_for_another_weapon_ends_held_fire)
{
    World *world = armed_world(">.......\n", WEAPON("shotgun"));
    play(world, FIRE, 10);
    play(world, (Command){.buttons = BUTTON_FIRE, .weapons = 1U << WEAPON("rifle")}, 1);
    play(world, FIRE, 60);
    assert_int_equal(world->player.inventory.weapon, WEAPON("rifle"));
    world_free(world);
}

TEST(rounds_that_are_found_bring_their_gun_back_in_place_of_the_knife)
{
    World *world = world_of(">s....e.\n", RULES_MODERN);
    world->player.inventory.rounds[RANKED_AMMUNITION] = 0;
    play(world, RUN, 4);
    play(world, FIRE, 500);
    assert_int_equal(world->player.inventory.weapon, WEAPON("knife"));
    play(world, RUN, 40);
    assert_int_equal(world->player.inventory.weapon, WEAPON("shotgun"));
    world_free(world);
}

TEST(an_arsenal_that_is_carried_in_makes_a_plain_level_ballistic)
{
    Error error;
    Level level = level_from_text(">.\n");
    Inventory inventory = inventory_of_new_game(content_base());
    for (inventory.arsenal = 0; inventory.arsenal < 2; inventory.arsenal++) {
        World *world = world_create(&level, (Setup){.step_tics = 1}, inventory, &error);
        require_ok(world, error);
        assert_int_equal(world->ballistic, inventory.arsenal);
        world_free(world);
    }
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapon_shoots_after_the_delay_in_its_row),
        cmocka_unit_test(pellets_scatter_so_they_hurt_less_from_afar_and_can_hit_two),
        cmocka_unit_test(a_bullet_hurts_by_where_it_strikes),
        cmocka_unit_test(a_bullet_has_no_range_limit),
        cmocka_unit_test(the_first_bullet_is_true_and_held_fire_spreads),
        cmocka_unit_test(a_bullet_pierces_four_in_a_row_and_weakens),
        cmocka_unit_test(a_bullet_pierces_by_material_and_thickness),
        cmocka_unit_test(a_pushed_wall_keeps_its_material),
        cmocka_unit_test(a_bullet_ricochets_off_steel_alone_and_never_hurts_the_shooter),
        cmocka_unit_test(an_enemy_shot_through_a_wall_falls_unseen),
        cmocka_unit_test(a_new_weapon_comes_to_hand_with_its_own_rounds_and_gives_way_when_empty),
        cmocka_unit_test(rounds_are_left_lying_when_there_is_no_room),
        cmocka_unit_test(an_enemy_that_is_attacking_has_no_back_to_shoot),
        cmocka_unit_test(a_classic_gun_reaches_no_keg_behind_a_wall_or_an_enemy),
        cmocka_unit_test(a_dart_that_has_gone_by_takes_no_shot),
        cmocka_unit_test(no_press_that_was_meant_for_a_gun_fires_a_launcher_found_meanwhile),
        cmocka_unit_test(asking_for_another_weapon_ends_held_fire),
        cmocka_unit_test(rounds_that_are_found_bring_their_gun_back_in_place_of_the_knife),
        cmocka_unit_test(an_arsenal_that_is_carried_in_makes_a_plain_level_ballistic),
    };
    return RUN_TESTS(tests);
}

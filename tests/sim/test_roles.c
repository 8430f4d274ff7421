// What each role does, and that its answer works, under both rule sets.
#include "content/bestiary.h"
#include "content/writer.h"
#include "formats/levels.h"
#include "sim/arena.h"
#include "sim/roles.h"
#include "sim/world_fields.h"
#include "support/kinds.h"

enum { SECOND = TICS_PER_SECOND, CROWDS = 40, CROWD_STEPS = 700 };

#define ROOM                                                                                       \
    "###########\n#.........#\n#.........#\n#>........#\n#.........#\n#.........#\n###########\n"
#define ARMED "[player]\nstarts-with: pistol, 99 bullets\n"

static World *scene(const char *map, Rules rules)
{
    Error error;
    Level level = level_from_text(map);
    World *world = world_create(&level, (Setup){rules, 2, .step_tics = 1},
                                inventory_of_new_game(level.content), &error);
    require_ok(world, error);
    level_free(&level);
    return world;
}

static int health(const World *world)
{
    return world->player.inventory.health;
}

static void wait_for(World *world, EventType type)
{
    for (int step = 0; !play_counting(world, IDLE, 1, type); step++)
        assert_true(step < 15 * SECOND);
}

static void wait_for_aim(World *world)
{
    for (int step = 0; !actor_of(world, 0)->aim_fixed; step++) {
        assert_true(step < 15 * SECOND);
        play(world, IDLE, 1);
    }
}

static void shoot_dead(World *world, int index)
{
    for (int shots = 0; actor_of(world, index)->shootable; shots++) {
        assert_true(shots < 30);
        world->player.angle =
            fixed_bearing(world->player.position, actor_of(world, index)->position);
        play(world, IDLE, 1);
        fire(world);
    }
}

TEST(a_shield_stops_shots_from_the_front_and_is_slow_to_turn)
{
    for (Rules rules = RULES_CLASSIC; rules <= RULES_MODERN; rules += RULES_MODERN) {
        World *world = scene(ROOM "4,3 = shieldman west\n" ARMED, rules);
        assert_int_equal(fire_counting(world, EVENT_SHIELD_BLOCKS), 1);
        assert_int_equal(hit_points_lost(world, 0), 0);
        stand_at(world, 6.5, 3.5, 180);
        actor_of(world, 0)->hit_points = 1;
        shoot_dead(world, 0);
        assert_int_equal(actor_of(world, 0)->fall, FALL_FORWARD);
        world_free(world);
    }
}

TEST(a_blow_lands_on_one_who_stays_and_misses_one_who_steps_back)
{
    for (int steps_back = 0; steps_back < 2; steps_back++) {
        World *world = scene(ROOM "6,3 = shieldman west\n", RULES_MODERN);
        stand_at(world, 4.5, 3.5, 0);
        wait_for(world, EVENT_ENEMY_WARNS);
        play(world, (Command){.forward = steps_back ? -PACE_WALK : 0}, SECOND / 2);
        assert_int_equal(health(world), MAX_HEALTH);
        wait_for(world, EVENT_ENEMY_ATTACKS);
        assert_int_equal(health(world) == MAX_HEALTH, steps_back);
        world_free(world);
    }
}

TEST(a_true_shot_goes_down_the_line_that_was_shown)
{
    for (int answer = 0; answer < 3; answer++) {
        World *world = scene(answer == 2 ? ROOM "9,3 = sharpshooter west\n5,3 = pillar\n"
                                         : ROOM "9,3 = sharpshooter west\n",
                             RULES_CLASSIC);
        Point from;
        Point to;
        wait_for_aim(world);
        assert_true(enemy_aim_line(world, actor_of(world, 0), &from, &to));
        assert_int_equal(tile_of(to).x, answer == 2 ? 5 : 1);
        play(world, (Command){.sideways = answer == 1 ? PACE_WALK : 0}, 10);
        wait_for(world, EVENT_ENEMY_SNIPES);
        assert_int_equal(health(world) < MAX_HEALTH, answer == 0);
        assert_false(enemy_aim_line(world, actor_of(world, 0), &from, &to));
        world_free(world);
    }
}

TEST(a_pot_clears_a_low_wall_and_burns_where_the_player_stood)
{
    World *world = scene(ROOM "9,3 = lobber west\n6,1..6,5 = wall, height 0.25\n", RULES_MODERN);
    wait_for(world, EVENT_PROJECTILE_FIRED);
    stand_at(world, 1.5, 1.5, 0);
    wait_for(world, EVENT_PROJECTILE_SHATTERS);
    assert_true(point_distance(world_projectiles(world)->position, centre_of((Point){1, 3})) <
                HALF_TILE);
    assert_int_equal(health(world), MAX_HEALTH);
    stand_at(world, 1.5, 3.5, 0);
    assert_int_equal(play_counting(world, IDLE, 2 * BURN_TICS, EVENT_PLAYER_HURT), 2);
    world_free(world);
}

TEST(a_charge_that_is_sidestepped_breaks_a_cracked_wall_and_ends_dazed_at_the_next)
{
    for (Rules rules = RULES_CLASSIC; rules <= RULES_MODERN; rules += RULES_MODERN) {
        World *world = scene(ROOM "9,3 = ram west\n2,3 = cracked\n", rules);
        stand_at(world, 4.5, 3.5, 0);
        wait_for_aim(world);
        stand_at(world, 4.5, 1.5, 0);
        wait_for(world, EVENT_WALL_BREAKS);
        wait_for(world, EVENT_ENEMY_CRASHES);
        assert_int_equal(actor_of(world, 0)->goal.x, 1);
        assert_false(enemy_shield_covers(world, actor_of(world, 0), centre_of((Point){0, 3})));
        assert_int_equal(health(world), MAX_HEALTH);
        world_free(world);
    }
}

TEST(a_charge_that_lands_leaves_the_player_free_to_move)
{
    World *world = scene(ROOM "9,3 = ram west\n", RULES_MODERN);
    wait_for(world, EVENT_PLAYER_HURT);
    play(world, (Command){.sideways = PACE_RUN}, 10);
    assert_int_not_equal(tile_of(world->player.position).y, 3);
    world_free(world);
}

TEST(a_runner_goes_through_a_door_to_the_alarm_and_those_that_it_wakes_find_the_player)
{
    for (Rules rules = RULES_CLASSIC; rules <= RULES_MODERN; rules += RULES_MODERN) {
        World *world =
            scene("#############\n#>...D...#..#\n######.#.#D##\n######.#....#\n#############\n"
                  "3,1 = bellman west\n6,3 = alarm-bell\n11,1 = guard east deaf\n",
                  rules);
        wait_for(world, EVENT_ENEMY_ATTACKS);
        assert_true(actor_of(world, 0)->goal.x >= 5);
        assert_true(actor_of(world, 1)->alerted);
        play(world, IDLE, 12 * SECOND);
        assert_true(actor_of(world, 1)->goal.x < 10 && !actor_of(world, 1)->summoned);
        world_free(world);
    }
}

TEST(a_body_is_raised_for_no_second_kill_unless_it_was_thrown)
{
    for (Rules rules = RULES_CLASSIC; rules <= RULES_MODERN; rules += RULES_MODERN) {
        World *world = scene(ROOM "3,3 = guard\n9,5 = riveter\n" ARMED, rules);
        world->god_mode = true;
        actor_of(world, 0)->hit_points = 1;
        shoot_dead(world, 0);
        int score = world->player.inventory.score;
        wait_for(world, EVENT_ENEMY_RAISES);
        assert_int_equal(hit_points_lost(world, 0), 0);
        shoot_dead(world, 0);
        assert_int_equal(world->found.kills, 1);
        assert_int_equal(world->player.inventory.score, score);
        actor_of(world, 0)->fall = FALL_THROWN;
        assert_int_equal(play_counting(world, IDLE, 5 * SECOND, EVENT_ENEMY_RAISES), 0);
        world_free(world);
    }
}

TEST(a_keg_goes_off_once_whether_it_is_shot_or_arrives)
{
    World *world =
        scene(ROOM "5,3 = keg-bearer east deaf\n6,3 = guard east deaf\n" ARMED, RULES_MODERN);
    stand_at(world, 2.1, 3.5, 0);
    actor_of(world, 0)->hit_points = 1;
    shoot_dead(world, 0);
    play(world, IDLE, SECOND);
    assert_int_equal(actor_of(world, 1)->fall, FALL_THROWN);
    assert_int_equal(health(world), MAX_HEALTH);
    world_free(world);

    world = scene(ROOM "5,3 = keg-bearer west\n", RULES_CLASSIC);
    assert_int_equal(play_counting(world, IDLE, 5 * SECOND, EVENT_BLAST), 1);
    assert_true(health(world) < MAX_HEALTH && world->found.kills == 1);
    world_free(world);
}

TEST(a_statue_moves_only_while_it_is_unseen)
{
    for (Rules rules = RULES_CLASSIC; rules <= RULES_MODERN; rules += RULES_MODERN) {
        World *world = scene(ROOM "9,3 = effigy west\n", rules);
        play(world, IDLE, 3 * SECOND);
        assert_true(actor_of(world, 0)->alerted && tile_of(actor_of(world, 0)->position).x == 9);
        stand_at(world, 1.5, 3.5, 180);
        wait_for(world, EVENT_ENEMY_WARNS);
        stand_at(world, 1.5, 3.5, 0);
        play(world, IDLE, 3 * SECOND);
        assert_int_equal(health(world), MAX_HEALTH);
        world_free(world);
    }
}

TEST(one_that_is_hurt_by_another_fights_back_only_if_either_feuds)
{
    static const char *const maps[] = {
        ROOM "8,3 = sharpshooter west\n5,3 = trooper east deaf\n[enemy trooper]\nspeed: "
             "0\nreaction: 30 seconds\n",
        ROOM
        "8,3 = x west\n5,3 = trooper east deaf\n[enemy trooper]\nspeed: 0\nreaction: 30 seconds\n"
        "[enemy x]\nlike: dart-thrower\nspeed: 0\nprojectile: rocket\n[projectile rocket]\nlife: 8 "
        "tics\nblast: 20\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World *world = scene(maps[i], RULES_MODERN);
        world->god_mode = true;
        wait_for(world, EVENT_ENEMY_HIT);
        assert_true(hit_points_lost(world, 0) > 0);
        assert_int_equal(actor_of(world, 0)->foe, i == 0 ? actor_of(world, 1)->id : 0);
        play(world, IDLE, 3 * SECOND);
        assert_true(i > 0 || hit_points_lost(world, 1) > 0);
        world_free(world);
    }
}

TEST(a_rider_keeps_to_its_rails_and_a_lever_drops_its_shield)
{
    World *world =
        scene(ROOM "9,1 = rail-founder, named car, turn south\n9,5 = turn north\n"
                   "0,3 = switch, named points, when all points used stun car every time\n",
              RULES_MODERN);
    world->god_mode = true;
    int lowest = 0;
    for (int step = 0; step < 8 * SECOND; step++) {
        play(world, IDLE, 1);
        assert_int_equal(actor_of(world, 0)->goal.x, 9);
        lowest = max_int(lowest, actor_of(world, 0)->goal.y);
    }
    assert_true(lowest == 5 && enemy_is_shielded(world, actor_of(world, 0)));
    stand_at(world, 1.5, 3.5, 180);
    for (int throws = 0; throws < 2; throws++) {
        play(world, USE, 2);
        assert_false(enemy_is_shielded(world, actor_of(world, 0)));
        play(world, IDLE, 5 * SECOND);
        assert_true(enemy_is_shielded(world, actor_of(world, 0)));
    }
    world_free(world);
}

TEST(each_stage_sets_off_its_own_triggers)
{
    World *world =
        scene(ROOM "3,3 = a, when stage 2 say \"2\", when stage 3 sound bell\n" ARMED
                   "[enemy a]\nlike: guard\nspeed: 0\nbecomes: b\n[enemy b]\nlike: a\nbecomes: c\n"
                   "[enemy c]\nlike: b\nbecomes: none\n",
              RULES_MODERN);
    world->god_mode = true;
    for (int form = 0; form < 2; form++) {
        assert_int_equal(world_trigger_states(world)[form].phase, TRIGGER_READY);
        shoot_dead(world, form);
        play(world, IDLE, SECOND);
        assert_int_equal(world_trigger_states(world)[form].phase, TRIGGER_SPENT);
    }
    world_free(world);
}

TEST(a_hider_changes_places_and_its_decoys_fall_with_it)
{
    World *world = scene(ROOM "5,1 = mask-idol\n5,5 = idol\n" ARMED, RULES_MODERN);
    world->god_mode = true;
    wait_for(world, EVENT_PROJECTILE_FIRED);
    play(world, IDLE, SECOND);
    assert_int_equal(actor_of(world, 0)->goal.y, 5);
    assert_int_equal(world_cell(world, (Point){5, 1})->occupant, OCCUPANT_SOLID);
    actor_of(world, 0)->hit_points = 1;
    shoot_dead(world, 0);
    assert_int_equal(world_cell(world, (Point){5, 1})->occupant, OCCUPANT_NONE);
    world_free(world);
}

TEST(a_mask_is_safe_in_its_host_which_still_drops_its_own_key)
{
    World *world = scene(ROOM "9,1 = flying-mask\n4,3 = bearer east deaf\n" ARMED
                              "[enemy bearer]\nlike: guard\ndrops: gold-key\n",
                         RULES_MODERN);
    world->god_mode = true;
    wait_for(world, EVENT_ENEMY_LEAPS);
    assert_true(actor_is_worn(actor_of(world, 0)) && !actor_of(world, 0)->shootable);
    actor_of(world, 1)->hit_points = 1;
    shoot_dead(world, 1);
    assert_true(actor_of(world, 0)->shootable);
    assert_int_equal(world_items(world)->kind, ITEM("gold-key"));
    world_free(world);
}

TEST(a_wall_of_shots_hits_one_who_stands_and_has_a_gap_to_one_side)
{
    World *world = scene(ROOM "9,3 = first-mask\n", RULES_MODERN);
    wait_for(world, EVENT_PROJECTILE_FIRED);
    int32_t widest = 0;
    for (int i = 1; i < world->projectiles.count; i++)
        widest = max_int(widest, angle_off(fixed_bearing((Point){0, 0},
                                                         world_projectiles(world)[i - 1].velocity),
                                           (Point){0, 0}, world_projectiles(world)[i].velocity));
    assert_in_range(widest, 24 * DEGREE, 36 * DEGREE);
    wait_for(world, EVENT_PLAYER_HURT);
    world_free(world);
}

static Level random_crowd(Random *random)
{
    static const char *const furniture[] = {
        "door",  "wall",         "cracked",          "grate",      "pushwall",
        "idol",  "great-pillar", "powder-keg",       "alarm-bell", "crucible",
        "guard", "dog",          "wall, height 0.25"};
    const Content *bestiary = content_bestiary();
    Buffer map = {0};
    buffer_print(&map, "...........\n...........\n...........\n.>.........\n...........\n.........."
                       ".\n...........\n");
    for (int tile = 0; tile < 11 * 7; tile += random_between(random, 1, 6)) {
        int kind = random_between(random, 0, content_count(bestiary, DEF_ENEMY) / 2);
        bool is_role = content_has(bestiary, DEF_ENEMY, kind) && !kind_is_in_base(DEF_ENEMY, kind);
        if (tile != 3 * 11 + 1)
            buffer_print(&map, "%d,%d = %s\n", tile % 11, tile / 11,
                         is_role ? content_name(bestiary, DEF_ENEMY, kind)
                                 : furniture[random_between(random, 0, COUNT_OF(furniture) - 1)]);
    }
    Level level = level_from_text((char *)map.data);
    buffer_free(&map);
    return level;
}

TEST(any_crowd_of_roles_stays_on_the_floor_and_can_be_saved_at_any_moment)
{
    for (int seed = 0; seed < CROWDS; seed++) {
        Error error;
        Wander wander = {.random = {(uint64_t)seed}};
        Level level = random_crowd(&wander.random);
        Setup setup = {seed % 2 ? RULES_MODERN : RULES_CLASSIC, seed % DIFFICULTY_COUNT,
                       seed % 5 ? 1 : 4, .god_mode = true};
        World *world = world_of_level(&level, setup);
        World *fresh = world_clone(world);
        arm_fully(world);
        for (int step = 0; step < CROWD_STEPS; step++) {
            world_step(world, wander_armed(&wander, world), NULL);
            require_ok(world_check(world, &level, &error), error);
            assert_true(world->found.kills <= world->total.kills || setup.rules == RULES_CLASSIC);
            for (const Actor *actor = world_actors(world);
                 actor < world_actors(world) + world->actors.count; actor++)
                assert_false(actor->shootable &&
                             world_cell(world, tile_of(actor->position))->structure ==
                                 STRUCTURE_CRACKED_WALL);
        }
        Buffer tables = {0};
        world_write(&tables, world, fresh);
        require_ok(world_read(fresh, buffer_bytes(&tables), &level, &error), error);
        assert_memory_equal(world_actors(fresh), world_actors(world),
                            (size_t)world->actors.count * sizeof(Actor));
        buffer_free(&tables);
        world_free(fresh);
        world_free(world);
        level_free(&level);
    }
}

#define MINION "[enemy minion]\nlike: guard\nhealth: 1\nreaction: 9 seconds\n"
#define REMOVED "8,3 = minion west patrol, named m\n1,1 = when started remove m after 20 seconds\n"

TEST(one_who_dies_in_mid_stride_rises_and_is_removed_leaves_a_world_that_can_be_saved)
{
    static const char *const maps[] = {
        MINION "death: 1 for 10, 2 for 60 return\n" ARMED ROOM REMOVED, MINION ARMED ROOM REMOVED
        "9,1 = riveter west, absent, named r\n"
        "1,1 = when started spawn r after 4 seconds, when started wake r after 5 seconds\n"};
    for (int i = 0; i < 4 * 16; i++) {
        Error error;
        Level level = level_from_text(maps[i & 1]);
        World *world = world_create(
            &level,
            (Setup){i & 2 ? RULES_MODERN : RULES_CLASSIC, 2, .step_tics = 1, .god_mode = true},
            inventory_of_new_game(level.content), &error);
        require_ok(world, error);
        play(world, IDLE, 2 * i);
        shoot_dead(world, 0);
        require_ok(play_counting(world, IDLE, 21 * SECOND, EVENT_VANISH) == 1 &&
                       world_check(world, &level, &error),
                   error);
        world_free(world);
        level_free(&level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shield_stops_shots_from_the_front_and_is_slow_to_turn),
        cmocka_unit_test(a_blow_lands_on_one_who_stays_and_misses_one_who_steps_back),
        cmocka_unit_test(a_true_shot_goes_down_the_line_that_was_shown),
        cmocka_unit_test(a_pot_clears_a_low_wall_and_burns_where_the_player_stood),
        cmocka_unit_test(
            a_charge_that_is_sidestepped_breaks_a_cracked_wall_and_ends_dazed_at_the_next),
        cmocka_unit_test(a_charge_that_lands_leaves_the_player_free_to_move),
        cmocka_unit_test(
            a_runner_goes_through_a_door_to_the_alarm_and_those_that_it_wakes_find_the_player),
        cmocka_unit_test(a_body_is_raised_for_no_second_kill_unless_it_was_thrown),
        cmocka_unit_test(a_keg_goes_off_once_whether_it_is_shot_or_arrives),
        cmocka_unit_test(a_statue_moves_only_while_it_is_unseen),
        cmocka_unit_test(one_that_is_hurt_by_another_fights_back_only_if_either_feuds),
        cmocka_unit_test(a_rider_keeps_to_its_rails_and_a_lever_drops_its_shield),
        cmocka_unit_test(each_stage_sets_off_its_own_triggers),
        cmocka_unit_test(a_hider_changes_places_and_its_decoys_fall_with_it),
        cmocka_unit_test(a_mask_is_safe_in_its_host_which_still_drops_its_own_key),
        cmocka_unit_test(a_wall_of_shots_hits_one_who_stands_and_has_a_gap_to_one_side),
        cmocka_unit_test(any_crowd_of_roles_stays_on_the_floor_and_can_be_saved_at_any_moment),
        cmocka_unit_test(
            one_who_dies_in_mid_stride_rises_and_is_removed_leaves_a_world_that_can_be_saved),
    };
    return RUN_TESTS(tests);
}

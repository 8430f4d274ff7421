// Each mend, alone, against the classic rules: the fault must be there without it and gone with it.
#include "support/support.h"

#include "formats/levels.h"
#include "sim/arena.h"
#include "sim/ray.h"
#include "support/kinds.h"

static World *world_if(int mended, Mend mend, const char *map)
{
    return world_of(map, mended ? only(mend) : RULES_CLASSIC);
}

TEST(an_item_is_picked_up_from_any_side)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_TOUCH_PICKUPS, "..a.>..\n");
        stand_at(world, 3.25, 0.5, 0);
        play(world, IDLE, 1);
        assert_int_equal(world->player.inventory.rounds[RANKED_AMMUNITION], mended ? 16 : 8);
        world_free(world);
    }
}

TEST(touch_does_not_reach_round_a_corner)
{
    World *world = world_of(">#\n#a\n", RULES_MODERN);
    stand_at(world, 0.5, 0.5, 315);
    play(world, RUN, 30);
    assert_int_equal(world->player.inventory.rounds[RANKED_AMMUNITION], 8);
    world_free(world);
}

// The guard looks at the player along the middle of a door that is open this far.
static bool guard_notices_through(int mended, int32_t opening, bool north_south)
{
    const char *map = north_south ? "G = guard north\n#v#\n#.#\n#D#\n#.#\n#G#\n"
                                  : "G = guard west\n#####\n>.D.G\n#####\n";
    World *world = world_if(mended, MEND_SOLID_DOORS, map);
    door_of(world, 0)->state = DOOR_OPENING;
    while (door_of(world, 0)->opening < opening && actor_of(world, 0)->reaction_timer == 0)
        play(world, IDLE, 1);
    bool noticed = actor_of(world, 0)->reaction_timer > 0;
    world_free(world);
    return noticed;
}

TEST(nobody_sees_through_the_shut_part_of_a_door)
{
    for (int north_south = 0; north_south < 2; north_south++) {
        assert_true(guard_notices_through(false, HALF_TILE, north_south));
        assert_false(guard_notices_through(true, HALF_TILE, north_south));
        assert_true(guard_notices_through(true, HALF_TILE + 1024, north_south));
    }
}

TEST(nobody_is_shot_or_bitten_through_a_shut_door)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_SOLID_DOORS, "###\n>Dd\n###\n");
        Actor *dog = actor_of(world, 0);
        int hurts = 0;
        for (int leap = 0; leap < 10; leap++) {
            *dog = (Actor){dog->id,
                           dog->position,
                           dog->goal,
                           .area = dog->area,
                           .kind = ENEMY("dog"),
                           .sequence = SEQUENCE_ATTACK,
                           .phase = 1,
                           .timer = 1,
                           .awake = true,
                           .direction = NO_DIRECTION};
            hurts += play_counting(world, IDLE, 1, EVENT_PLAYER_HURT);
        }
        assert_int_equal(hurts > 0, !mended);
        world_free(world);
    }
}

TEST(an_enemy_beside_you_cannot_take_a_shot_meant_for_another)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world =
            world_if(mended, MEND_TRUE_AIM, "G = warden east\n>.......\n...G....\n......G.\n");
        stand_at(world, 0.5, 1.5, 0);
        play(world, IDLE, 1); // the first is in the sights, and stays there under the classic rules
        stand_at(world, 3.5, 2.55, 0);
        actor_of(world, 0)->reaction_timer = actor_of(world, 1)->reaction_timer = 100;
        play(world, FIRE, 13);
        assert_int_equal(actor_of(world, 0)->alerted, !mended);
        assert_int_equal(actor_of(world, 1)->alerted, mended);
        world_free(world);
    }
}

TEST(a_fireball_flies_at_its_stated_speed)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_SMOOTH_MISSILES,
                                "P = pyromancer\n>.............................P\n");
        while (world->actors.count == 1 && world->step < 2000)
            play(world, IDLE, 1);
        int32_t from = actor_of(world, 1)->position.x;
        play(world, IDLE, 12);
        assert_int_equal(from - actor_of(world, 1)->position.x, mended ? 12 * 4608 : 2 * 4608);
        world_free(world);
    }
}

TEST(an_alerted_patrol_does_not_jump_into_a_doorway)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_PATIENT_PATROLS,
                                "P = officer east patrol\n######\nP.D..<\n######\n");
        Actor *officer = actor_of(world, 0);
        while (officer->remaining >= 0 && world->step < 500)
            play(world, IDLE, 1);
        officer->reaction_timer = 1;
        int32_t longest_step = 0;
        for (int i = 0; i < 30; i++) {
            Point from = officer->position;
            play(world, IDLE, 1);
            longest_step = max_int(longest_step, point_distance(from, officer->position));
        }
        assert_true(officer->alerted);
        assert_int_equal(longest_step >= TILE_UNITS, !mended);
        world_free(world);
    }
}

TEST(a_patrol_placed_facing_a_door_opens_it_and_leaves_it_a_door)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_PATIENT_PATROLS,
                                "P = guard west patrol\n#######\n...LP#>\n#######\n");
        assert_int_equal(play_counting(world, IDLE, 900, EVENT_DOOR_OPENS), mended);
        assert_int_equal(world_cell(world, (Point){3, 1})->occupant != OCCUPANT_NONE, mended);
        world_free(world);
    }
}

TEST(an_open_door_stops_a_pushwall)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_SWEEP_CORPSES, "#####\n>S.D.\n#####\n");
        door_of(world, 0)->state = DOOR_OPENING;
        play(world, USE, 1);
        play(world, IDLE, 300);
        assert_int_equal(world_cell(world, (Point){3, 1})->structure,
                         mended ? STRUCTURE_DOOR : STRUCTURE_WALL);
        world_free(world);
    }
}

TEST(no_seed_leaves_a_patrol_gliding)
{
    Level level = level_from_text("P = guard east patrol\nP........#<\n");
    for (int mended = 0; mended < 2; mended++) {
        int gliders = 0;
        for (int seed = 0; seed < 256; seed++) {
            World *world = world_of_level(
                &level, (Setup){mended ? only(MEND_NO_GLIDING) : 0, .step_tics = 1, .seed = seed});
            play(world, IDLE, 21);
            gliders += actor_of(world, 0)->phase == 0;
            world_free(world);
        }
        assert_int_equal(gliders > 0, !mended);
    }
    level_free(&level);
}

TEST(a_corpse_cannot_jam_a_secret)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_SWEEP_CORPSES, "x = dead-guard\n>Sx..\n");
        play(world, USE, 1);
        play(world, IDLE, 300);
        assert_int_equal(world->found.secrets, mended);
        assert_int_equal(world_cell(world, (Point){mended ? 3 : 1, 0})->structure, STRUCTURE_WALL);
        assert_int_equal(world_cell(world, (Point){mended ? 3 : 1, 0})->occupant, OCCUPANT_SOLID);
        world_free(world);
    }
}

TEST(a_dropped_key_is_not_walled_in)
{
    World *world = world_of(">S.W#\n###.#\n###.#\n", RULES_MODERN);
    actor_of(world, 0)->hit_points = 1;
    actor_of(world, 0)->reaction_timer = 1000;
    stand_at(world, 3.5, 2.5, 90);
    for (int shots = 0; shots < 8 && world->found.kills == 0; shots++) {
        play(world, FIRE, 1);
        play(world, IDLE, 25);
    }
    stand_at(world, 0.5, 0.5, 0);
    play(world, USE, 1);
    play(world, RUN, 300);
    assert_int_equal(world_cell(world, (Point){3, 0})->structure, STRUCTURE_WALL);
    assert_true(inventory_has_key(&world->player.inventory, LOCK("gold")));
    world_free(world);
}

TEST(a_switch_works_from_every_side)
{
    static const int places[][3] = {{0, 1, 0}, {2, 1, 180}, {1, 2, 90}, {1, 0, 270}};
    for (int mended = 0; mended < 2; mended++) {
        for (int side = 0; side < COUNT_OF(places); side++) {
            World *world = world_if(mended, MEND_ANY_SIDE_SWITCHES, ">..\n.X.\n...\n");
            stand_at(world, places[side][0] + 0.5, places[side][1] + 0.5, places[side][2]);
            play(world, USE, 1);
            assert_int_equal(world->outcome, mended || side < 2 ? OUTCOME_EXIT : OUTCOME_NONE);
            world_free(world);
        }
    }
}

TEST(a_press_during_an_attack_is_not_lost)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_QUEUED_PRESSES, "##\n>D\n##\n");
        play(world, FIRE, 1);
        play(world, IDLE, 3);
        play(world, (Command){.buttons = BUTTON_FIRE | BUTTON_USE}, 1);
        assert_int_equal(play_counting(world, IDLE, 80, EVENT_PLAYER_ATTACKS), mended ? 2 : 1);
        assert_int_equal(door_of(world, 0)->opening > 0, mended);

        play(world, FIRE, 1);
        play(world, (Command){.weapons = 1 << WEAPON("knife")}, 1);
        play(world, IDLE, 30);
        assert_int_equal(world->player.inventory.weapon,
                         mended ? WEAPON("knife") : WEAPON("pistol"));
        world_free(world);
    }
}

TEST(a_boss_in_two_stages_is_one_kill)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_if(mended, MEND_ONE_KILL_EACH, "J = juggernaut west\n>..J\n");
        world->god_mode = true;
        for (int shot = 0; shot < 1000 && !world->won; shot++) {
            world->player.inventory.rounds[RANKED_AMMUNITION] = 8;
            fire(world);
        }
        assert_true(world->won);
        assert_int_equal(world->total.kills, 1);
        assert_int_equal(world->found.kills, mended ? 1 : 2);
        world_free(world);
    }
}

TEST(a_held_trigger_fires_on_with_the_gun_that_comes_to_hand)
{
    const struct {
        const char *map;
        int weapon;
        bool fires_on;
    } cases[] = {
        {">s..c\n", WEAPON("chaingun"), true},         {">s..r\n", WEAPON("rifle"), true},
        {">...m\n", WEAPON("machine-gun"), true},      {">...s\n", WEAPON("shotgun"), true},
        {">s..J\n", WEAPON("rocket-launcher"), false}, {">....\n", WEAPON("pistol"), false},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        World *world = world_if(i % 2, MEND_HELD_TRIGGER, cases[i / 2].map);
        play(world, RUN, 6);
        play(world, (Command){.forward = PACE_WALK, .buttons = BUTTON_FIRE}, 60);
        play(world, FIRE, 30);
        assert_int_equal(world->player.inventory.weapon, cases[i / 2].weapon);
        Rounds rounds = {20, weapon_def(world->content, cases[i / 2].weapon)->ammunition};
        inventory_add_rounds(world->content, &world->player.inventory, rounds);
        assert_int_equal(play_counting(world, FIRE, 70, EVENT_PLAYER_ATTACKS) > 0,
                         i % 2 && cases[i / 2].fires_on);
        world_free(world);
    }
}

TEST(an_enemy_half_behind_a_corner_can_be_shot_and_wakes)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world =
            world_if(mended, MEND_HIT_WHAT_SHOWS, "t = trooper east deaf\n>....\n..#t.\n");
        stand_at(world, 1.8, 0.35, 333);
        play(world, IDLE, 1);
        Ray ray = ray_from_eye(&world->player, 0, LAYERS_OPAQUE | LAYER_ENEMIES);
        assert_int_equal(ray_cast(world, &ray).layer, LAYER_ENEMIES);
        assert_int_equal(fire_counting(world, EVENT_ENEMY_HIT), mended);
        assert_int_equal(actor_of(world, 0)->alerted, mended);
        world_free(world);
    }
}

TEST(strafe_running_is_as_fast_under_both_rule_sets)
{
    for (int mended = 0; mended < 2; mended++) {
        World *world = world_of(">....\n.....\n.....\n", mended ? RULES_MODERN : RULES_CLASSIC);
        play(world, (Command){.forward = PACE_RUN, .sideways = PACE_RUN}, 10);
        assert_int_equal(world->player.position.x, HALF_TILE + 10 * 10499);
        assert_int_equal(world->player.position.y, HALF_TILE + 10 * 10499);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_is_picked_up_from_any_side),
        cmocka_unit_test(touch_does_not_reach_round_a_corner),
        cmocka_unit_test(nobody_sees_through_the_shut_part_of_a_door),
        cmocka_unit_test(nobody_is_shot_or_bitten_through_a_shut_door),
        cmocka_unit_test(an_enemy_beside_you_cannot_take_a_shot_meant_for_another),
        cmocka_unit_test(a_fireball_flies_at_its_stated_speed),
        cmocka_unit_test(an_alerted_patrol_does_not_jump_into_a_doorway),
        cmocka_unit_test(a_patrol_placed_facing_a_door_opens_it_and_leaves_it_a_door),
        cmocka_unit_test(an_open_door_stops_a_pushwall),
        cmocka_unit_test(no_seed_leaves_a_patrol_gliding),
        cmocka_unit_test(a_corpse_cannot_jam_a_secret),
        cmocka_unit_test(a_dropped_key_is_not_walled_in),
        cmocka_unit_test(a_switch_works_from_every_side),
        cmocka_unit_test(a_press_during_an_attack_is_not_lost),
        cmocka_unit_test(a_boss_in_two_stages_is_one_kill),
        cmocka_unit_test(a_held_trigger_fires_on_with_the_gun_that_comes_to_hand),
        cmocka_unit_test(an_enemy_half_behind_a_corner_can_be_shot_and_wakes),
        cmocka_unit_test(strafe_running_is_as_fast_under_both_rule_sets),
    };
    return RUN_TESTS(tests);
}

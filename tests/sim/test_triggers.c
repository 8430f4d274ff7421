// Each rule of sim/triggers.h, under both rule sets.
#include "support/support.h"

#include <string.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "sim/world_fields.h"
#include "support/kinds.h"

enum { SLIDE = 70, LONG = 600 };

static Rules rules;

static World *begin(const char *map)
{
    World *world = world_of(map, rules);
    world->god_mode = true;
    return world;
}

static int use_counting(World *world, EventType type)
{
    int count = play_counting(world, USE, 1, type);
    return count + play_counting(world, IDLE, 1, type);
}

static void use_from(World *world, int x, int y, int degrees)
{
    stand_at(world, x + 0.5, y + 0.5, degrees);
    use_counting(world, EVENT_SAY);
}

static void assert_player_at(const World *world, int x, int y)
{
    assert_int_equal(world->player.position.x, centre_of((Point){x, y}).x);
    assert_int_equal(world->player.position.y, centre_of((Point){x, y}).y);
}

// Shoots until the enemy has lost some health.
static int wound_counting(World *world, int index, EventType type)
{
    int count = 0;
    for (int before = actor_of(world, index)->hit_points, tries = 0;
         actor_of(world, index)->hit_points == before; tries++) {
        require(tries < 50);
        world->player.inventory.rounds[0] = 50;
        world->player.angle =
            fixed_bearing(world->player.position, actor_of(world, index)->position);
        count += play_counting(world, IDLE, 1, type);
        count += fire_counting(world, type);
    }
    return count;
}

static int kill_counting(World *world, int index, EventType type)
{
    actor_of(world, index)->hit_points = 1;
    return wound_counting(world, index, type);
}

TEST(a_switch_opens_a_barred_door_which_stays_open)
{
    World *world = begin("#########\n#>....D.X\n#########\n"
                         "3,0 = switch, when used open gate, when used say \"Chains rattle.\"\n"
                         "6,1 = door barred, named gate\n");
    stand_at(world, 5.5, 1.5, 0);
    assert_int_equal(use_counting(world, EVENT_DOOR_BARRED), 1);
    assert_int_equal(door_of(world, 0)->state, DOOR_CLOSED);
    stand_at(world, 3.5, 1.5, 90);
    assert_int_equal(use_counting(world, EVENT_SAY), 1);
    assert_true(world_tile_state(world, (Point){3, 0})->thrown);
    assert_int_equal(use_counting(world, EVENT_USE_NOTHING), 1);
    play(world, IDLE, LONG);
    use_from(world, 5, 1, 0);
    play(world, IDLE, LONG);
    assert_int_equal(door_of(world, 0)->state, DOOR_OPEN);
    world_free(world);
}

TEST(a_switch_works_from_any_side_and_every_time_if_told)
{
    World *world = begin("...\n.#.\n>..\n1,1 = switch, when used sound bell every time\n");
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point from = tile_toward((Point){1, 1}, direction_opposite(side));
        stand_at(world, from.x + 0.5, from.y + 0.5, 45 * (int)side);
        assert_int_equal(use_counting(world, EVENT_SOUND), 1);
        assert_int_equal(world_tile_state(world, (Point){1, 1})->thrown, side % 4 == 0);
    }
    world_free(world);
}

TEST(close_waits_for_the_doorway_and_then_bars_the_door)
{
    World *world = begin(">.....\n2,0 = door gold, named gate, when entered close gate\n"
                         "0,0 = when started open gate\n");
    play(world, IDLE, SLIDE);
    while (tile_of(world->player.position).x < 2)
        play(world, RUN, 1);
    play(world, IDLE, LONG);
    assert_int_equal(door_of(world, 0)->state, DOOR_OPEN);
    play(world, RUN, SLIDE + 20);
    assert_int_equal(door_of(world, 0)->state, DOOR_CLOSED);
    world->player.inventory.keys = 1;
    stand_at(world, 3.5, 0.5, 180);
    assert_int_equal(use_counting(world, EVENT_DOOR_BARRED), 1);
    world_free(world);
}

TEST(enemies_open_no_barred_door_whenever_it_is_barred)
{
    for (int tics = 0; tics < 60; tics += 3) {
        // Under the classic rules, a patrol that is alerted at a door is in the doorway at once.
        bool patrols = tics % 2 && rules == RULES_MODERN;
        Buffer map = {0};
        buffer_print(&map,
                     ">.......\n4,0 = door, named gate\n5,0 = guard west %s, named foe\n"
                     "0,0 = when started wake foe, when started close gate after %d tics\n",
                     patrols ? "patrol" : "", tics);
        World *world = begin((char *)map.data);
        play(world, IDLE, LONG);
        assert_int_equal(door_of(world, 0)->state, DOOR_CLOSED);
        assert_true(actor_of(world, 0)->goal.x > 4);
        assert_int_equal(world->links.count, 0);
        play(world, RUN, LONG);
        assert_int_equal(tile_of(world->player.position).x, 3);
        world_free(world);
        buffer_free(&map);
    }
}

TEST(absent_things_count_unless_uncounted_and_come_when_spawned)
{
    World *world = begin(">.........\n2,0 = gold-key, when taken spawn cellar\n"
                         "7,0 = guard, named cellar, absent\n"
                         "5,0 = dog, crown, named cellar, absent, uncounted\n"
                         "9,0 = chest absent\n");
    assert_int_equal(world->actors.count, 0);
    assert_int_equal(world->total.kills, 1);
    assert_int_equal(world->total.treasure, 1);
    assert_int_equal(play_counting(world, RUN, 12, EVENT_SPAWN), 3);
    kill_counting(world, 0, EVENT_SAY);
    assert_int_equal(world->found.kills, 0);
    kill_counting(world, 1, EVENT_SAY);
    assert_int_equal(world->found.kills, 1);
    play(world, RUN, LONG);
    assert_int_equal(world->found.treasure, 0);
    assert_true(world_thing_states(world)[2].finished);
    world_free(world);
}

TEST(a_teleport_fires_every_time_and_arriving_is_not_entering)
{
    World *world = begin(">..#...\n2,0 = named cellar, when entered teleport roof\n"
                         "5,0 = named roof, turn west, when entered teleport cellar\n");
    for (int lap = 0; lap < 2; lap++) {
        stand_at(world, 1.9, 0.5, 0);
        assert_int_equal(play_counting(world, RUN, 1, EVENT_TELEPORT), 1);
        assert_true(world_has_teleported(world));
        assert_int_equal(play_counting(world, IDLE, 50, EVENT_TELEPORT), 0);
        assert_player_at(world, 5, 0);
        assert_int_equal(world->player.angle, HALF_TURN);
        assert_int_equal(world->player.area, world_cell(world, (Point){5, 0})->area);
    }
    stand_at(world, 4.9, 0.5, 0);
    play(world, RUN, 1);
    assert_player_at(world, 2, 0);
    assert_int_equal(world->player.angle, 0);
    world_free(world);
}

TEST(a_taken_tile_gives_way_to_the_nearest_free_one_in_its_room)
{
    World *world = begin("....\n>...\n0,1 = dummy absent, named foe, when started spawn foe\n");
    play(world, IDLE, 1);
    assert_int_equal(point_distance(actor_of(world, 0)->goal, (Point){0, 1}), 1);
    world_free(world);

    world = begin(">..#U..\n4,0 = named roof, when started teleport roof\n");
    play(world, IDLE, 1);
    assert_player_at(world, 5, 0);
    world_free(world);

    world = begin(">..#U#..\n4,0 = named roof, when started teleport roof\n");
    play(world, IDLE, 1);
    assert_player_at(world, 6, 0);
    world_free(world);
}

TEST(a_rectangle_is_one_trigger)
{
    World *world = begin(">.........\n2,0..4,0 = when entered say \"a\"\n"
                         "2,0..6,0 = when entered sound bell every time\n");
    assert_int_equal(play_counting(world, RUN, 100, EVENT_SAY), 1);
    stand_at(world, 9.5, 0.5, 180);
    assert_int_equal(play_counting(world, RUN, 100, EVENT_SOUND), 1);
    stand_at(world, 0.5, 0.5, 0);
    assert_int_equal(play_counting(world, RUN, 100, EVENT_SAY), 0);
    world_free(world);

    world = begin(">.........\n2,0..3,0 = dummy, when killed say \"a\"\n");
    assert_int_equal(kill_counting(world, 0, EVENT_SAY), 1);
    assert_int_equal(kill_counting(world, 1, EVENT_SAY), 0);
    world_free(world);
}

TEST(triggers_fire_in_the_order_written_and_after_their_delay)
{
    World *world =
        begin("4,0 = when started say \"0\", when started say \"1\" after 1 second\n"
              "x = when started say \"2\"\n[map]\n>x...\n0,0 = when started say \"3\"\n");
    Events events;
    world_step(world, IDLE, &events);
    assert_int_equal(events.count, 3);
    for (int i = 0; i < events.count; i++)
        assert_int_equal(events.list[i].subject, i + (i > 0));
    assert_int_equal(world_triggers(world)[2].low.x, 1);
    assert_int_equal(play_counting(world, IDLE, TICS_PER_SECOND - 1, EVENT_SAY), 0);
    assert_int_equal(play_counting(world, IDLE, 1, EVENT_SAY), 1);
    world_free(world);
}

TEST(all_waits_for_each_one_of_the_name)
{
    World *world = begin("b = switch, named bells\n[map]\nbbb#\n>...\n"
                         "3,0 = when all bells used say \"a\"\n");
    const int order[] = {0, 0, 2, 0, 1, 1};
    for (int i = 0; i < COUNT_OF(order); i++) {
        stand_at(world, order[i] + 0.5, 1.5, 90);
        assert_int_equal(use_counting(world, EVENT_SAY), i == 4);
    }
    world_free(world);

    world =
        begin(">.........\n2,0 = dummy, named w, when killed spawn w\n"
              "3,0 = dummy absent, named w\n4,0 = dummy difficulty 0, named w\n"
              "5,0 = crown, named w\n9,0 = when all w killed say \"a\", when all w taken end\n");
    assert_int_equal(kill_counting(world, 0, EVENT_SAY), 0);
    assert_int_equal(kill_counting(world, 1, EVENT_SAY), 1);
    play(world, RUN, 100);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    world_free(world);
}

TEST(all_does_not_wait_for_what_is_removed_or_on_another_difficulty)
{
    World *world = begin(">....\n2,0 = dummy, named w, when killed remove far\n"
                         "4,0 = dummy, named w, named far\n0,0 = when all w killed say \"a\"\n"
                         "0,0 = when all far killed say \"b\", when all none killed say \"c\"\n");
    assert_int_equal(kill_counting(world, 0, EVENT_SAY), 1);
    assert_int_equal(world->actors.count, 1);
    world_free(world);

    world = begin(">....\n2,0 = guard difficulty 0, named w, when started say \"b\"\n"
                  "0,0 = when all w killed say \"a\"\n");
    assert_int_equal(play_counting(world, IDLE, 9, EVENT_SAY), 1);
    world_free(world);
}

TEST(hurt_fires_below_its_share_and_killed_with_the_last_form)
{
    World *world = begin(">.|..\n3,0 = juggernaut, when hurt below 50% say \"Help!\", "
                         "when killed sound bell\n");
    for (int full = actor_of(world, 0)->hit_points; 2 * actor_of(world, 0)->hit_points >= full;) {
        int said = wound_counting(world, 0, EVENT_SAY);
        assert_int_equal(said, 2 * actor_of(world, 0)->hit_points < full);
    }
    assert_int_equal(kill_counting(world, 0, EVENT_SOUND), 0);
    play(world, IDLE, LONG);
    assert_int_equal(kill_counting(world, 1, EVENT_SOUND), 1);
    world_free(world);
}

TEST(remove_clears_the_way_and_lets_sound_through)
{
    static const char *const obstacles[] = {"wall",          "wall height 0.3", "pushwall",
                                            "grate",         "switch",          "dummy",
                                            "pillar, crate", "door gold",       "wall, pillar"};
    for (int i = 0; i < COUNT_OF(obstacles); i++) {
        Buffer map = {0};
        buffer_print(&map, ">.....\n2,0..3,0 = %s, named way\n0,0 = when started remove way\n",
                     obstacles[i]);
        World *world = begin((char *)map.data);
        play(world, RUN, 2 * SLIDE);
        assert_int_equal(tile_of(world->player.position).x, 5);
        assert_true(((const bool *)world_section(world, world->connected))[1]);
        assert_null(world_cover(world, (Point){2, 0}));
        assert_int_equal(world->found.secrets, world->total.secrets);
        world_free(world);
        buffer_free(&map);
    }
    World *world = begin(">.#O..\n2,0 = named way\n2,0 = pillar\n3,0 = crate, named way\n"
                         "0,0 = when started remove way\n");
    play(world, IDLE, 1);
    for (int x = 2; x <= 3; x++) {
        assert_int_equal(world_cell(world, (Point){x, 0})->occupant, OCCUPANT_SOLID);
        assert_ptr_equal(world_cover(world, (Point){x, 0}),
                         item_def(world->content, ITEM("pillar")));
    }
    world_free(world);
}

TEST(a_floor_hurts_while_it_is_on)
{
    World *world = world_of("#\n^\n0,1 = hurts 7, off, named fire\n"
                            "0,0 = switch, when used toggle fire every time\n",
                            rules);
    play(world, IDLE, LONG);
    assert_int_equal(world->player.inventory.health, MAX_HEALTH);
    play(world, USE, HARM_TICS + 5);
    play(world, IDLE, 1);
    play(world, USE, LONG);
    assert_int_equal(world->player.inventory.health, MAX_HEALTH - 2 * 7);
    world_free(world);
}

TEST(a_trigger_ends_the_level_or_says_where_the_exit_leads)
{
    World *world = begin(">X\n1,0 = when used end 7, when used end 8\n");
    play(world, USE, 1);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    assert_int_equal(world->script.next_level, 7);
    world_free(world);
}

TEST(a_flood_of_work_is_spread_over_steps_and_loses_no_words)
{
    Buffer map = {0};
    for (int i = 0; i < 60 * 60; i++)
        buffer_print(&map, "%c%s", i ? '.' : '>', (i + 1) % 60 ? "" : "\n");
    for (int i = 0; i < 1200; i++)
        buffer_print(&map, "30,30 = dummy absent, named crowd\n");
    buffer_print(&map, "0,0 = when started spawn crowd, when started say \"a\"\n");
    World *world = begin((char *)map.data);
    assert_int_equal(play_counting(world, IDLE, 1, EVENT_SAY), 0);
    assert_int_equal(play_counting(world, IDLE, 100, EVENT_SAY), 1);
    int side = 2 * FREE_TILE_REACH + 1;
    assert_int_equal(world->actors.count, side * side);
    world_free(world);
    buffer_free(&map);
}

static World *saved_and_loaded(const World *world, const Level *level, Setup setup)
{
    World *loaded = world_of_level(level, setup);
    Buffer tables = {0};
    Error error;
    world_write(&tables, world, loaded);
    require_ok(world_read(loaded, buffer_bytes(&tables), level, &error), error);
    buffer_free(&tables);
    return loaded;
}

TEST(a_save_holds_all_that_triggers_have_done)
{
    for (int game = 0; game < 60; game++) {
        Wander wander = {.random = {(uint64_t)game + 1000 * rules}};
        Level level = random_scripted_level(&wander.random, 10);
        Setup setup = {rules, game % DIFFICULTY_COUNT, game % 3 ? 1 : 4, .god_mode = true};
        World *world = world_of_level(&level, setup);
        arm_fully(world);
        for (int leg = 0; leg < 5; leg++) {
            World *loaded = saved_and_loaded(world, &level, setup);
            for (int step = 0; step < 100; step++) {
                Command command = wander_armed(&wander, world);
                world_step(world, command, NULL);
                world_step(loaded, command, NULL);
            }
            assert_int_equal(world_hash(loaded, WORLD_EDITION), world_hash(world, WORLD_EDITION));
            size_t from = world->trigger_states.offset;
            assert_memory_equal((char *)loaded + from, (char *)world + from,
                                world_size(world) - from);
            world_free(loaded);
        }
        world_free(world);
        level_free(&level);
    }
}

static void spoil(World *world, Random *random)
{
    const WorldArray *array = &world_arrays[random_between(random, 0, world_array_count - 1)];
    Section section = *(Section *)((uint8_t *)world + array->section_offset);
    const Layout *layout = section.count ? &array->layout : &world_layout;
    uint8_t *record = (uint8_t *)world;
    if (section.count)
        record +=
            section.offset + (size_t)random_between(random, 0, section.count - 1) * layout->size;
    int nth = random_between(random, 0, layout->field_count - 1);
    const Field *field = &layout->fields[random_one_in(random, 2) ? nth : layout->field_count - 1];
    const int64_t values[] = {field->low, field->high, random_between(random, 0, 9)};
    field_set(field, record, values[random_between(random, 0, COUNT_OF(values) - 1)]);
}

TEST(a_forged_save_is_refused_or_safe_to_play)
{
    int accepted = 0;
    enum { GAMES = 400 };
    for (int game = 0; game < GAMES; game++) {
        Wander wander = {.random = {(uint64_t)game + 1000 * rules}};
        Level level = random_scripted_level(&wander.random, 8);
        Setup setup = {rules, 3, 4, .god_mode = true};
        World *forged = world_of_level(&level, setup);
        World *world = world_of_level(&level, setup);
        Buffer tables = {0};
        Error error;
        spoil(forged, &wander.random);
        spoil(forged, &wander.random);
        world_write(&tables, forged, world);
        bool is_read = world_read(world, buffer_bytes(&tables), &level, &error);
        for (int step = 0; is_read && step < 60; step++)
            world_step(world, wander_command(&wander, world), NULL);
        accepted += is_read;
        buffer_free(&tables);
        world_free(forged);
        world_free(world);
        level_free(&level);
    }
    assert_in_range(accepted, GAMES / 10, GAMES - GAMES / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_opens_a_barred_door_which_stays_open),
        cmocka_unit_test(a_switch_works_from_any_side_and_every_time_if_told),
        cmocka_unit_test(close_waits_for_the_doorway_and_then_bars_the_door),
        cmocka_unit_test(enemies_open_no_barred_door_whenever_it_is_barred),
        cmocka_unit_test(absent_things_count_unless_uncounted_and_come_when_spawned),
        cmocka_unit_test(a_teleport_fires_every_time_and_arriving_is_not_entering),
        cmocka_unit_test(a_taken_tile_gives_way_to_the_nearest_free_one_in_its_room),
        cmocka_unit_test(a_rectangle_is_one_trigger),
        cmocka_unit_test(triggers_fire_in_the_order_written_and_after_their_delay),
        cmocka_unit_test(all_waits_for_each_one_of_the_name),
        cmocka_unit_test(all_does_not_wait_for_what_is_removed_or_on_another_difficulty),
        cmocka_unit_test(hurt_fires_below_its_share_and_killed_with_the_last_form),
        cmocka_unit_test(remove_clears_the_way_and_lets_sound_through),
        cmocka_unit_test(a_floor_hurts_while_it_is_on),
        cmocka_unit_test(a_trigger_ends_the_level_or_says_where_the_exit_leads),
        cmocka_unit_test(a_flood_of_work_is_spread_over_steps_and_loses_no_words),
        cmocka_unit_test(a_save_holds_all_that_triggers_have_done),
        cmocka_unit_test(a_forged_save_is_refused_or_safe_to_play),
    };
    rules = RULES_CLASSIC;
    int failures = cmocka_run_group_tests_name("classic", tests, NULL, NULL);
    rules = RULES_MODERN;
    return test_status(failures + cmocka_run_group_tests_name("modern", tests, NULL, NULL));
}

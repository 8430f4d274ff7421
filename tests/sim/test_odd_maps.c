// Irregular and very large maps, about which the reference traces say nothing.
#include "support/support.h"

#include <stdlib.h>

#include "formats/levels.h"
#include "sim/area_layout.h"
#include "sim/arena.h"
#include "support/kinds.h"

static const Setup usual = {.difficulty = 3, .step_tics = 1};

static Level open_level(int width, int height)
{
    Level level;
    Error error;
    require_ok(level_create(&level, width, height, &error), error);
    level.has_start = true;
    return level;
}

static void add(Level *level, ThingClass type, int kind, Point tile, Direction direction)
{
    Error error;
    require_ok(level_add_thing(
                   level,
                   (Thing){tile, type, (uint8_t)kind, direction, .difficulties = EVERY_DIFFICULTY},
                   &error),
               error);
}

TEST(a_standing_dog_counts_and_watches)
{
    World *world = world_of("d = dog west\n>....d\n", RULES_CLASSIC);
    assert_int_equal(world->total.kills, 1);
    assert_int_equal(actor_of(world, 0)->sequence, SEQUENCE_STAND);
    assert_true(play_counting(world, IDLE, 300, EVENT_PLAYER_HURT) > 0);
    world_free(world);
}

TEST(an_open_border_is_solid_and_a_patrol_facing_it_stands)
{
    World *world = world_of("p = guard east patrol\n<.#p\n", RULES_CLASSIC);
    assert_int_equal(world->random_cursor, 0);
    assert_int_equal(actor_of(world, 0)->sequence, SEQUENCE_STAND);
    play(world, RUN, 50);
    assert_in_range(world->player.position.x, PLAYER_RADIUS, HALF_TILE);
    world_free(world);
}

TEST(a_level_with_no_start_cannot_be_played)
{
    Level level = open_level(3, 3);
    Error error;
    level.has_start = false;
    assert_null(world_create(&level, usual, inventory_of_new_game(content_base()), &error));
    assert_mentions(error.text, "no start");
    level_free(&level);
}

static int32_t borrow(const Level *level, const int32_t *areas, int index)
{
    static const Direction order[] = {WEST, SOUTH, NORTH, EAST};
    for (int i = 0; i < COUNT_OF(order); i++) {
        int next = level_neighbour(level, index, order[i]);
        if (next >= 0 && areas[next] >= 0)
            return areas[next];
    }
    return AREA_NONE;
}

static void sweep_until_still(const Level *level, int32_t *areas)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < level->width * level->height; i++)
            if (areas[i] < 0 && !tile_is_wall(&level->tiles[i]))
                changed |= (areas[i] = borrow(level, areas, i)) >= 0;
    }
}

TEST(tiles_with_no_area_get_what_repeated_sweeps_would_give_them)
{
    enum { SIDE = 14, FIRST_NEW = 6 };
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        Level level = open_level(SIDE, SIDE);
        int32_t swept[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            level.tiles[i].kind = random_one_in(&random, 3) ? TILE_WALL : TILE_FLOOR;
            if (level.tiles[i].kind == TILE_FLOOR && random_one_in(&random, 25))
                level.tiles[i].area = random_between(&random, 0, FIRST_NEW - 1);
            swept[i] = level.tiles[i].area;
        }
        sweep_until_still(&level, swept);

        AreaLayout layout;
        Error error;
        require_ok(area_layout_resolve(&layout, &level, 0, &error), error);
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (swept[i] >= 0 || tile_is_wall(&level.tiles[i])) {
                assert_int_equal(layout.areas[i], swept[i]);
                continue;
            }
            int32_t beside = borrow(&level, layout.areas, i); // a patch left over is one new area
            assert_in_range(layout.areas[i], AREA_SECRET_LIFT + 1, layout.count - 1);
            assert_true(beside == AREA_NONE || beside == layout.areas[i]);
        }
        free(layout.areas);
        level_free(&level);
    }
}

TEST(a_door_far_to_the_south_lets_sight_through_at_a_quarter_open)
{
    Level level = open_level(5, 1000);
    for (int y = 0; y < level.height; y++)
        level_tile(&level, (Point){2, y})->kind = y == 900 ? TILE_DOOR : TILE_WALL;
    level.start = (Point){0, 900};
    add(&level, THING_ENEMY, ENEMY("guard"), (Point){4, 900}, WEST);
    World *world = world_of_level(&level, usual);
    door_of(world, 0)->state = DOOR_OPENING;
    while (actor_of(world, 0)->reaction_timer == 0 && world->step < 100)
        play(world, IDLE, 1);
    assert_int_equal(door_of(world, 0)->opening, TILE_UNITS / 4);
    world_free(world);
    level_free(&level);
}

TEST(the_largest_level_plays_with_every_thing_and_door)
{
    Level level = open_level(LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    for (int i = 0; i < LEVEL_MAX_THINGS; i++) {
        level.tiles[16 * i + 8].kind = TILE_DOOR;
        add(&level, i % 2 ? THING_ITEM : THING_ENEMY, i % 2 ? ITEM("chest") : ENEMY("guard"),
            level_point(&level, 16 * i), NORTH);
    }
    level.start = (Point){LEVEL_MAX_SIDE - 1, LEVEL_MAX_SIDE - 1};
    level.start_direction = NORTH;
    World *world = world_of_level(&level, usual);
    play(world, RUN, 3);
    assert_int_equal(world->doors.count, LEVEL_MAX_THINGS);
    assert_int_equal(world->total.kills + world->total.treasure, LEVEL_MAX_THINGS);
    assert_int_equal(world->player.position.y, centre_of(level.start).y - 3 * 10499);
    world_free(world);

    Error error;
    level.tiles[1].kind = TILE_DOOR;
    assert_null(world_create(&level, usual, inventory_of_new_game(content_base()), &error));
    assert_mentions(error.text, "65001 doors; the limit is 65000");
    level_free(&level);
}

TEST(a_secret_floor_of_the_registered_game_draws_once_more_for_a_death)
{
    int cursors[2];
    for (int registered = 0; registered < 2; registered++) {
        World *world = world_of("d = dog east deaf\n>.d\n", RULES_CLASSIC);
        Actor *dog = actor_of(world, 0);
        world->rare_cries = registered;
        world->player.face_pause = 10;
        dog->sequence = SEQUENCE_DEATH;
        dog->timer = 1;
        play(world, IDLE, 1);
        cursors[registered] = world->random_cursor;
        world_free(world);
    }
    assert_int_equal(cursors[0], 0);
    assert_int_equal(cursors[1], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standing_dog_counts_and_watches),
        cmocka_unit_test(an_open_border_is_solid_and_a_patrol_facing_it_stands),
        cmocka_unit_test(a_level_with_no_start_cannot_be_played),
        cmocka_unit_test(tiles_with_no_area_get_what_repeated_sweeps_would_give_them),
        cmocka_unit_test(a_door_far_to_the_south_lets_sight_through_at_a_quarter_open),
        cmocka_unit_test(the_largest_level_plays_with_every_thing_and_door),
        cmocka_unit_test(a_secret_floor_of_the_registered_game_draws_once_more_for_a_death),
    };
    return RUN_TESTS(tests);
}

#include "support/support.h"

#include "sim/arena.h"
#include "sim/footing.h"

TEST(every_solid_is_refused_by_name)
{
    static const char *const refusals[] = {NULL,
                                           "1,1 is a wall",
                                           "2,1 is a shut door",
                                           "3,1 is a grate",
                                           "by the barrel",
                                           "by the guard",
                                           "6,1 is a wall",
                                           NULL,
                                           NULL,
                                           "outside"};
    World *world = world_of("#########\n>#D|BgSal\n#########\n", RULES_MODERN);
    for (int x = 0; x < COUNT_OF(refusals); x++) {
        Error error;
        assert_int_equal(footing_check(world, centre_of((Point){x, 1}), &error), !refusals[x]);
        if (refusals[x])
            assert_mentions(error.text, refusals[x]);
    }
    world_free(world);
}

TEST(a_player_put_against_a_wall_can_walk_away)
{
    World *world = world_of("#####\n#>..#\n#.B.#\n#...#\n#####\n", RULES_MODERN);
    Random random = {1};
    int moved = 0;
    for (int i = 0; i < 2000; i++) {
        Error error;
        Point asked = {random_between(&random, 0, 5 * TILE_UNITS), 0};
        asked.y = random_between(&random, 0, 5 * TILE_UNITS);
        if (!footing_check(world, asked, &error))
            continue;
        Point given = footing_clear_of_walls(world, asked);
        assert_true(point_equals(tile_of(given), tile_of(asked)));
        assert_true(point_equals(footing_clear_of_walls(world, given), given));
        moved += !point_equals(given, asked);
        bool walks = false;
        for (int32_t angle = 0; angle < FULL_TURN; angle += QUARTER_TURN) {
            require_ok(world_place_player(world, given, angle, &error), error);
            play(world, (Command){.forward = 1}, 1);
            walks |= !point_equals(world->player.position, given);
        }
        assert_true(walks);
    }
    assert_true(moved > 100);
    Point free_place = {2 * TILE_UNITS, TILE_UNITS + HALF_TILE};
    assert_true(point_equals(footing_clear_of_walls(world, free_place), free_place));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solid_is_refused_by_name),
        cmocka_unit_test(a_player_put_against_a_wall_can_walk_away),
    };
    return RUN_TESTS(tests);
}

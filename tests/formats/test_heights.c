// The words for height, and what is worked out from them.
#include "levels.h"

#include <stdlib.h>

#include "game/level_hashes.h"
#include "level/heights.h"

enum { SKY = HEIGHT_OPEN_SKY };

#define ROOM "#####\n#>..#\n#####\n"

static int height_at(const Level *level, int x, int y)
{
    return tile_height(level_tile(level, (Point){x, y}));
}

static void assert_heights(const Level *level, Point at, int top, int ceiling, int roof)
{
    TileHeights *all = level_heights(level);
    require(all);
    TileHeights found = all[level_index(level, at)];
    free(all);
    if (found.top != top || found.ceiling != ceiling || found.roof != roof)
        fail_msg("%d,%d has top %d, ceiling %d and roof %d", at.x, at.y, found.top, found.ceiling,
                 found.roof);
}

TEST(a_height_can_be_typed_in_many_ways)
{
    static const struct {
        const char *text;
        int height;
    } cases[] = {
        {ROOM, 100},
        {ROOM "0,0 = height 3\n", 300},
        {ROOM "0,0 = Height 2,5 storeys\n", 250},
        {ROOM "0,0 = wall brick height .25\n", 25},
        {ROOM "0,0 = wall height 8\n", 800},
        {ROOM "0,0 = height 0.499\n", 49},
        {ROOM "0,0..4,2 = height 3\n0,0 = height 1\n", 100},
        {ROOM "0,0 = height 3\n0,0 = wall wood\n", 300},
        {ROOM "0,0 = floor height 2\n", 200},
        {ROOM "0,0 = floor, height 0.25\n", CEILING_LEAST},
        {ROOM "0,0 = pushwall, height 0.25\n", STOREY},
        {ROOM "0,0 = wall height\n", 100},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = level_from_text(cases[i].text);
        assert_int_equal(height_at(&level, 0, 0), cases[i].height);
        level_free(&level);
    }
}

TEST(things_and_openings_take_the_height_around_them)
{
    Level level = level_from_text("W = wall, height 3\nh = floor, height 2\n"
                                  "WWWWWWW\n"
                                  "WhghhhW\n"
                                  "WSWDDWX\n"
                                  "W>...#W\n");
    assert_int_equal(height_at(&level, 2, 1), 200);
    assert_int_equal(height_at(&level, 1, 3), 100);
    assert_int_equal(height_at(&level, 5, 3), 100);
    for (int x = 0; x < level.width; x++)
        assert_int_equal(height_at(&level, x, 2), 300);
    level_free(&level);
}

TEST(height_is_a_rule_and_its_pictures_are_not)
{
    Level flat = level_from_text(ROOM);
    Level same = level_from_text(ROOM "0,0..4,2 = height 1, upper brick, north-face wood\n");
    Level tall = level_from_text(ROOM "1,1 = height 2\n");
    assert_true(level_is_flat(&same) && !level_is_flat(&tall));
    assert_true(level_hash(&flat) == level_hash(&same) && level_hash(&flat) != level_hash(&tall));
    assert_true(level_course_hash(&flat, 0).layout == level_course_hash(&same, 0).layout);
    assert_true(level_course_hash(&flat, 0).layout != level_course_hash(&tall, 0).layout);
    assert_string_equal(picture_name(&same, same.tiles[0].parts[PART_UPPER] - 1), "brick");
    assert_string_equal(picture_name(&same, same.tiles[0].parts[PART_NORTH_FACE] - 1), "wood");
    level_free(&flat);
    level_free(&same);
    level_free(&tall);
}

TEST(sound_passes_a_wall_below_the_eye)
{
    Level level =
        level_from_text("#######\n#>#.#.#\n#######\n2,1 = height 0.49\n4,1 = height 0.5\n");
    const Tile *row = level_tile(&level, (Point){0, 1});
    assert_true(row[1].area == row[3].area && row[3].area != row[5].area);
    level_free(&level);
}

TEST(rock_closes_round_a_raised_room_but_a_block_in_it_stands_free)
{
    Level level = level_from_text("#######\n#######\n##>...#\n##.#..#\n##....#\n#######\n"
                                  "2,2..5,4 = height 3\n3,3 = height 1\n");
    assert_heights(&level, (Point){1, 3}, 100, 100, 100);
    assert_heights(&level, (Point){3, 3}, 100, 300, 300);
    level_free(&level);
}

TEST(a_building_in_a_yard_has_walls_up_to_its_roof)
{
    Level level = level_from_text(",,,,,,,,,\n"
                                  ",###,#.#,\n"
                                  ",#.#,#.#,\n"
                                  ",#D#,,,,,\n"
                                  ",,,,,,,#,\n"
                                  "2,2 = height 3\n5,1..7,2 = height 4\n6,1..6,2 = height 1.5\n");
    assert_heights(&level, (Point){1, 1}, 100, 100, 300); // its corner
    assert_heights(&level, (Point){2, 3}, 100, 100, 300); // over its door
    assert_heights(&level, (Point){6, 1}, 0, 150, 400);   // an arch between two towers
    assert_heights(&level, (Point){7, 4}, 100, SKY, SKY);
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_height_can_be_typed_in_many_ways),
        cmocka_unit_test(things_and_openings_take_the_height_around_them),
        cmocka_unit_test(height_is_a_rule_and_its_pictures_are_not),
        cmocka_unit_test(sound_passes_a_wall_below_the_eye),
        cmocka_unit_test(rock_closes_round_a_raised_room_but_a_block_in_it_stands_free),
        cmocka_unit_test(a_building_in_a_yard_has_walls_up_to_its_roof),
    };
    return RUN_TESTS(tests);
}

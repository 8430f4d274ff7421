// Levels with height, as the view builds and draws them.
#include "support/support.h"

#include "formats/text/writer.h"
#include "levels.h"
#include "sim/arena.h"
#include "view/aim.h"
#include "view/storeys.h"
#include "view/viewing.h"

enum { WIDTH = 200, HEIGHT = 120 };

static const char *upper_picture(const Level *level, const Storeys *storeys, Point at,
                                 TileSide side)
{
    return picture_name(level, storeys->faces[level_index(level, at)].upper[side]);
}

TEST(no_door_banner_switch_or_secret_shows_in_the_storeys_over_it)
{
    Level level = level_from_text("wall: brick\nb = wall brick-banner\nw = wall window\n"
                                  "m = wall my-own\nI = wall marble\nt = wall stone-torch\n"
                                  "#b#w#D#X#m#S#Z#|#I#\n"
                                  "#>................#\n"
                                  "#...t.............#\n"
                                  "#.................#\n"
                                  "###################\n"
                                  "0,0..18,4 = height 3\n8,2 = height 2\n");
    Storeys storeys;
    require(storeys_plan(&storeys, &level));
    for (int x = 0; x < level.width; x++)
        assert_string_equal(upper_picture(&level, &storeys, (Point){x, 0}, SIDE_SOUTH),
                            x == 17 ? "marble" : "brick");
    assert_string_equal(upper_picture(&level, &storeys, (Point){4, 2}, SIDE_WEST), "stone");
    assert_string_equal(upper_picture(&level, &storeys, (Point){8, 2}, SIDE_WEST), "brick");
    storeys_free(&storeys);
    level_free(&level);
}

TEST(each_face_has_the_picture_that_is_stated_for_it)
{
    Level level = level_from_text(",,,,,\n,###,\n,#>#,\n,###,\n,,,,,\n"
                                  "1,1..3,3 = height 2, outside brick, upper wood\n"
                                  "2,1 = south-face window\n");
    Storeys storeys;
    require(storeys_plan(&storeys, &level));
    const StageFaces *faces = &storeys.faces[level_index(&level, (Point){2, 1})];
    assert_string_equal(picture_name(&level, faces->lower[SIDE_NORTH]), "brick");
    assert_string_equal(picture_name(&level, faces->upper[SIDE_NORTH]), "brick");
    assert_string_equal(picture_name(&level, faces->lower[SIDE_SOUTH]), "window");
    assert_string_equal(picture_name(&level, faces->upper[SIDE_SOUTH]), "wood");
    storeys_free(&storeys);
    level_free(&level);
}

static Viewing viewing_of(const char *map, Look look)
{
    Path folder = scratch_folder();
    return viewing_open(scratch_file(&folder, "tall.map", bytes_of_text(map)).text, 1, look, WIDTH,
                        HEIGHT);
}

// The first and last rows in which two maps look different from the start.
static Point rows_that_differ(const char *one, const char *other)
{
    Viewing viewings[2] = {viewing_of(one, LOOK_CLASSIC), viewing_of(other, LOOK_CLASSIC)};
    ViewOptions options = {.fov_degrees = 90};
    Image frames[2] = {viewing_draw(&viewings[0], options), viewing_draw(&viewings[1], options)};
    Point rows = {HEIGHT, -1};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (frames[0].pixels[i] != frames[1].pixels[i])
            rows = (Point){min_int(rows.x, i / WIDTH), i / WIDTH};
    viewing_close(&viewings[0]);
    viewing_close(&viewings[1]);
    return rows;
}

#define HALL "#########\n#>......#\n#########\n0,0..8,2 = height 3\n"

TEST(lamps_rise_with_the_ceiling_and_cages_hang_from_it_on_chains)
{
    const int ceiling_row = HEIGHT / 2 - (int)(2.5 * WIDTH / 2 / 5.34); // five tiles ahead
    Point lamp = rows_that_differ(HALL, HALL "6,1 = ceiling-lamp\n");
    Point cage = rows_that_differ(HALL, HALL "6,1 = cage\n");
    assert_in_range(lamp.x, ceiling_row - 1, ceiling_row + 1);
    assert_true(lamp.y < ceiling_row + 10);
    assert_in_range(cage.x, ceiling_row - 1, ceiling_row + 1);
    assert_true(cage.y > HEIGHT / 2);
}

TEST(picking_follows_heights)
{
    World *world = world_of(HALL "3,1 = wall, height 0.3\n5,1 = door\n", RULES_MODERN);
    Camera camera = {1.5, 1.5, .fov = 1.5707963F};
    Pick top = aim_pick(world, camera, (Vec2){0, -0.1F});
    Pick lintel = aim_pick(world, camera, (Vec2){0, 0.4F});
    Pick ceiling = aim_pick(world, camera, (Vec2){0, 0.9F});
    assert_true(top.kind == PICK_HIT && top.hit.tile.x == 3);
    assert_true(lintel.kind == PICK_HIT && lintel.hit.tile.x == 5 &&
                lintel.hit.layer == LAYER_WALLS);
    assert_true(ceiling.kind == PICK_CEILING && ceiling.hit.tile.x == 4);
    world_free(world);
}

static void assert_kernels_agree(Viewing *viewing, Image expected)
{
    require(renderer_use_kernel(viewing->renderer, KERNEL_REFERENCE));
    Image frame = viewing_draw(viewing, (ViewOptions){0});
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        expected.pixels[i] = frame.pixels[i];
    for (Kernel kernel = KERNEL_PORTABLE; kernel < KERNEL_COUNT; kernel++)
        if (renderer_use_kernel(viewing->renderer, kernel))
            assert_memory_equal(viewing_draw(viewing, (ViewOptions){0}).pixels, expected.pixels,
                                sizeof(uint32_t) * WIDTH * HEIGHT);
}

TEST(random_levels_with_heights_are_drawn_as_the_reference_draws_them)
{
    static uint32_t expected[WIDTH * HEIGHT];
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        Buffer text = {0};
        Error error;
        Level level = random_ballistic_level(&random, 14);
        raise_at_random(&level, &random);
        level.thing_count = 0;
        require_ok(text_map_write(&text, &level, &error), error);
        Viewing viewing = viewing_of((char *)text.data, seed % 4 ? LOOK_FULL : LOOK_CLASSIC);
        for (int turn = 0; turn < 6; turn++) {
            for (int step = 0; step < 20; step++)
                viewing_step(&viewing, (Command){.forward = PACE_WALK,
                                                 .turn = 3 * DEGREE,
                                                 .buttons = step % 2 ? BUTTON_USE : BUTTON_FIRE});
            assert_kernels_agree(&viewing, (Image){expected, WIDTH, HEIGHT, WIDTH});
        }
        viewing_close(&viewing);
        buffer_free(&text);
        level_free(&level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_door_banner_switch_or_secret_shows_in_the_storeys_over_it),
        cmocka_unit_test(each_face_has_the_picture_that_is_stated_for_it),
        cmocka_unit_test(lamps_rise_with_the_ceiling_and_cages_hang_from_it_on_chains),
        cmocka_unit_test(picking_follows_heights),
        cmocka_unit_test(random_levels_with_heights_are_drawn_as_the_reference_draws_them),
    };
    return RUN_TESTS(tests);
}

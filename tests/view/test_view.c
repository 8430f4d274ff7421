// What a player would notice: straight walls, no cracks or leaks, light where it belongs.
// The maps wear plain colours of their own, so that a pixel says what it shows.
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "game/wander.h"
#include "support/allocations.h"
#include "view/viewing.h"

enum {
    WIDTH = 320,
    HEIGHT = 200,
    RED = 0xC00000,
    GREEN = 0x00C000,
    BLUE = 0x0000C0,
    GREY = 0x808080,
    BLACK = 0
};

static const ViewOptions right_angle = {.fov_degrees = 90};

static void add_picture(const Path *folder, const char *name, uint32_t pixel)
{
    uint32_t pixels[16 * 16];
    Buffer file = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = pixel;
    require_ok(image_encode_png(&file, (Image){pixels, 16, 16, 16}, true, &error), error);
    scratch_file(folder, name, buffer_bytes(&file));
    buffer_free(&file);
}

static Viewing open_painted(const char *map, Look look)
{
    static const char *const red[] = {"textures/stone.png", "textures/door.png",
                                      "textures/door-frame.png"};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(red); i++)
        add_picture(&folder, red[i], 0xFF000000U | RED);
    add_picture(&folder, "textures/wood.png", 0xFF000000U | BLUE);
    add_picture(&folder, "textures/floor-flagstone.png", 0xFF000000U | GREY);
    add_picture(&folder, "items/bones.png", 0xFF000000U | GREEN);
    add_picture(&folder, "items/skull.png", (uint32_t)ALPHA_GLOWS << 24 | GREEN);
    add_picture(&folder, "weapons/pistol.png", 0);
    Path path = scratch_file(&folder, "painted.map", bytes_of_text(map));
    return viewing_open(path.text, 1, look, WIDTH, HEIGHT);
}

// Whether the pixel is some shade of the one pure colour.
static bool shows(uint32_t pixel, uint32_t colour)
{
    uint32_t mask = colour | colour >> 2 | colour >> 4 | colour >> 6;
    return (pixel & mask) != 0 && (pixel & ~mask & 0xFFFFFF) == 0;
}

static int count_in(Image frame, uint32_t colour)
{
    int count = 0;
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            count += shows(image_row(frame, y)[x], colour);
    return count;
}

TEST(a_wall_faced_squarely_is_one_height_right_across)
{
    Viewing viewing = open_painted("..#\n..#\n..#\n>.#\n..#\n..#\n..#\n", LOOK_CLASSIC);
    Image frame =
        viewing_draw_from(&viewing, (double)FOCAL_LENGTH / TILE_UNITS + 0.4, 3.5, 0, right_angle);
    for (int x = 0; x < WIDTH; x++) // 1.6 tiles from the eye, with a focal length of 160 pixels
        assert_int_equal(count_in(image_window(frame, x, 0, 1, HEIGHT), RED), 100);
    viewing_close(&viewing);
}

TEST(nothing_shows_through_walls_corners_or_shut_doors)
{
    static const char map[] =
        "x = bones\n%%%%%%%\n%xx#xx%\n%x#.##%\n%#.>.D%\n%x#.##%\n%x#D#x%\n%xxxxx%\n%%%%%%%\n";
    Viewing viewing = open_painted(map, LOOK_CLASSIC);
    Random random = {7};
    for (int i = 0; i < 400; i++) { // right up against the walls, and as often as not on a diagonal
        double near = (double)PLAYER_RADIUS / TILE_UNITS;
        double along = i % 4 == 0 ? (i % 8 ? near : 3 - near)
                                  : random_real(&random, (float)near, 3 - (float)near);
        double across = 1 + (i % 3 == 0 ? 0.5 : (i % 3 == 1 ? near : 1 - near));
        double degrees = i % 2 ? 45 * random_between(&random, 0, 7) : random_real(&random, 0, 360);
        bool upright = random_one_in(&random, 2);
        Image frame = viewing_draw_from(&viewing, 2 + (upright ? across : along),
                                        2 + (upright ? along : across), degrees,
                                        (ViewOptions){.fov_degrees = 120});
        assert_int_equal(count_in(frame, GREEN) + count_in(frame, BLUE), 0);
        assert_int_equal(count_in(image_window(frame, 0, HEIGHT / 2, WIDTH, 1), RED), WIDTH);
    }
    viewing_close(&viewing);
}

TEST(a_door_slides_smoothly_between_steps)
{
    Viewing viewing = open_painted("##%\n>D%\n##%\n", LOOK_CLASSIC);
    viewing_step(&viewing, (Command){.buttons = BUTTON_USE});
    for (int i = 0; i < 30; i++)
        viewing_step(&viewing, (Command){0});
    int earlier = count_in(viewing_draw(&viewing, (ViewOptions){.lag = 1}), BLUE);
    int between = count_in(viewing_draw(&viewing, (ViewOptions){.lag = 0.5F}), BLUE);
    int latest = count_in(viewing_draw(&viewing, (ViewOptions){.lag = 0}), BLUE);
    assert_true(0 < earlier && earlier < between && between < latest);
    viewing_close(&viewing);
}

TEST(a_pushwall_recedes_and_comes_to_rest)
{
    Viewing viewing = open_painted("S = pushwall wood\n#####\n>S...\n#####\n", LOOK_CLASSIC);
    int last = count_in(viewing_draw(&viewing, right_angle), BLUE);
    for (int i = 1; i <= 256; i++) {
        viewing_step(&viewing, (Command){.buttons = BUTTON_USE});
        int size = i % 16 ? last - 1 : count_in(viewing_draw(&viewing, right_angle), BLUE);
        assert_in_range(size, 1, last - 1);
        last = i % 16 ? last : size;
    }
    assert_int_equal(last, 56 * 56); // 2.84 tiles from the eye
    viewing_close(&viewing);
}

TEST(mouse_motion_shows_before_the_step_that_takes_it)
{
    static uint32_t ahead[WIDTH * HEIGHT];
    Viewing viewing = open_painted("%..#\n>...\n#..%\n", LOOK_CLASSIC);
    memcpy(
        ahead,
        viewing_draw(&viewing, (ViewOptions){.steered = true, .pending_turn = 16 * DEGREE}).pixels,
        sizeof ahead);
    viewing_step(&viewing, (Command){.turn = 16 * DEGREE});
    assert_memory_equal(ahead,
                        viewing_draw(&viewing, (ViewOptions){.steered = true, .lag = 0.7F}).pixels,
                        sizeof ahead);
    viewing_close(&viewing);
}

static uint32_t floor_ahead(Viewing *viewing, double x, double y)
{
    return image_row(viewing_draw_from(viewing, x, y, 0, right_angle), HEIGHT - 20)[WIDTH / 2] &
           0xFFFFFF;
}

TEST(coloured_light_fades_with_distance_and_stops_at_walls)
{
    Viewing viewing = open_painted("ambient: black\nfog-distance: none\nr = light #FF0000 radius "
                                   "8\n>r.......\n#########\n.........\n",
                                   LOOK_FULL);
    uint32_t near = floor_ahead(&viewing, 0.8, 0.5);
    uint32_t far = floor_ahead(&viewing, 4.8, 0.5);
    assert_true(shows(near, RED) && shows(far, RED) && far < near / 2);
    assert_int_equal(floor_ahead(&viewing, 0.8, 2.5), BLACK);
    viewing_close(&viewing);
}

TEST(in_the_dark_only_what_glows_shows_until_a_shot_lights_the_room)
{
    Viewing viewing = open_painted(
        "ambient: black\nfog-distance: none\nx = bones\ny = skull\n>.x\n###\n..y\n", LOOK_FULL);
    assert_true(count_in(viewing_draw_from(&viewing, 0.5, 2.5, 0, right_angle), GREEN) > 0);
    assert_int_equal(count_in(viewing_draw_from(&viewing, 0.5, 0.5, 0, right_angle), GREEN), 0);
    while (viewing.game->world->player.inventory.rounds[RANKED_AMMUNITION] == 8)
        viewing_step(&viewing, (Command){.buttons = BUTTON_FIRE});
    assert_true(count_in(viewing_draw(&viewing, right_angle), GREEN) > 0);
    assert_int_equal(count_in(viewing_draw(&viewing, (ViewOptions){.no_flashes = true}), GREEN), 0);
    viewing_close(&viewing);
}

TEST(of_more_grates_than_can_be_drawn_the_nearest_are)
{
    Buffer map = {0};
    buffer_print(&map, "G = grate wood east-west\n");
    for (int y = 0; y < 81; y++)
        buffer_print(&map, "%s.GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\n", y == 40 ? ">" : ".");
    Viewing viewing = open_painted((char *)map.data, LOOK_CLASSIC);
    Image frame = viewing_draw(&viewing, right_angle);
    assert_int_equal(count_in(image_window(frame, 0, HEIGHT / 2 - 30, WIDTH, 1), BLUE), WIDTH);
    viewing_close(&viewing);
    buffer_free(&map);
}

TEST(a_wider_screen_sees_more_to_the_sides_and_the_same_in_the_middle)
{
    Viewing viewing = open_painted("x = bones\n>..x.\n", LOOK_CLASSIC);
    int usual = count_in(viewing_draw(&viewing, (ViewOptions){0}), GREEN);
    Error error;
    image_free(&viewing.frame);
    require_ok(image_create(&viewing.frame, HEIGHT * 32 / 9 + 1, HEIGHT, &error), error);
    assert_true(usual > 0);
    assert_int_equal(count_in(viewing_draw(&viewing, (ViewOptions){0}), GREEN), usual);
    viewing_close(&viewing);
}

TEST(every_enemy_and_item_has_its_pictures_and_no_frame_or_step_allocates)
{
    Buffer map = {0};
    buffer_print(&map, "ceiling: sky\n>");
    for (int i = 1; i < 12 * 12; i++)
        buffer_print(&map, i % 12 ? "." : "\n.");
    for (int kind = 0; content_has(content_base(), DEF_ENEMY, kind); kind++)
        buffer_print(&map, "\n%d,%d = %s", 3 + kind % 9, 1 + kind / 9,
                     content_name(content_base(), DEF_ENEMY, kind));
    for (int kind = 0; kind < content_count(content_base(), DEF_ITEM); kind++)
        buffer_print(&map, "\n%d,%d = %s", kind % 12, 6 + kind / 12,
                     content_name(content_base(), DEF_ITEM, kind));
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "all.map", buffer_bytes(&map));
    Viewing viewing = viewing_open(path.text, 1, LOOK_FULL, WIDTH, HEIGHT);
    assert_string_equal(assets_new_warnings(viewing.assets), "");

    Wander wander = {0};
    viewing_draw(&viewing, right_angle);
    assert_true(allocations > 0);
    allocations = 0;
    for (int i = 0; i < 600; i++) {
        viewing_step(&viewing, wander_command(&wander, viewing.game->world));
        viewing_draw(&viewing, (ViewOptions){.lag = 0.5F});
    }
    assert_int_equal(allocations, 0);
    viewing_close(&viewing);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_faced_squarely_is_one_height_right_across),
        cmocka_unit_test(nothing_shows_through_walls_corners_or_shut_doors),
        cmocka_unit_test(a_door_slides_smoothly_between_steps),
        cmocka_unit_test(a_pushwall_recedes_and_comes_to_rest),
        cmocka_unit_test(mouse_motion_shows_before_the_step_that_takes_it),
        cmocka_unit_test(coloured_light_fades_with_distance_and_stops_at_walls),
        cmocka_unit_test(in_the_dark_only_what_glows_shows_until_a_shot_lights_the_room),
        cmocka_unit_test(of_more_grates_than_can_be_drawn_the_nearest_are),
        cmocka_unit_test(a_wider_screen_sees_more_to_the_sides_and_the_same_in_the_middle),
        cmocka_unit_test(every_enemy_and_item_has_its_pictures_and_no_frame_or_step_allocates),
    };
    return RUN_TESTS(tests);
}

// What the arsenal looks like, judged by which pixels change.
#include "support/support.h"

#include <math.h>

#include "sim/arena.h"
#include "support/allocations.h"
#include "support/kinds.h"
#include "view/pace.h"
#include "view/viewing.h"

enum { WIDTH = 320, HEIGHT = 200 };

static uint32_t earlier[WIDTH * HEIGHT];

static Viewing open_map(const char *map)
{
    Path folder = scratch_folder();
    Path path = scratch_file(&folder, "a.map", bytes_of_text(map));
    return viewing_open(path.text, 1, LOOK_FULL, WIDTH, HEIGHT);
}

// Since the last call, and above the weapon.
static int pixels_changed(Viewing *viewing, ViewOptions options)
{
    options.no_flashes = true;
    Image frame = viewing_draw(viewing, options);
    int changed = 0;
    for (int y = 0; y < HEIGHT * 11 / 20; y++) {
        for (int x = 0; x < WIDTH; x++) {
            changed += (image_row(frame, y)[x] ^ earlier[y * WIDTH + x]) << 8 != 0;
            earlier[y * WIDTH + x] = image_row(frame, y)[x];
        }
    }
    return changed;
}

static int pixels_changed_by(Viewing *viewing, Command command, int steps)
{
    pixels_changed(viewing, (ViewOptions){0});
    while (steps-- > 0)
        viewing_step(viewing, command);
    return pixels_changed(viewing, (ViewOptions){0});
}

TEST(wind_is_seen_only_where_it_blows)
{
    const char *const maps[] = {">....\n", "wind: 2 north\n>....\n", "wind: 2 north\n>....#,\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Viewing viewing = open_map(maps[i]);
        assert_int_equal(pixels_changed_by(&viewing, IDLE, 5) > 0, i == 1);
        viewing_close(&viewing);
    }
}

TEST(the_marker_lies_on_the_wall_so_it_is_smaller_from_afar)
{
    Viewing viewing = open_map(">..........#\n");
    int sizes[2];
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        stand_at(viewing.game->world, i ? 0.5 : 10.5, 0.5, 0);
        view_reset(viewing.view, viewing.game->world);
        pixels_changed(&viewing, (ViewOptions){0});
        sizes[i] = pixels_changed(&viewing, (ViewOptions){.aim_marker = true});
    }
    assert_in_range(sizes[1], 1, sizes[0] / 2);
    viewing_close(&viewing);
}

TEST(a_cracked_wall_shows_it_and_is_gone_after_a_blast_and_back_after_a_rewind)
{
    Viewing plain = open_map("#######\ne>..#..\n#######\n");
    Viewing cracked = open_map("#######\ne>..Z..\n#######\n");
    pixels_changed(&plain, (ViewOptions){0});
    assert_true(pixels_changed(&cracked, (ViewOptions){0}) > 100);

    World *world = cracked.game->world;
    World *before = world_clone(world);
    require(before);
    add_projectile(world, PROJECTILE("rocket"), centre_of((Point){3, 1}), (Point){20000, 0});
    assert_true(pixels_changed_by(&cracked, IDLE, 100) > 1500);
    world_copy(world, before);
    view_reset(cracked.view, world);
    assert_true(pixels_changed(&cracked, (ViewOptions){0}) > 1500);
    world_free(before);
    viewing_close(&cracked);
    viewing_close(&plain);
}

TEST(a_shot_leaves_a_mark_that_the_world_knows_nothing_of)
{
    Viewing viewing = open_map("###\nr.#\n###\n0,1 = start east\n");
    World *world = viewing.game->world;
    World *unwatched = world_clone(world);
    require(unwatched);
    pixels_changed_by(&viewing, IDLE, 30);
    viewing_step(&viewing, FIRE);
    for (int step = 0; step < 100; step++)
        viewing_step(&viewing, IDLE);
    assert_in_range(pixels_changed(&viewing, (ViewOptions){0}), 4, 200);
    play(unwatched, IDLE, 30);
    play(unwatched, FIRE, 1);
    play(unwatched, IDLE, 100);
    assert_memory_equal(world, unwatched, world_size(world));
    world_free(unwatched);
    viewing_close(&viewing);
}

// The time that is shown is the world's moves so far, less the lag.
TEST(the_picture_of_the_world_never_jumps_or_stops_as_time_slows_and_resumes)
{
    World *world = armed_world(">..\n", WEAPON("knife"));
    float shown = 0;
    int moves = 0;
    for (int step = 0; step < 330; step++) { // in and out, after various waits
        play(world, (Command){.buttons = step % 31 && step % 67 ? 0 : BUTTON_SLOW}, 1);
        moves += world_has_moved(world);
        float start = (float)moves - world_lag(world, 1);
        float end = (float)moves - world_lag(world, 0);
        assert_true(fabsf(start - shown) < 0.05F && end - start >= 0.25F);
        shown = end;
    }
    assert_in_range(moves, 120, 280);
    world_free(world);
}

TEST(no_step_or_frame_of_a_fight_with_the_arsenal_allocates)
{
    Viewing viewing = viewing_open(source_path("maps/range.map").text, 1, LOOK_FULL, WIDTH, HEIGHT);
    World *world = viewing.game->world;
    assert_string_equal(assets_new_warnings(viewing.assets), "");
    world->god_mode = true;
    arm_fully(world);
    stand_at(world, 17.5, 20.5, 270);
    Wander wander = {0};
    viewing_draw(&viewing, (ViewOptions){0});
    allocations = 0;
    int in_flight = 0;
    for (int step = 0; step < 800; step++) {
        viewing_step(&viewing, wander_armed(&wander, world));
        viewing_draw(&viewing, (ViewOptions){.lag = 0.5F, .aim_marker = true});
        in_flight += world->projectiles.count;
    }
    assert_int_equal(allocations, 0);
    assert_true(in_flight > 0);
    viewing_close(&viewing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_is_seen_only_where_it_blows),
        cmocka_unit_test(the_marker_lies_on_the_wall_so_it_is_smaller_from_afar),
        cmocka_unit_test(a_cracked_wall_shows_it_and_is_gone_after_a_blast_and_back_after_a_rewind),
        cmocka_unit_test(a_shot_leaves_a_mark_that_the_world_knows_nothing_of),
        cmocka_unit_test(the_picture_of_the_world_never_jumps_or_stops_as_time_slows_and_resumes),
        cmocka_unit_test(no_step_or_frame_of_a_fight_with_the_arsenal_allocates),
    };
    return RUN_TESTS(tests);
}

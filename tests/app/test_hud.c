#include "app/desk.h"
#include "ui/automap.h"

enum { WIDTH = 640, HEIGHT = 400 };

static uint32_t pixels[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};

static int count_colour(Rect rect, uint32_t colour)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += (pixels[i] & 0xFFFFFF) == colour && rect_contains(rect, i % WIDTH, i / WIDTH);
    return count;
}

static bool map_shows(App *app, uint32_t colour)
{
    app->play.map_is_open = true;
    screens_draw(app, frame);
    return count_colour((Rect){0, 0, WIDTH, HEIGHT}, colour) > 0;
}

static void hold(App *app, const char *key, int steps)
{
    desk_hold(app, key, true);
    desk_play(app, steps);
    desk_hold(app, key, false);
}

TEST(the_map_shows_doors_by_lock_and_the_exit_only_once_seen)
{
    Path home = scratch_folder();
    App *app = desk_open_playing(&home, "########L###\n#>..D......X\n########.###\n############\n");
    desk_play(app, 2);
    assert_true(map_shows(app, MAP_DOOR));
    assert_false(map_shows(app, MAP_GOLD_DOOR));
    assert_false(map_shows(app, MAP_EXIT));
    hold(app, "W", 40);
    hold(app, "E", 80);
    assert_true(map_shows(app, MAP_GOLD_DOOR));
    assert_true(map_shows(app, MAP_EXIT));
    desk_close(app);
}

TEST(a_wound_is_marked_on_the_side_that_it_came_from)
{
    Path home = scratch_folder();
    App *app = desk_open_playing(&home, CORRIDOR_MAP);
    const World *world = app->play.game->world;
    Point north = point_add(world->player.position, (Point){0, -3 * TILE_UNITS});
    Events events = {{{EVENT_PLAYER_HURT, north, .amount = 9},
                      {EVENT_ENEMY_ALERTED, north, .subject = ENEMY_OFFICER}},
                     2};
    hud_step(&app->hud, world, &events);
    screens_draw(app, frame);
    assert_true(count_colour((Rect){0, 150, WIDTH / 2 - 40, 100}, WOUND_INK) > 0);
    assert_int_equal(count_colour((Rect){WIDTH / 2 - 40, 0, WIDTH, HEIGHT}, WOUND_INK), 0);
    assert_string_equal(app->hud.feedback.captions[0].text, "Officer raises the alarm");
    desk_close(app);
}

TEST(a_boss_has_a_bar_once_roused_which_falls_as_shots_land)
{
    Path home = scratch_folder();
    App *app = desk_open_playing(&home, "1 = warden hearing\n#######\n#>..1.X\n#######\n");
    const Feedback *feedback = &app->hud.feedback;
    desk_play(app, 1);
    assert_true(feedback->boss_health == 0);
    hold(app, "Left Ctrl", 14);
    while (!feedback->hit_tics && app->play.game->state == GAME_PLAYING)
        hold(app, "Left Ctrl", 1);
    assert_int_equal(feedback->boss_kind, ENEMY_WARDEN);
    assert_true(feedback->boss_health > 0 && feedback->boss_health < 1);
    desk_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_shows_doors_by_lock_and_the_exit_only_once_seen),
        cmocka_unit_test(a_wound_is_marked_on_the_side_that_it_came_from),
        cmocka_unit_test(a_boss_has_a_bar_once_roused_which_falls_as_shots_land),
    };
    return RUN_TESTS(tests);
}

#include <string.h>

#include "screens/driver.h"
#include "support/kinds.h"
#include "ui/automap.h"
#include "ui/inspection.h"
#include "ui/placard.h"
#include "ui/replay_bar.h"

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
    app->map_is_open = true;
    screens_draw(app, frame);
    return count_colour((Rect){0, 0, WIDTH, HEIGHT}, colour) > 0;
}

static void hold(App *app, const char *key, int steps)
{
    driver_hold(app, key, true);
    driver_play(app, steps);
    driver_hold(app, key, false);
}

TEST(the_map_shows_doors_by_lock_and_the_exit_only_once_seen)
{
    Path home = scratch_folder();
    App *app =
        driver_open_playing(&home, "########L###\n#>..D......X\n########.###\n############\n");
    driver_play(app, 2);
    assert_true(map_shows(app, MAP_DOOR));
    assert_false(map_shows(app, lock_def(content_base(), LOCK("gold"))->colour));
    assert_false(map_shows(app, MAP_EXIT));
    hold(app, "W", 40);
    hold(app, "E", 80);
    assert_true(map_shows(app, lock_def(content_base(), LOCK("gold"))->colour));
    assert_true(map_shows(app, MAP_EXIT));
    driver_close(app);
}

TEST(a_wound_is_marked_on_the_side_that_it_came_from)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    const World *world = app->play.game->world;
    Point north = point_add(world->player.position, (Point){0, -3 * TILE_UNITS});
    Events events = {{{EVENT_PLAYER_HURT, north, .amount = 9},
                      {EVENT_ENEMY_ALERTED, north, .subject = ENEMY("officer")}},
                     2};
    hud_step(&app->hud, world, &events);
    screens_draw(app, frame);
    assert_true(count_colour((Rect){0, 150, WIDTH / 2 - 40, 100}, WOUND_INK) > 0);
    assert_int_equal(count_colour((Rect){WIDTH / 2 - 40, 0, WIDTH, HEIGHT}, WOUND_INK), 0);
    assert_string_equal(app->hud.feedback.captions[0].text, "Officer raises the alarm");
    driver_close(app);
}

TEST(a_boss_has_a_bar_once_roused_which_falls_as_shots_land)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "1 = warden hearing\n#######\n#>..1.X\n#######\n");
    const Feedback *feedback = &app->hud.feedback;
    const BossBar *bar = &app->hud.boss;
    driver_play(app, 1);
    assert_int_equal(bar->stages, 0);
    hold(app, "Left Ctrl", 14);
    while (!feedback->hit_tics && app->play.game->state == GAME_PLAYING)
        hold(app, "Left Ctrl", 1);
    assert_string_equal(bar->name.text, "The Warden");
    assert_true(bar->stages == 1 && bar->health > 0 && bar->health < 1);
    driver_close(app);
}

static void assert_inspection(App *app, Vec2 spot, int line, const char *words)
{
    const Game *game = app->play.game;
    Pick pick = aim_pick(game->world, view_camera(app->view, (ViewOptions){0}, frame), spot);
    assert_mentions(inspection_of(game->world, &game->level, &pick).lines[line], words);
}

TEST(inspecting_tells_what_is_under_the_pointer_and_counts_as_an_aid)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "g = guard east\n#%%%%%%#\n#>.k.g.X\n########\n");
    driver_play(app, 2);
    driver_tap(app, "F3");
    assert_false(screen_top(app)->kind->captures_mouse);
    assert_true(app->play.game->aids & AID_INSPECT);
    assert_inspection(app, (Vec2){0, 0}, 0, "Guard");
    assert_inspection(app, (Vec2){0, 0}, 3, "Unaware");
    assert_inspection(app, (Vec2){0, 0}, 4, "Chance to hit you: 75%"); // 256 - 16 x 4
    assert_inspection(app, (Vec2){-0.6F, 0}, 1, "Wood");
    assert_inspection(app, (Vec2){0.6F, 0}, 1, "Stone");
    assert_inspection(app, (Vec2){0, -0.29F}, 2, "gold-key");
    assert_inspection(app, (Vec2){0, 0.29F}, 0, "Ceiling");
    driver_tap(app, "F3");
    assert_playing(app);
    driver_close(app);
}

TEST(the_range_opens_from_the_title_with_a_placard_that_shows_only_nearby)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, NULL);
    driver_choose(app, "Range and arenas");
    driver_choose(app, "The range");
    assert_playing(app);
    const Game *game = app->play.game;
    assert_true(game->world->ballistic && placard_near(&game->level, game->world));
    hold(app, "W", 20);
    assert_null(placard_near(&game->level, game->world));
    driver_close(app);
}

TEST(the_wheel_passes_over_weapons_that_are_not_to_hand_and_a_key_slows_time)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, "########\n#>rz...X\n########\n");
    const World *world = app->play.game->world;
    hold(app, "W", 20);
    assert_string_equal(app->hud.messages[0].text, "Q slows time");
    const int order[] = {WEAPON("knife"), WEAPON("pistol"), WEAPON("rifle")};
    for (int i = 0; i < COUNT_OF(order); i++) {
        controls_handle(&app->controls,
                        &(InputEvent){INPUT_PRESSED, WHEEL_DOWN, .momentary = true});
        driver_play(app, 1);
        assert_int_equal(world->player.inventory.weapon, order[i]);
    }
    hold(app, "Q", 2);
    assert_true(world->bullet_time.on);
    driver_close(app);
}

TEST(a_placard_keeps_clear_of_the_splits_and_the_corner_map)
{
    enum { SPLITS_EDGE = 220, CORNER_WIDTH = 104 };
    Path home = scratch_folder();
    App *app =
        driver_open_playing(&home, "? = placard \"Words enough to need the whole width, and then "
                                   "to run on to a second line and a third.\"\n#>?X\n");
    const Game *game = app->play.game;
    memset(pixels, 0, sizeof pixels);
    placard_draw(&game->level, game->world, &app->hud, SPLITS_EDGE, frame);
    assert_true(count_colour((Rect){0, 0, WIDTH, HEIGHT}, INK_PLAIN) > 0);
    assert_int_equal(count_colour((Rect){0, 0, SPLITS_EDGE, HEIGHT}, 0), SPLITS_EDGE * HEIGHT);
    assert_int_equal(count_colour((Rect){WIDTH - CORNER_WIDTH, 0, CORNER_WIDTH, HEIGHT}, 0),
                     CORNER_WIDTH * HEIGHT);
    driver_close(app);
}

static int lit_by(App *app, Command command)
{
    memset(pixels, 0, sizeof pixels);
    replay_bar_draw(&(ReplayBar){&app->play.run.attempt->card, 0, command, 1, .state = ""},
                    &app->hud.font, frame);
    return count_colour((Rect){0, 0, WIDTH, HEIGHT}, INK_GOLD);
}

TEST(the_input_display_has_a_light_for_every_button_and_weapon)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    int at_rest = lit_by(app, (Command){0});
    for (int button = BUTTON_FIRE; button <= BUTTON_SLOW; button *= 2)
        assert_true(lit_by(app, (Command){.buttons = (uint8_t)button}) > at_rest);
    for (int weapon = 0; weapon < content_count(content_base(), DEF_WEAPON); weapon++)
        assert_true(lit_by(app, (Command){.weapons = (uint8_t)(1 << weapon)}) > at_rest);
    driver_close(app);
}

TEST(a_new_key_and_ammunition_have_icons_and_messages_of_their_own)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(
        &home, "[lock jade]\ncolour: #00C000\n[item jade-key]\nunlocks: jade\n"
               "[ammunition fuel-cells]\nmost: 999\n[item tank]\nlike: clip\n"
               "ammunition: 500 fuel-cells\n\n1 = jade-key\n2 = tank\n3 = door jade\n"
               "########\n#>12.3.X\n########\n");
    const Content *content = app->play.game->world->content;
    hold(app, "W", 40);
    assert_string_equal(app->hud.messages[0].text, "500 fuel cells");
    assert_string_equal(app->hud.messages[1].text, "Jade key");
    assert_non_null(app->hud.rounds[content_find(content, DEF_AMMUNITION, "fuel-cells")].pixels);
    assert_true(map_shows(app, 0x00C000));

    memset(pixels, 0, sizeof pixels);
    hud_draw(&app->hud, app->play.game->world, frame);
    int green = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        green += (pixels[i] >> 8 & 0xFF) > 64 + (pixels[i] >> 16 & 0xFF) + (pixels[i] & 0xFF);
    assert_true(green > 50);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_shows_doors_by_lock_and_the_exit_only_once_seen),
        cmocka_unit_test(a_wound_is_marked_on_the_side_that_it_came_from),
        cmocka_unit_test(a_boss_has_a_bar_once_roused_which_falls_as_shots_land),
        cmocka_unit_test(inspecting_tells_what_is_under_the_pointer_and_counts_as_an_aid),
        cmocka_unit_test(the_range_opens_from_the_title_with_a_placard_that_shows_only_nearby),
        cmocka_unit_test(the_wheel_passes_over_weapons_that_are_not_to_hand_and_a_key_slows_time),
        cmocka_unit_test(a_placard_keeps_clear_of_the_splits_and_the_corner_map),
        cmocka_unit_test(the_input_display_has_a_light_for_every_button_and_weapon),
        cmocka_unit_test(a_new_key_and_ammunition_have_icons_and_messages_of_their_own),
    };
    return RUN_TESTS(tests);
}

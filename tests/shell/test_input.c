// The wheel and the keyboard, from SDL's events to what happens in the game.
#include <string.h>

#include "screens/driver.h"
#include "screens/screens.h"
#include "support/kinds.h"

static void turn_wheel(int notches, float precise, bool flipped)
{
    SDL_PushEvent(&(SDL_Event){
        .wheel = {.type = SDL_MOUSEWHEEL,
                  .y = notches,
                  .preciseY = precise,
                  .direction = flipped ? SDL_MOUSEWHEEL_FLIPPED : SDL_MOUSEWHEEL_NORMAL}});
}

static void roll(App *app, int notches)
{
    turn_wheel(notches, (float)notches, false);
    driver_settle(app);
    driver_play(app, 1);
}

// With the knife, pistol, machine gun, chaingun, shotgun and rifle, and the shotgun in hand.
static App *open_armed(const Path *home)
{
    App *app = driver_open_playing(home, "##########\n#>mcrs...X\n##########\n");
    driver_walk(app, 60);
    driver_tap(app, "5");
    driver_play(app, 1);
    assert_int_equal(app->play.game->world->player.inventory.weapon, WEAPON("shotgun"));
    return app;
}

static int weapon_at_rest(App *app)
{
    driver_settle(app);
    driver_play(app, 2 * TICS_PER_SECOND);
    return app->play.game->world->player.inventory.weapon;
}

TEST(every_notch_counts_in_one_event_or_frame_and_from_any_kind_of_wheel)
{
    Path home = scratch_folder();
    App *app = open_armed(&home);
    turn_wheel(3, 3, false);
    assert_int_equal(weapon_at_rest(app), WEAPON("pistol"));
    turn_wheel(-1, -1, false);
    turn_wheel(-1, -1, false);
    assert_int_equal(weapon_at_rest(app), WEAPON("chaingun"));
    turn_wheel(-1, -1, true);
    assert_int_equal(weapon_at_rest(app), WEAPON("machine-gun"));
    for (int tenth = 1; tenth <= 10; tenth++) {
        assert_int_equal(weapon_at_rest(app), WEAPON("machine-gun"));
        turn_wheel(tenth / 10, 0.1F, false);
    }
    assert_int_equal(weapon_at_rest(app), WEAPON("pistol"));
    driver_close(app);
}

TEST(every_notch_counts_while_a_weapon_is_busy)
{
    const struct {
        int notches[3];
        int after;
    } cases[] = {
        {{1, 1, 1}, WEAPON("pistol")}, {{1, -1}, WEAPON("shotgun")}, {{-1, -1}, WEAPON("knife")}};
    Path home = scratch_folder();
    App *app = open_armed(&home);
    const Player *player = &app->play.game->world->player;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver_tap(app, "5");
        driver_tap(app, "Left Ctrl");
        driver_play(app, 1);
        assert_int_not_equal(player->stage, STAGE_AT_REST);
        for (int turn = 0; turn < COUNT_OF(cases[i].notches); turn++)
            roll(app, cases[i].notches[turn]);
        assert_int_equal(weapon_at_rest(app), cases[i].after);
    }
    driver_tap(app, "Left Ctrl");
    driver_tap(app, "4");
    driver_play(app, 1);
    assert_int_not_equal(player->stage, STAGE_AT_REST);
    driver_tap(app, "3");
    driver_play(app, 1);
    roll(app, 1);
    assert_int_equal(weapon_at_rest(app), WEAPON("pistol"));
    driver_close(app);
}

TEST(the_wheel_zooms_an_open_map_and_leaves_the_weapon)
{
    Path home = scratch_folder();
    App *app = open_armed(&home);
    driver_tap(app, "Tab");
    roll(app, 2);
    assert_int_equal(app->map_zoom, 2);
    assert_int_equal(weapon_at_rest(app), WEAPON("shotgun"));
    driver_close(app);
}

TEST(a_key_with_several_actions_does_them_all_and_the_controls_page_says_so)
{
    Path home = scratch_folder();
    scratch_file(&home, "settings.ini",
                 bytes_of_text("[bindings]\nfire = G\nmap = G\ninspect = H\nmenu = H, G\n"));
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    app->settings.bindings[input_named("J")] = action_bit(ACTION_INSPECT);
    driver_tap(app, "J");
    driver_tap(app, "H"); // both leave the inspection, but only once
    assert_playing(app);
    driver_tap(app, "G");
    assert_true(app->map_is_open);
    assert_page(app, "Paused");

    show_controls(app);
    driver_settle(app);
    for (Action action = ACTION_NONE; action < ACTION_FIRE; action++)
        driver_tap(app, "Down");
    assert_string_equal(screen_top(app)->menu.page.help, "G is also \"Map\" and \"Menu\".");
    driver_tap(app, "Delete");
    assert_int_equal(app->settings.bindings[input_named("G")],
                     action_bit(ACTION_MAP) | action_bit(ACTION_MENU));
    driver_tap(app, "Return");
    driver_tap(app, "G");
    assert_string_equal(app->notice.text, "G is no longer \"Map\" and \"Menu\"");
    driver_close(app);
}

static Name accepted;

static void accept(App *app, const char *name)
{
    (void)app;
    accepted = name_of(name);
}

static void repeat_key(const char *key, int repeats)
{
    for (int i = 0; i < repeats; i++)
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                           .state = SDL_PRESSED,
                                           .repeat = true,
                                           .keysym.scancode = input_named(key)}});
}

static void hold_for(App *app, const char *key, int presses)
{
    driver_hold(app, key, true);
    repeat_key(key, presses - 1);
    driver_hold(app, key, false);
}

TEST(editing_keys_repeat_in_a_name_and_go_by_whole_letters)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    show_naming(app, (Question){"Name", "Save", .accept = accept}, "Железная крепость на горе");
    driver_settle(app);
    repeat_key("Backspace", 3); // held since the page before
    hold_for(app, "Backspace", 8);
    hold_for(app, "Left", 8);
    driver_type("Ω ");
    driver_tap(app, "Home");
    hold_for(app, "Delete", 9);
    driver_tap(app, "End");
    driver_type("!");
    driver_tap(app, "Return");
    assert_string_equal(accepted.text, "Ω крепость!");

    show_naming(app, (Question){"Name", "Save", .accept = accept}, "Replaced");
    driver_settle(app);
    for (size_t i = 0; i < sizeof(Name); i++)
        driver_type("я");
    driver_tap(app, "Return");
    assert_int_equal(strlen(accepted.text), sizeof(Name) - 2);
    assert_mentions(app->notice.text, "no longer");
    driver_close(app);
}

TEST(the_wheel_reaches_every_weapon_of_a_shared_slot_in_order_both_ways)
{
    static const char *const order[] = {"knife", "derringer", "magnum", "pistol", "shotgun"};
    Path home = scratch_folder();
    App *app = driver_open_playing(
        &home, "[weapon magnum]\nlike: pistol\n[weapon derringer]\nlike: pistol\n[player]\n"
               "starts-with: pistol, magnum, derringer, shotgun, 90 bullets, 30 shells\n\n"
               "######\n#>...X\n######\n");
    const Content *content = app->play.game->world->content;
    driver_tap(app, "1");
    driver_play(app, 1);
    static const int moves[] = {1, 1, 1, 1, 1, -1, -1, -1, -1, -1, 3, -2, 1, 2, -1};
    for (int i = 0, place = 0; i < 2 * COUNT_OF(moves); i++) {
        if (i >= COUNT_OF(moves)) { // and again while each is busy
            driver_tap(app, "Left Ctrl");
            driver_play(app, 1);
        }
        roll(app, -moves[i % COUNT_OF(moves)]);
        place = wrap_int(place + moves[i % COUNT_OF(moves)], COUNT_OF(order));
        assert_string_equal(content_name(content, DEF_WEAPON, weapon_at_rest(app)), order[place]);
    }
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_notch_counts_in_one_event_or_frame_and_from_any_kind_of_wheel),
        cmocka_unit_test(every_notch_counts_while_a_weapon_is_busy),
        cmocka_unit_test(the_wheel_zooms_an_open_map_and_leaves_the_weapon),
        cmocka_unit_test(a_key_with_several_actions_does_them_all_and_the_controls_page_says_so),
        cmocka_unit_test(editing_keys_repeat_in_a_name_and_go_by_whole_letters),
        cmocka_unit_test(the_wheel_reaches_every_weapon_of_a_shared_slot_in_order_both_ways),
    };
    return RUN_TESTS(tests);
}

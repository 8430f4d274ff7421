// The game worked by one of SDL's virtual gamepads, and by nothing else.
#include "screens/driver.h"

static SDL_Joystick *pad;
static int strongest_rumble;

static int SDLCALL note_rumble(void *unused, Uint16 low, Uint16 high)
{
    (void)unused, (void)high;
    strongest_rumble = max_int(strongest_rumble, low);
    return 0;
}

static void plug_in(App *app)
{
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .Rumble = note_rumble};
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    require(pad);
    for (int axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        SDL_JoystickSetVirtualAxis(pad, axis, INT16_MIN);
    strongest_rumble = 0;
    driver_settle(app);
}

static void pull_out(App *app)
{
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad))
        device++;
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    driver_settle(app);
}

static void press(App *app, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        SDL_PumpEvents();
    }
    driver_settle(app);
}

static void push(App *app, SDL_GameControllerAxis axis, double value)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(value * INT16_MAX));
    driver_settle(app);
}

static void choose(App *app, const char *label)
{
    const Menu *menu = &screen_top(app)->menu;
    while (menu->selected != menu->first_in_view + driver_find_row(app, label))
        press(app, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(app, SDL_CONTROLLER_BUTTON_A);
}

TEST(a_pad_alone_starts_plays_and_saves_a_game)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    plug_in(app);
    choose(app, "New game");
    choose(app, "Veteran");
    assert_playing(app);
    const Player *player = &app->play.game->world->player;
    int ammo = player->inventory.rounds[RANKED_AMMUNITION];
    push(app, SDL_CONTROLLER_AXIS_LEFTY, -1);
    push(app, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    driver_play(app, 30);
    assert_true(player->position.x > 3 * TILE_UNITS);
    assert_int_equal(player->inventory.rounds[RANKED_AMMUNITION], ammo - 1);
    assert_true(strongest_rumble > 0);
    push(app, SDL_CONTROLLER_AXIS_LEFTY, 0);

    press(app, SDL_CONTROLLER_BUTTON_Y);
    assert_true(app->map_is_open);
    press(app, SDL_CONTROLLER_BUTTON_START);
    choose(app, "Save game");
    choose(app, "New save");
    press(app, SDL_CONTROLLER_BUTTON_DPAD_DOWN); // from "Save" round to the top row
    press(app, SDL_CONTROLLER_BUTTON_A);
    press(app, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(app, SDL_CONTROLLER_BUTTON_A);
    choose(app, "Load game");
    choose(app, "K");
    assert_playing(app);
    driver_close(app);
}

TEST(a_pad_plugs_in_during_play_and_pauses_it_when_pulled_out)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    plug_in(app);
    assert_mentions(app->notice.text, "connected");
    const Player *player = &app->play.game->world->player;
    push(app, SDL_CONTROLLER_AXIS_RIGHTX, 0.12);
    driver_play(app, 70);
    assert_int_equal(player->angle, 0);
    push(app, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    driver_play(app, 10);
    assert_int_not_equal(player->angle, 0);

    push(app, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pull_out(app);
    assert_page(app, "Paused");
    assert_string_equal(app->notice.text, "Gamepad disconnected");
    Player before = *player;
    driver_tap(app, "Escape");
    driver_hold(app, "W", true);
    driver_play(app, 30);
    assert_int_equal(player->angle, before.angle);
    assert_true(app->controls.strengths[PAD_RIGHT_TRIGGER] == 0);
    assert_int_not_equal(player->position.x, before.position.x);

    plug_in(app);
    push(app, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    driver_play(app, 10);
    assert_int_not_equal(player->angle, before.angle);
    driver_close(app);
}

TEST(binding_ignores_stick_noise_and_takes_a_trigger)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    plug_in(app);
    choose(app, "Options");
    choose(app, "Controls");
    choose(app, "Open or push");
    push(app, SDL_CONTROLLER_AXIS_RIGHTY, 0.55);
    assert_int_equal(app->settings.bindings[PAD_RIGHT_STICK + STICK_DOWN], 0);
    push(app, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    assert_int_equal(app->settings.bindings[PAD_LEFT_TRIGGER], action_bit(ACTION_USE));
    press(app, SDL_CONTROLLER_BUTTON_B);
    assert_page(app, "Options");
    driver_close(app);
}

TEST(only_the_pad_in_use_counts)
{
    Path home = scratch_folder();
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    const float *forward = &app->controls.strengths[PAD_LEFT_STICK + STICK_UP];
    plug_in(app);
    SDL_Joystick *first = pad;
    push(app, SDL_CONTROLLER_AXIS_LEFTY, -1);
    plug_in(app);
    for (int i = 0; i < 6; i++) {
        push(app, SDL_CONTROLLER_AXIS_LEFTY, i % 2 ? 0.05 : 0.8);
        assert_true(*forward == 1);
    }
    pull_out(app);
    assert_playing(app);
    assert_true(*forward == 1);

    plug_in(app);
    press(app, SDL_CONTROLLER_BUTTON_Y); // which takes over
    assert_true(app->map_is_open);
    assert_true(*forward == 0);
    driver_tap(app, "Tab"); // and now the keyboard does
    pull_out(app);
    pad = first;
    pull_out(app);
    assert_playing(app);
    driver_close(app);
}

TEST(the_players_own_mappings_are_read_and_rumble_is_asked_for)
{
    Path home = scratch_folder();
    scratch_file(
        &home, "gamecontrollerdb.txt",
        bytes_of_text("\xEF\xBB\xBF"
                      "03000000aa110000bb22000000000000,Plain,a:b1,\r\n# mine\r\nnonsense\r\n"
                      "03000000aa110000bb33000000000000,Elsewhere,a:b1,platform:iOS,\r\n"));
    App *app = driver_open(&home, CORRIDOR_MAP);
    assert_mentions(app->notice.text, "gamecontrollerdb.txt:3: expected");
    char *mapping = SDL_GameControllerMappingForGUID(
        SDL_JoystickGetGUIDFromString("03000000aa110000bb22000000000000"));
    assert_mentions(mapping, "Plain");
    SDL_free(mapping);
    assert_null(SDL_GameControllerMappingForGUID(
        SDL_JoystickGetGUIDFromString("03000000aa110000bb33000000000000")));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, false));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, false));
    driver_close(app);
}

// SDL makes a mapping for any virtual device that claims to be a gamepad, so this one does not.
static void plug_in_stranger(App *app)
{
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .vendor_id = 0x11AA,
                                           .product_id = 0x22BB,
                                           .naxes = 2,
                                           .nbuttons = 4,
                                           .name = "Acme Stick"};
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    require(pad);
    driver_settle(app);
}

TEST(a_pad_with_no_mapping_is_named_and_works_once_it_has_one)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    plug_in_stranger(app);
    assert_mentions(app->notice.text, "\"Acme Stick\"");
    char guid[40];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
    assert_mentions(app->notice.text, "gamecontrollerdb.txt");
    driver_close(app);

    Buffer line = {0};
    buffer_print(&line, "%s,Acme,y:b0,platform:%s,\n", guid, SDL_GetPlatform());
    scratch_file(&home, "gamecontrollerdb.txt", buffer_bytes(&line));
    buffer_free(&line);
    app = driver_open_playing(&home, CORRIDOR_MAP);
    plug_in_stranger(app);
    press(app, 0);
    assert_true(app->map_is_open);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_alone_starts_plays_and_saves_a_game),
        cmocka_unit_test(a_pad_plugs_in_during_play_and_pauses_it_when_pulled_out),
        cmocka_unit_test(binding_ignores_stick_noise_and_takes_a_trigger),
        cmocka_unit_test(only_the_pad_in_use_counts),
        cmocka_unit_test(the_players_own_mappings_are_read_and_rumble_is_asked_for),
        cmocka_unit_test(a_pad_with_no_mapping_is_named_and_works_once_it_has_one),
    };
    return RUN_TESTS(tests);
}

// What drawing may never do: change the game, or allocate.
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "screens/driver.h"
#include "support/allocations.h"

#define BRAWL_MAP                                                                                  \
    "1 = bombardier hearing\n"                                                                     \
    "###########\n#.+a..S..1#\n#.>k.g...g#\n#a$+..#.d.#\n###D###...#\n#g....D...#\n###########\n"

enum { STEPS = 420, STEPS_A_FRAME = 7, SETTINGS_A_FIGHT = 6 };

// Plays the same keys every time. Returns the world, and counts what the frames allocate.
static World *play_a_fight(App *app, Image frame, int *allocated)
{
    static const char *const keys[] = {"W", "A", "D", "Left", "Right", "Left Ctrl", "E"};
    Error error;
    require_ok(start_new_game(app, 0, 1, &error), error);
    screens_settle(app);
    app->controls = (Controls){.settings = &app->settings};
    driver_play(app, 2);
    screens_draw(app, frame);
    Random random = {0};
    for (int step = 0; step < STEPS && app->play.game->state == GAME_PLAYING;
         step += STEPS_A_FRAME) {
        controls_handle(&app->controls,
                        &(InputEvent){step % 3 ? INPUT_PRESSED : INPUT_RELEASED,
                                      .input = input_named(
                                          keys[random_between(&random, 0, COUNT_OF(keys) - 1)])});
        driver_play(app, STEPS_A_FRAME);
        app->map_is_open = step % 10 == 0;
        int before = allocations;
        screens_draw(app, frame);
        *allocated += allocations - before;
    }
    return world_clone(app->play.game->world);
}

TEST(no_setting_changes_the_game_and_no_frame_allocates)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, BRAWL_MAP);
    Image frame;
    Error error;
    require_ok(image_create(&frame, 320, 200, &error), error);
    int allocated = 0;
    World *usual = play_a_fight(app, frame, &allocated);
    assert_true(usual->player.inventory.health < MAX_HEALTH && allocations > 0);

    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        // Two choose which commands the keys give, and one would look for another program.
        if (setting == SETTING_ALWAYS_RUN || setting == SETTING_KEY_TURN_SPEED ||
            setting == SETTING_LIVESPLIT)
            continue;
        int last = setting_value_at(setting, setting_last_position(setting));
        app_change_setting(app, setting,
                           app_setting(app, setting) == last ? setting_value_at(setting, 0) : last);
        if ((SETTING_COUNT - 1 - setting) % SETTINGS_A_FIGHT != 0)
            continue;
        World *world = play_a_fight(app, frame, &allocated);
        assert_memory_equal(world, usual, world_size(usual));
        world_free(world);
    }
    assert_int_equal(allocated, 0);
    world_free(usual);
    image_free(&frame);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_setting_changes_the_game_and_no_frame_allocates),
    };
    return RUN_TESTS(tests);
}

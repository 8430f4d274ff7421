// A sound device that vanishes in play. It is SDL's "disk" device, writing into a pipe whose other
// end the test closes, so the loss reaches the game as a real one does.
#include "screens/driver.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/system.h"

enum { PATIENCE_SECONDS = 30 };

static void make_default_device(const char *path)
{
    setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_SetHintWithPriority("SDL_AUDIO_DISK_OUTPUT_FILE", path, SDL_HINT_OVERRIDE); // sdl2-compat's
}

static void wait_for_notice(App *app, const char *text)
{
    double give_up = system_seconds() + PATIENCE_SECONDS;
    while (strcmp(app->notice.text, text) != 0 && system_seconds() < give_up)
        driver_settle(app);
    assert_string_equal(app->notice.text, text);
}

// Plays on that device after the first has gone.
static App *lose_device_for(const Path *home, const char *next_device)
{
    Path pipe = path_join(home->text, "device");
    require(mkfifo(pipe.text, 0600) == 0);
    int listener = open(pipe.text, O_RDONLY | O_NONBLOCK);
    make_default_device(pipe.text);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    App *app = driver_open_playing(home, CORRIDOR_MAP);
    require(speaker_has_device(app->audio.speaker));
    make_default_device(next_device);
    close(listener);
    return app;
}

static void assert_music_reaches(const Path *device)
{
    bool heard = false;
    for (double give_up = system_seconds() + PATIENCE_SECONDS; !heard && system_seconds() < give_up;
         SDL_Delay(10)) {
        Buffer samples;
        Error error;
        require_ok(file_read(&samples, device->text, &error), error);
        for (size_t i = 0; i < samples.size; i++)
            heard |= samples.data[i] != 0;
        buffer_free(&samples);
    }
    assert_true(heard);
}

static void assert_play_goes_on(App *app)
{
    assert_playing(app);
    int32_t x = app->play.game->world->player.position.x;
    driver_hold(app, "W", true);
    driver_play(app, 20);
    assert_true(app->play.game->world->player.position.x > x);
}

TEST(the_sound_moves_to_another_device)
{
    Path home = scratch_folder();
    Path other = path_join(home.text, "other");
    App *app = lose_device_for(&home, other.text);
    wait_for_notice(app, "The sound device has gone; using another");
    assert_music_reaches(&other);
    assert_play_goes_on(app);
    driver_close(app);
}

TEST(with_no_other_play_goes_on_in_silence_until_one_is_plugged_in)
{
    Path home = scratch_folder();
    App *app = lose_device_for(&home, home.text); // a folder, which cannot be opened
    wait_for_notice(app, "The sound device has gone; playing in silence");
    audio_player_play_music(&app->audio, "forge");
    assert_string_equal(assets_new_warnings(app->assets), "");
    assert_play_goes_on(app);

    Path later = path_join(home.text, "later");
    make_default_device(later.text);
    wait_for_notice(app, "The sound is back");
    assert_music_reaches(&later);
    driver_close(app);
}

TEST(a_device_that_opens_only_to_fail_is_given_up)
{
    if (access("/dev/full", W_OK) != 0)
        skip();
    Path home = scratch_folder();
    App *app = lose_device_for(&home, "/dev/full");
    wait_for_notice(app, "The sound device has gone; playing in silence");
    assert_play_goes_on(app);
    driver_close(app);
}

TEST(the_loss_of_a_device_that_is_not_in_use_changes_nothing)
{
    skip_on_windows("it removes a file that SDL holds open");
    Path home = scratch_folder();
    Path device = path_join(home.text, "device");
    make_default_device(device.text);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    App *app = driver_open_playing(&home, CORRIDOR_MAP);
    require(remove(device.text) == 0); // to open it again would make it again
    app->notice.text[0] = '\0';
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 0}});
    SDL_PushEvent(
        &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 3, .iscapture = true}});
    driver_settle(app);
    assert_string_equal(app->notice.text, "");
    assert_true(speaker_has_device(app->audio.speaker));
    assert_false(path_is_file(device.text));
    assert_string_equal(SDL_GetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME), "Ironkeep");
    driver_close(app);
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sound_moves_to_another_device),
        cmocka_unit_test(with_no_other_play_goes_on_in_silence_until_one_is_plugged_in),
        cmocka_unit_test(the_loss_of_a_device_that_is_not_in_use_changes_nothing),
        cmocka_unit_test(a_device_that_opens_only_to_fail_is_given_up),
    };
    return RUN_TESTS(tests);
}

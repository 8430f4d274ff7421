// Works the real program in a real window, on an X server of its own, with xdotool. The window's
// title says which page is up, and the saves say what has happened. It waits only for conditions.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/input.h"
#include "platform/system.h"
#include "platform/window.h"
#include "store/save.h"
#include "support/support.h"

enum { PATIENCE_SECONDS = 120 };

static const char *program;
static pid_t server, game;
static char window[64];
static Path home, maps;
static double deadline;

// Ends with NULL. If `output` is not NULL, it is given the program's first line.
static pid_t start(const char *const *arguments, char *output, int size)
{
    int ends[2];
    require(pipe(ends) == 0);
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        if (output)
            dup2(ends[1], STDOUT_FILENO);
        char *const *writable = NULL;
        memcpy(&writable, &arguments, sizeof writable);
        execvp(arguments[0], writable);
        perror(arguments[0]);
        _exit(127);
    }
    close(ends[1]);
    int length = 0;
    while (output && length < size - 1 && read(ends[0], output + length, 1) == 1 &&
           output[length] != '\n')
        length++;
    if (output)
        output[length] = '\0';
    close(ends[0]);
    return child;
}

static char answer[256];
#define XDOTOOL(...)                                                                               \
    waitpid(start((const char *[]){"xdotool", __VA_ARGS__, NULL}, answer, sizeof answer), NULL, 0)

static void be_patient(const char *awaited)
{
    if (system_seconds() > deadline)
        test_stop(awaited, __FILE__, __LINE__);
    system_sleep_until(system_seconds() + 0.02);
}

static void await_title(const char *title)
{
    while (XDOTOOL("getwindowname", window), strcmp(answer, title) != 0)
        be_patient(title);
}

static void press(const char *key, const char *next_title)
{
    XDOTOOL("key", key);
    await_title(next_title);
}

static void prepare(void)
{
    home = scratch_folder();
    maps = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text("name: The Yard\n########\n#>.....X\n########\n"));
    scratch_file(&maps, "pack.txt", bytes_of_text("title: Trial\n[opening]\ntitle: Dusk\n"));
    deadline = system_seconds() + PATIENCE_SECONDS;
}

static void launch(const char *option, const char *value)
{
    game = start(
        (const char *[]){program, maps.text, "--home", home.text, "--god", option, value, NULL},
        NULL, 0);
    while (XDOTOOL("search", "--onlyvisible", "--name", "Ironkeep$"), !answer[0])
        be_patient("a window");
    snprintf(window, sizeof window, "%s", answer);
    XDOTOOL("windowfocus", "--sync", window);
}

static void quit_from_the_pause_menu(void)
{
    press("Escape", "Paused - Ironkeep");
    XDOTOOL("key", "Prior", "Up", "Return");
    int status = -1;
    while (waitpid(game, &status, WNOHANG) == 0)
        be_patient("the end of the program");
    game = 0;
    assert_int_equal(status, 0);
}

static Player player_in(const Path *save)
{
    Error error;
    Game *loaded = save_load(save->text, NULL, &error);
    require_ok(loaded, error);
    Player player = loaded->world->player;
    game_free(loaded);
    return player;
}

// The quick save, or else an empty path.
static Path find_quick_save(void)
{
    Path folder = path_join(home.text, "saves");
    Path path = {0};
    Listing saves;
    Error error;
    if (!folder_list(&saves, folder.text, &error))
        return path;
    for (int i = 0; i < saves.count; i++)
        if (strncmp(saves.names[i], "quick-", 6) == 0 && strstr(saves.names[i], ".iksave"))
            path = path_join(folder.text, saves.names[i]);
    listing_free(&saves);
    return path;
}

static Player quick_save(void)
{
    be_patient("the effect of a key");
    Path path;
    while (path = find_quick_save(), path.text[0])
        remove(path.text);
    XDOTOOL("key", "F5");
    while (path = find_quick_save(), !path.text[0])
        be_patient("a quick save");
    return player_in(&path);
}

TEST(from_the_title_through_play_and_quitting_to_continuing)
{
    prepare();
    launch(NULL, NULL);
    await_title("Ironkeep");
    press("Return", "Difficulty - Ironkeep");
    press("Return", "Dusk - Ironkeep");
    press("Return", "The Yard - Ironkeep");
    Player first = quick_save();

    XDOTOOL("keydown", "w");
    while (point_distance(quick_save().position, first.position) < TILE_UNITS)
        continue;
    XDOTOOL("keyup", "w");
    do
        XDOTOOL("mousemove_relative", "30", "0");
    while (quick_save().angle == first.angle);
    do
        XDOTOOL("click", "1");
    while (quick_save().inventory.rounds[RANKED_AMMUNITION] ==
           first.inventory.rounds[RANKED_AMMUNITION]);
    quit_from_the_pause_menu();

    launch(NULL, NULL);
    await_title("Ironkeep");
    press("Return", "The Yard - Ironkeep");
    Player continued = quick_save();
    assert_true(point_distance(continued.position, first.position) >= TILE_UNITS);
    assert_true(continued.inventory.rounds[RANKED_AMMUNITION] <
                first.inventory.rounds[RANKED_AMMUNITION]);
    quit_from_the_pause_menu();
}

TEST(an_episode_that_is_asked_for_begins_with_its_opening)
{
    prepare();
    launch("--episode", "1");
    await_title("Dusk - Ironkeep");
    press("Return", "The Yard - Ironkeep");
    quit_from_the_pause_menu();
}

// In this process.
static Window *open_small_window(void)
{
    Error error;
    deadline = system_seconds() + PATIENCE_SECONDS;
    Window *small = window_open("Small", (WindowMode){640, .height = 360}, (Image){0}, &error);
    require_ok(small, error);
    while (XDOTOOL("search", "--onlyvisible", "--name", "^Small$"), !answer[0])
        be_patient("a window");
    snprintf(window, sizeof window, "%s", answer);
    return small;
}

static int show_frame(Window *small)
{
    Error error;
    Image frame;
    for (InputEvent event; input_poll(&event);)
        continue;
    require_ok(window_begin_frame(small, 100, &frame, &error), error);
    window_present(small);
    return frame.width;
}

// Without a word to the program, as a window manager's own fullscreen does it.
TEST(the_size_of_the_whole_desktop_is_not_taken_for_the_windows)
{
    Window *small = open_small_window();
    XDOTOOL("windowsize", window, "800", "500");
    while (show_frame(small) != 800)
        be_patient("a larger window");
    system_sleep_until(system_seconds() + 0.3); // a size counts once it has stood for a moment
    XDOTOOL("windowsize", window, "1280", "720");
    while (show_frame(small) != 1280)
        be_patient("a window as large as the desktop");
    assert_int_equal(window_mode(small).width, 800);
    assert_int_equal(window_mode(small).height, 500);
    window_close(small);
}

TEST(a_keys_label_is_what_is_printed_on_it)
{
    static const char *const keys[] = {"W", "Equals", "Minus", "[", "Apostrophe", "`", "Tab"};
    static const char *const layouts[][1 + COUNT_OF(keys)] = {
        {"de", "W", "´", "ß", "Ü", "Ä", "^", "Tab"},
        {"fr", "Z", "=", ")", "^", "ù", "²", "Tab"},
        {"ru", "Ц", "=", "-", "Х", "Э", "Ё", "Tab"},
        {"ara", "W", "=", "-", "[", "Apostrophe", "`", "Tab"},
        {"us", "W", "=", "-", "[", "'", "`", "Tab"},
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        waitpid(start((const char *[]){"setxkbmap", layouts[i][0], NULL}, NULL, 0), NULL, 0);
        Window *small = open_small_window();
        show_frame(small);
        for (int key = 0; key < COUNT_OF(keys); key++)
            assert_string_equal(input_label(input_named(keys[key])).text, layouts[i][1 + key]);
        window_close(small);
    }
}

int main(int count, char **arguments)
{
    char display[16] = ":";
    program = arguments[count - 1];
    server = start((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24",
                                    "-nolisten", "tcp", "-noreset", NULL},
                   display + 1, sizeof display - 1);
    if (!display[1])
        return 1;
    setenv("DISPLAY", display, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_title_through_play_and_quitting_to_continuing),
        cmocka_unit_test(an_episode_that_is_asked_for_begins_with_its_opening),
        cmocka_unit_test(the_size_of_the_whole_desktop_is_not_taken_for_the_windows),
        cmocka_unit_test(a_keys_label_is_what_is_printed_on_it),
    };
    int status = RUN_TESTS(tests);
    if (game && kill(game, SIGKILL) == 0)
        waitpid(game, NULL, 0);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    return status;
}

#include "screens/driver.h"

#include <stdlib.h>
#include <string.h>

#include "screens/screens.h"
#include "ui/menu_paint.h"

App *driver_launch(const Launch *launch, const Path *maps)
{
    setenv("IRONKEEP_DATA", source_path(".").text, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    Error error;
    LevelSet *set = level_set_open(maps->text, &error);
    require_ok(set, error);
    App *app = app_open(launch, &screen_hooks, set, &error);
    require_ok(app, error);
    show_title(app);
    driver_settle(app);
    return app;
}

App *driver_open_maps(const Path *home, const Path *maps)
{
    return driver_launch(&(Launch){.home = home->text, .game.seed = {true, 7}}, maps);
}

App *driver_open(const Path *home, const char *map)
{
    Path folder = scratch_folder();
    Path maps =
        map ? scratch_file(&folder, "trial.map", bytes_of_text(map)) : source_path(CAMPAIGN_FOLDER);
    return driver_open_maps(home, &maps);
}

App *driver_open_playing(const Path *home, const char *map)
{
    App *app = driver_open(home, map);
    Error error;
    require_ok(start_new_game(app, 0, 1, &error), error);
    screens_settle(app);
    return app;
}

void driver_close(App *app)
{
    Error error;
    screen_pop_all(app);
    require_ok(app_run(app, &error), error);
    app_close(app);
}

void driver_settle(App *app)
{
    Error error;
    SDL_PumpEvents();
    do {
        app->needs_frame = true;
        require_ok(app_run_frame(app, &error), error);
    } while (screen_top(app) &&
             (SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1) || SDL_HasEvent(SDL_USEREVENT)));
}

void driver_play(App *app, int steps)
{
    for (int i = 0; i < steps && screen_top(app)->kind->update; i++) {
        screen_top(app)->kind->update(app, screen_top(app)->state, 1.0001 / TICS_PER_SECOND);
        screens_settle(app);
    }
}

static void push_key(const char *key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .keysym.scancode = input_named(key)}};
    SDL_PushEvent(&event);
}

void driver_hold(App *app, const char *key, bool down)
{
    push_key(key, down);
    driver_settle(app);
}

void driver_walk(App *app, int steps)
{
    driver_hold(app, "W", true);
    driver_play(app, steps);
    driver_hold(app, "W", false);
}

void driver_tap(App *app, const char *key)
{
    push_key(key, true);
    driver_hold(app, key, false);
}

void driver_click(App *app, Rect rect)
{
    Uint32 window = 1;
    while (!SDL_GetWindowFromID(window))
        window++;
    for (int down = 1; down >= 0; down--)
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .windowID = window,
                                    .button = SDL_BUTTON_LEFT,
                                    .state = (Uint8)down,
                                    .x = rect.x + rect.width / 2,
                                    .y = rect.y + rect.height / 2}});
    driver_settle(app);
}

// sdl2-compat crashes on a made-up event that holds text. So it travels as an event of our own, and
// the linker sends the game's polling through poll_with_text.
static void push_text(Sint32 type, const char *text)
{
    SDL_PushEvent(&(SDL_Event){.user = {SDL_USEREVENT, .code = type, .data1 = SDL_strdup(text)}});
} // NOLINT(clang-analyzer-unix.Malloc): it is freed when the event is taken

void driver_drop(App *app, const char *path)
{
    push_text(SDL_DROPFILE, path);
    driver_settle(app);
}

void driver_type(const char *text)
{
    push_text(SDL_TEXTINPUT, text);
}

int driver_find_row(App *app, const char *label)
{
    const MenuPage *page = &screen_top(app)->menu.page;
    for (int place = 0; place < MENU_ROWS_IN_VIEW; place++)
        if (strcmp(page->rows[place].label, label) == 0)
            return place;
    print_error("the page \"%s\" has no row:\n", page->title);
    test_stop(label, __FILE__, __LINE__);
}

void driver_choose(App *app, const char *label)
{
    const Menu *menu = &screen_top(app)->menu;
    int presses = menu->first_in_view + driver_find_row(app, label) - menu->selected;
    for (int i = 0; i < abs(presses); i++) {
        push_key(presses > 0 ? "Down" : "Up", true);
        push_key(presses > 0 ? "Down" : "Up", false);
    }
    driver_tap(app, "Return");
}

void driver_click_row(App *app, const char *label)
{
    driver_click(app, menu_row_rect(&screen_top(app)->menu.layout, driver_find_row(app, label)));
}

int poll_really(SDL_Event *event) __asm__("__real_SDL_PollEvent");
int poll_with_text(SDL_Event *event) __asm__("__wrap_SDL_PollEvent");

int poll_with_text(SDL_Event *event)
{
    int found = poll_really(event);
    if (!found || !event || event->type != SDL_USEREVENT)
        return found;
    char *text = event->user.data1;
    if (event->user.code == SDL_DROPFILE) {
        *event = (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = text}};
        return found;
    }
    *event = (SDL_Event){.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event->text.text, text, sizeof event->text.text);
    SDL_free(text);
    return found;
}

#include "shell/loop.h"

#include <stdio.h>
#include <stdlib.h>

#include "assets/budget.h"
#include "core/interrupt.h"
#include "core/text/text.h"
#include "platform/gamepad.h"
#include "platform/system.h"
#include "play/saves.h"
#include "shell/menu_input.h"
#include "shell/screen_stack.h"
#include "ui/notice.h"

#define IDLE_SECONDS 0.1
#define REPEATING_SECONDS 0.01

static void watch_sound_device(App *app)
{
    const char *news = audio_player_watch_device(&app->audio, system_seconds());
    if (news && app->audio.device_lost)
        app_report(app, news);
    else if (news)
        app_tell(app, "%s", news);
}

static void handle_for_app(App *app, const InputEvent *event, Action action)
{
    if (event->type == INPUT_QUIT_ASKED) {
        screen_pop_all(app);
    } else if (event->type == INPUT_FILE_DROPPED) {
        app->hooks->file_dropped(app, event->text);
    } else if (event->type == INPUT_FULLSCREEN_ASKED) {
        app_change_setting(app, SETTING_FULLSCREEN, !app_setting(app, SETTING_FULLSCREEN));
    } else if (event->type == INPUT_PAD_ADDED || event->type == INPUT_PAD_REMOVED) {
        app_tell(app, "Gamepad %s", event->type == INPUT_PAD_ADDED ? "connected" : "disconnected");
    } else if (event->type == INPUT_PAD_UNKNOWN) {
        Error news;
        error_format(&news, "The gamepad \"%s\" is unknown, and needs a line in %s", event->text,
                     app_home_path(app, PAD_MAPPINGS_FILE).text);
        app_report(app, news.text);
    }
    app->hooks->spare_action(app, event->input, action);
    app->screenshot_wanted |= action == ACTION_SCREENSHOT;
}

// An input may have more actions than its first. A screen that is on its way out gets none of them.
static void handle_further(App *app, Screen *top, InputEvent event, Action action)
{
    event.type = INPUT_FURTHER_ACTION;
    while (action && (action = controls_next_action(&app->controls, event.input, action))) {
        Action allowed = app->hooks->vet_action(app, &event, action);
        if (app->screens.leaving || !top->kind->event ||
            !top->kind->event(app, top->state, &event, allowed))
            handle_for_app(app, &event, allowed);
    }
}

static void handle(App *app, const InputEvent *event)
{
    Screen *top = screen_top(app);
    Action first = controls_handle(&app->controls, event);
    Action action = app->hooks->vet_action(app, event, first);
    if (event->type == INPUT_PRESSED)
        app->pad_in_use = input_is_on_pad(event->input);
    int selected = top->menu.selected;
    if (!top->kind->event || !top->kind->event(app, top->state, event, action)) {
        if (top->kind->menu)
            menu_input_handle(app, top, event);
        handle_for_app(app, event, action);
        handle_further(app, top, *event, first);
    }
    bool hovers = event->type == INPUT_MOUSE_MOVED && top->kind->menu && !top->menu.answered &&
                  top->menu.selected == selected;
    app->needs_frame |= !hovers && event->type != INPUT_STICK_MOVED;
}

static void settle(App *app)
{
    if (!screens_are_changing(app))
        return;
    screens_settle(app);
    const Screen *top = screen_top(app);
    window_capture_mouse(app->window, top && top->kind->captures_mouse);
    input_allow_typing(top && top->kind->takes_text);
    controls_discard(&app->controls);
    app->menu_input.held = 0;
    app->pacer = pacer_from(system_seconds());
    app->needs_frame = true;
}

static void take_screenshot(App *app, Image frame)
{
    Error error;
    if (!screenshots_take(&app->screenshots, app_home_path(app, "screenshots").text, frame, &error))
        app_report(app, error.text);
    app->screenshot_wanted = false;
}

static void follow_screenshots(App *app, bool wait)
{
    const Screenshots *shots = &app->screenshots;
    while (screenshots_poll(&app->screenshots, wait)) {
        if (shots->fault.text[0])
            app_report(app, shots->fault.text);
        else
            app_tell(app, "Saved screenshots/%s", path_name(shots->written.text));
    }
}

// So that a task bar or a screen reader says where the player is.
static void name_window(App *app, const Screen *top)
{
    Name level = app->play.game ? game_level_title(app->play.game) : name_of("");
    const char *place = top->kind->menu ? top->menu.page.title : level.text;
    char title[MENU_TEXT_SIZE + 16];
    text_format(title, sizeof title, "%s%sIronkeep", place, place[0] ? " - " : "");
    window_set_title(app->window, title);
}

static bool draw(App *app, const Screen *top, Error *error)
{
    int percent = app_render_percent(app);
    Image frame;
    if (!window_begin_frame(app->window, top->kind->captures_mouse ? percent : 100, &frame, error))
        return false;
    budget_pay_for_window(frame.width, frame.height);
    screens_draw(app, frame);
    if (app->screenshot_wanted)
        take_screenshot(app, frame);
    if (app->notice.text[0])
        notice_draw(app->notice.text, app->notice.is_fault, &app->hud.font, frame);
    window_present(app->window);
    name_window(app, top);
    app->needs_frame = false;
    return true;
}

// Returns whether anything is moving.
static bool pass_time(App *app, Pace pace)
{
    Screen *top = screen_top(app);
    double now = system_seconds();
    double seconds = pacer_begin_frame(&app->pacer, pace, now);
    if (app->notice.text[0] && now > app->notice.until)
        app_tell(app, "%s", "");
    if (top->kind->menu)
        app->needs_frame |= menu_input_repeat(app, top);
    return top->kind->update && top->kind->update(app, top->state, seconds);
}

void app_tick(App *app)
{
    double now = system_seconds();
    app->hooks->tick(app);
    split_timer_update(&app->split_timer, &app->play, now);
    const Screen *top = screen_top(app);
    play_tick(&app->play, top && !top->kind->captures_mouse, now);
}

bool app_run_frame(App *app, Error *error)
{
    settle(app);
    for (InputEvent event; screen_top(app) && !screens_are_changing(app) && input_poll(&event);)
        handle(app, &event);
    if (interrupt_asked())
        screen_pop_all(app);
    settle(app);
    follow_screenshots(app, false);
    watch_sound_device(app);
    bool hidden = window_is_hidden(app->window);
    Pace pace = {window_refresh_hertz(app->window), app_setting(app, SETTING_FRAME_LIMIT),
                 app_setting(app, SETTING_VSYNC)};
    bool moving = screen_top(app) && !hidden && pass_time(app, pace);
    settle(app);
    app_tick(app);
    const Screen *top = screen_top(app);
    if (!top)
        return true;
    window_keep_awake(moving && top->kind->is_scene);
    if (hidden || (!moving && !app->needs_frame)) {
        input_wait(app->menu_input.held ? REPEATING_SECONDS : IDLE_SECONDS);
        app->pacer = pacer_from(system_seconds());
        return true;
    }
    if (!draw(app, top, error))
        return false;
    pace.vsync |= top->kind->menu != NULL; // no menu needs more frames than the display shows
    system_sleep_until(pacer_end_frame(&app->pacer, pace, system_seconds()));
    return true;
}

static void keep_everything(App *app)
{
    saves_leave(&app->play);
    app_end_game(app);
    app_store_settings(app);
    follow_screenshots(app, true);
}

// When the X server goes, Xlib ends the process from within a call to SDL.
static App *running;

static void keep_everything_at_exit(void)
{
    App *app = running;
    running = NULL;
    if (app)
        keep_everything(app);
}

bool app_run(App *app, Error *error)
{
    static bool exit_is_watched;
    exit_is_watched = exit_is_watched || atexit(keep_everything_at_exit) == 0;
    running = app;
    bool working = true;
    while (working && (screen_top(app) || screens_are_changing(app)))
        working = app_run_frame(app, error);
    running = NULL;
    keep_everything(app);
    return working;
}

#include "shell/startup.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/interrupt.h"
#include "platform/data_folder.h"
#include "platform/gamepad.h"
#include "platform/workers.h"
#include "shell/screen_stack.h"

static void show_message(void *app, const char *text, bool is_fault)
{
    if (is_fault)
        app_report(app, text);
    else
        app_tell(app, "%s", text);
}

static void draw_game(void *context, Image target)
{
    App *app = context;
    app->hooks->draw_game(app, target);
}

static bool open_devices(App *app, Error *error)
{
    Image icon;
    assets_picture(app->assets, "ui/icon", &icon);
    app->window = window_open("Ironkeep", app_window_mode(app), icon, error);
    image_free(&icon);
    if (!app->window)
        return false;
    gamepads_start();
    Error bad_line;
    if (!gamepads_read_mappings(app_home_path(app, PAD_MAPPINGS_FILE).text, &bad_line))
        app_report(app, bad_line.text);
    Error silence;
    if (!audio_player_open(&app->audio, &silence))
        fprintf(stderr, "ironkeep: %s; playing in silence\n", silence.text);
    audio_player_set_volumes(&app->audio, &app->settings);
    app->workers = launch_workers(&app->launch);
    app->renderer = renderer_create(&app->workers);
    if (app->renderer)
        renderer_set_brightness(app->renderer, app_setting(app, SETTING_BRIGHTNESS));
    return app->renderer || error_no_memory(error);
}

App *app_open(const Launch *launch, const AppHooks *hooks, LevelSet *set, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        level_set_close(set);
        error_no_memory(error);
        return NULL;
    }
    interrupt_watch();
    app->launch = *launch;
    app->hooks = hooks;
    app->home = launch_home(launch);
    app->data = data_folder();
    app->first_maps = path_of(level_set_path(set));
    app->controls.settings = &app->settings;
    app->play.host =
        (Host){app->home.text, app->data.text, &app->settings, app, show_message, draw_game};
    app->play.next_game = launch->game;
    app_read_settings(app);
    if (app_use_maps(app, set, error) && open_devices(app, error))
        return app;
    app_close(app);
    return NULL;
}

void app_close(App *app)
{
    if (!app)
        return;
    screen_pop_all(app);
    screens_settle(app);
    app_close_maps(app);
    split_timer_close(&app->split_timer);
    renderer_free(app->renderer);
    workers_stop(&app->workers);
    audio_player_close(&app->audio);
    if (app->window)
        gamepads_stop();
    window_close(app->window);
    free(app);
}

#include "shell/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/startup.h"
#include "core/interrupt.h"
#include "core/text/text.h"
#include "platform/gamepad.h"
#include "platform/system.h"
#include "platform/workers.h"

#define SETTINGS_FILE "settings.ini"
#define PORTABLE_HOME "ironkeep-home" // beside the program

enum { NEWS_SECONDS = 2, FAULT_SECONDS = 8 };

void app_tell(App *app, const char *format, ...)
{
    app->notice = (Notice){.until = system_seconds() + NEWS_SECONDS};
    app->needs_frame = true;
    va_list values;
    va_start(values, format);
    text_format_list(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
}

void app_report(App *app, const char *text)
{
    fprintf(stderr, "ironkeep: %s\n", text);
    app_tell(app, "%s", text);
    app->notice.is_fault = true;
    app->notice.until = system_seconds() + FAULT_SECONDS;
}

Path app_home_path(const App *app, const char *name)
{
    return path_join(app->home.text, name);
}

Path app_find_home(const Options *options)
{
    if (option_given(options, OPTION_HOME))
        return path_of(option_text(options, OPTION_HOME));
    Path portable = path_join(system_program_folder().text, PORTABLE_HOME);
    Path usual = path_is_folder(portable.text) ? portable : system_player_folder("ironkeep");
    return usual.text[0] ? usual : portable;
}

static void read_settings(App *app)
{
    Buffer warnings = {0};
    settings_read(&app->settings, app_home_path(app, SETTINGS_FILE).text, &platform_input_names,
                  &warnings);
    char *rest = NULL;
    for (char *line = warnings.size ? strtok_r((char *)warnings.data, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest))
        app_report(app, line);
    buffer_free(&warnings);
}

void app_store_settings(App *app)
{
    WindowMode mode = window_mode(app->window);
    app->settings.values[SETTING_WINDOW_WIDTH] =
        max_int(mode.width, setting_defs[SETTING_WINDOW_WIDTH].low);
    app->settings.values[SETTING_WINDOW_HEIGHT] =
        max_int(mode.height, setting_defs[SETTING_WINDOW_HEIGHT].low);
    Error error;
    if (!settings_write(&app->settings, app_home_path(app, SETTINGS_FILE).text,
                        &platform_input_names, &error))
        app_report(app, error.text);
}

static WindowMode wanted_mode(const App *app)
{
    return (WindowMode){app_setting(app, SETTING_WINDOW_WIDTH),
                        app_setting(app, SETTING_WINDOW_HEIGHT),
                        app_setting(app, SETTING_FULLSCREEN), app_setting(app, SETTING_VSYNC)};
}

static HudOptions hud_options(const App *app)
{
    return (HudOptions){.no_crosshair = !app_setting(app, SETTING_CROSSHAIR),
                        .no_hit_marker = !app_setting(app, SETTING_HIT_MARKER),
                        .captions = app_setting(app, SETTING_CAPTIONS)};
}

void app_change_setting(App *app, Setting setting, int value)
{
    app->settings.values[setting] = value;
    if (setting == SETTING_FOV)
        app->options.values[OPTION_FOV].text = NULL;
    if (setting == SETTING_WINDOW_SCALE || setting == SETTING_FULLSCREEN_SCALE)
        app->options.values[OPTION_SCALE].text = NULL;
    if (setting == SETTING_LOOK) {
        app->options.values[OPTION_LOOK].text = NULL;
        play_change_look(app);
    }
    app->hud.options = hud_options(app);
    window_set_mode(app->window, wanted_mode(app));
    audio_player_set_volumes(&app->audio, &app->settings);
}

ViewOptions app_view_options(const App *app)
{
    return (ViewOptions){
        .fov_degrees = startup_fov(&app->options, (float)app_setting(app, SETTING_FOV)),
        .aim_marker = app_setting(app, SETTING_AIM_MARKER),
        .no_bob = !app_setting(app, SETTING_BOB),
        .no_flashes = !app_setting(app, SETTING_FLASHES),
    };
}

Look app_look(const App *app)
{
    int chosen = app_setting(app, SETTING_LOOK); // automatic, then the looks in order
    return chosen && !option_given(&app->options, OPTION_LOOK)
               ? (Look)(chosen - 1)
               : startup_look(&app->options, app->assets);
}

Image app_title_picture(App *app)
{
    if (!app->title_picture.pixels)
        assets_picture(app->assets, "ui/title", &app->title_picture);
    return app->title_picture;
}

static void close_maps(App *app)
{
    play_end(app);
    audio_player_use_assets(&app->audio, NULL);
    image_free(&app->title_picture);
    hud_free(&app->hud);
    assets_close(app->assets);
    level_set_close(app->set);
}

static MapsKind kind_of_maps(const App *app)
{
    if (app_uses_maps(app, startup_data_path(CAMPAIGN_FOLDER).text))
        return MAPS_CAMPAIGN;
    return app_uses_maps(app, startup_data_path(RANGE_FILE).text) ? MAPS_RANGE : MAPS_CUSTOM;
}

static void identify_maps(App *app)
{
    Origin origin = origin_of(app->set);
    if (app->maps_kind != MAPS_CUSTOM)
        origin.place = app->maps_kind == MAPS_CAMPAIGN ? PLACE_CAMPAIGN : PLACE_RANGE;
    app->identity = identity_of(app->home.text, &origin);
}

bool app_use_maps(App *app, LevelSet *set, Error *error)
{
    Hud hud = {0};
    Assets *assets = startup_open_assets(set, error);
    if (!assets || !hud_load(&hud, assets, error)) {
        hud_free(&hud);
        assets_close(assets);
        level_set_close(set);
        return false;
    }
    close_maps(app);
    app->set = set;
    app->maps_kind = kind_of_maps(app);
    identify_maps(app);
    app->assets = assets;
    app->hud = hud;
    app->hud.options = hud_options(app);
    audio_player_use_assets(&app->audio, assets);
    return true;
}

bool app_uses_maps(const App *app, const char *path)
{
    Path ours = path_resolved(level_set_path(app->set));
    return ours.text[0] && strcmp(ours.text, path_resolved(path).text) == 0;
}

static bool open_devices(App *app, Error *error)
{
    Image icon;
    assets_picture(app->assets, "ui/icon", &icon);
    app->window = window_open("Ironkeep", wanted_mode(app), icon, error);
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
    app->workers = startup_workers(&app->options);
    app->renderer = renderer_create(&app->workers);
    return app->renderer || error_no_memory(error);
}

App *app_open(const Options *options, LevelSet *set, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        level_set_close(set);
        error_no_memory(error);
        return NULL;
    }
    interrupt_watch();
    app->options = *options;
    app->home = app_find_home(options);
    app->first_maps = path_of(level_set_path(set));
    app->controls.settings = &app->settings;
    read_settings(app);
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
    close_maps(app);
    livesplit_aim(&app->runs.livesplit, 0);
    renderer_free(app->renderer);
    workers_stop(&app->workers);
    audio_player_close(&app->audio);
    if (app->window)
        gamepads_stop();
    window_close(app->window);
    free(app);
}

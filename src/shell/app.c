#include "shell/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "assets/illustration.h"
#include "core/text/text.h"
#include "platform/data_folder.h"
#include "platform/system.h"

#define SETTINGS_FILE "settings.ini"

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

void app_read_settings(App *app)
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

WindowMode app_window_mode(const App *app)
{
    return (WindowMode){app_setting(app, SETTING_WINDOW_WIDTH),
                        app_setting(app, SETTING_WINDOW_HEIGHT),
                        app_setting(app, SETTING_FULLSCREEN), app_setting(app, SETTING_VSYNC)};
}

static HudOptions hud_options(const App *app)
{
    int chosen = app_setting(app, SETTING_HUD); // automatic, then the styles in order
    int style = chosen ? chosen - 1 : HUD_AUTOMATIC;
    return (HudOptions){
        .style =
            (HudStyle)(app->changed[SETTING_HUD] ? style : optional_or(app->launch.hud, style)),
        .tall_art = app_setting(app, SETTING_TALL_ART),
        .size = (HudSize)(HUD_SMALL + app_setting(app, SETTING_HUD_SIZE)),
        .crosshair = app_crosshair(app),
        .no_hit_marker = !app_setting(app, SETTING_HIT_MARKER),
        .captions = app_setting(app, SETTING_CAPTIONS),
        .solid_map = app_setting(app, SETTING_MAP_STYLE),
        .map_turns = app_setting(app, SETTING_MAP_TURNS),
        .no_counters = !app_setting(app, SETTING_MAP_COUNTERS)};
}

void app_change_setting(App *app, Setting setting, int value)
{
    app->settings.values[setting] = value;
    app->changed[setting] = true;
    if (setting == SETTING_LOOK)
        app->hooks->look_changed(app);
    app->hud.options = hud_options(app);
    renderer_set_brightness(app->renderer, app_setting(app, SETTING_BRIGHTNESS));
    window_set_mode(app->window, app_window_mode(app));
    audio_player_set_volumes(&app->audio, &app->settings);
}

ViewOptions app_view_options(const App *app)
{
    bool has_flag = app->launch.fov_degrees > 0 && !app->changed[SETTING_FOV];
    return (ViewOptions){
        .fov_degrees = has_flag ? app->launch.fov_degrees : (float)app_setting(app, SETTING_FOV),
        .aim_marker = app_setting(app, SETTING_AIM_MARKER),
        .no_bob = !app_setting(app, SETTING_BOB),
        .no_flashes = !app_setting(app, SETTING_FLASHES),
        .calm = 1 - (float)app_setting(app, SETTING_FLASHES) / 100,
        .calm_shake = 1 - (float)app_setting(app, SETTING_SHAKE) / 100,
        .tall_art = app_setting(app, SETTING_TALL_ART),
    };
}

int app_render_percent(const App *app)
{
    Setting scale =
        app_setting(app, SETTING_FULLSCREEN) ? SETTING_FULLSCREEN_SCALE : SETTING_WINDOW_SCALE;
    bool changed = app->changed[SETTING_FULLSCREEN_SCALE] || app->changed[SETTING_WINDOW_SCALE];
    return changed ? app_setting(app, scale)
                   : optional_or(app->launch.scale_percent, app_setting(app, scale));
}

int app_chosen_look(const App *app)
{
    int chosen = app_setting(app, SETTING_LOOK) - 1; // automatic, then the looks in order
    return app->changed[SETTING_LOOK] ? chosen : optional_or(app->launch.look, chosen);
}

Look app_look(const App *app)
{
    int chosen = app_chosen_look(app);
    return chosen < 0 ? view_default_look(app->assets) : (Look)chosen;
}

Image app_title_picture(App *app)
{
    const char *own = level_set_pack(app->play.maps.set)->picture.text;
    if (!app->title_picture.pixels && !assets_illustration(app->assets, own, &app->title_picture) &&
        (app_uses_campaign(app) || !classic_title_picture(&app->title_picture, app->hud.screens)))
        assets_picture(app->assets, "ui/title", &app->title_picture);
    return app->title_picture;
}

void app_play_title_music(App *app)
{
    const char *own = level_set_pack(app->play.maps.set)->music.text;
    audio_player_play_music(&app->audio, own[0] ? own : "title");
}

void app_end_game(App *app)
{
    view_cache_clear(&app->views);
    app->view = NULL;
    play_end(&app->play);
    split_timer_update(&app->split_timer, &app->play,
                       system_seconds()); // there may be no next frame
}

void app_reload_interface(App *app)
{
    Hud hud = {0};
    Error error;
    image_free(&app->title_picture);
    if (!hud_load(&hud, app->assets, &error)) {
        hud_free(&hud);
        app_report(app, error.text);
        return;
    }
    hud_free(&app->hud);
    app->hud = hud;
    app->hud.options = hud_options(app);
}

void app_close_maps(App *app)
{
    app_end_game(app);
    audio_player_use_assets(&app->audio, NULL);
    image_free(&app->title_picture);
    hud_free(&app->hud);
    assets_close(app->assets);
    play_use_maps(&app->play, NULL);
}

bool app_use_maps(App *app, LevelSet *set, Error *error)
{
    Hud hud = {0};
    Assets *assets = data_open_art(set, app->launch.art, error);
    if (!assets || !hud_load(&hud, assets, error)) {
        hud_free(&hud);
        assets_close(assets);
        level_set_close(set);
        return false;
    }
    app_close_maps(app);
    play_use_maps(&app->play, set);
    app->assets = assets;
    app->hud = hud;
    app->hud.options = hud_options(app);
    audio_player_use_assets(&app->audio, assets);
    return true;
}

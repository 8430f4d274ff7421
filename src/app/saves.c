#include "app/saves.h"

#include <string.h>
#include <time.h>

#include "app/startup.h"
#include "platform/system.h"
#include "store/known_maps.h"

Path saves_folder(const App *app)
{
    const char *chosen = app->settings.saves_folder.text;
    bool absolute = chosen[0] == '/' || (chosen[0] && chosen[1] == ':');
    return absolute ? path_of(chosen) : app_home_path(app, chosen[0] ? chosen : "saves");
}

// Empty on failure: a save is still good without it.
static Buffer take_picture(App *app)
{
    Image picture;
    Buffer file = {0};
    Error ignored;
    if (!image_create(&picture, SAVE_PICTURE_WIDTH, SAVE_PICTURE_HEIGHT, &ignored))
        return file;
    play_draw_view(app, picture);
    image_encode_png(&file, picture, false, &ignored);
    image_free(&picture);
    return file;
}

bool saves_write(App *app, const char *path, const char *name)
{
    // Of two saves in one second, the later must still be the newer.
    int64_t now = time(NULL);
    app->last_save_time = now > app->last_save_time ? now : app->last_save_time + 1;
    Buffer picture = take_picture(app);
    Error error;
    bool done =
        slot_prepare(path, &error) &&
        save_write(path, app->play.game, name, app->last_save_time, buffer_bytes(&picture), &error);
    buffer_free(&picture);
    app->pacer = pacer_from(system_seconds());
    if (done) {
        app->play.saved_at_tics = app->play.game->run_tics;
    } else {
        error_prepend(&error, "The game was not saved. ");
        app_report(app, error.text);
    }
    return done;
}

static bool is_of(const SaveInfo *info, const Origin *origin)
{
    return strcmp(info->origin.name.text, origin->name.text) == 0;
}

static bool load(App *app, const char *path, Error *error)
{
    SaveInfo info;
    if (!save_peek(&info, NULL, path, error))
        return false;
    Origin in_use = origin_of(app->set);
    Path otherwise = is_of(&info, &in_use) || info.origin.classic
                         ? path_of(level_set_path(app->set))
                         : startup_data_path(CAMPAIGN_FOLDER);
    LevelSet *set = known_maps_open(app->home.text, &info.origin, info.level_number,
                                    info.level_hash, otherwise.text, error);
    if (!set)
        return false;
    bool same_maps = app_uses_maps(app, level_set_path(set));
    Game *game = save_load(path, same_maps ? app->set : set, error);
    if (!game || same_maps) {
        level_set_close(set);
    } else if (!app_use_maps(app, set, error)) {
        game_free(game);
        return false;
    }
    return game && play_begin(app, game, START_LOADED, error);
}

bool saves_load(App *app, const char *path)
{
    Error error;
    bool done = load(app, path, &error);
    if (!done)
        app_report(app, error.text);
    return done;
}

Path saves_slot(const App *app, const char *kind)
{
    return slot_for_maps(saves_folder(app).text, kind, &app->play.game->shelf->origin,
                         app_uses_campaign(app) ? NULL : level_set_path(app->set));
}

void saves_quick_save(App *app)
{
    if (app->maps_kind == MAPS_RANGE)
        app_tell(app, "The range keeps no saves");
    else if (app->play.game->state == GAME_PLAYING &&
             saves_write(app, saves_slot(app, "quick").text, "Quick save"))
        app_tell(app, "Quick save written");
}

void saves_quick_load(App *app)
{
    Path path = saves_slot(app, "quick");
    if (!path_is_file(path.text))
        app_tell(app, "There is no quick save yet");
    else if (saves_load(app, path.text))
        app_tell(app, "Quick save loaded");
}

static bool is_trial(const App *app)
{
    return app->runs.timed || app->maps_kind == MAPS_RANGE ||
           app->play.game->aids & (AID_AT | AID_GOD) || option_given(&app->options, OPTION_RELOAD);
}

void saves_autosave(App *app)
{
    if (!is_trial(app))
        saves_write(app, saves_slot(app, "auto").text, "Autosave");
}

bool saves_leave(App *app)
{
    const Game *game = app->play.game;
    bool wanted = game && app->play.view && game->state != GAME_OVER && game->state != GAME_WON &&
                  game->run_tics != app->play.saved_at_tics && !is_trial(app);
    return !wanted || saves_write(app, saves_slot(app, "left").text, "Where you left off");
}

bool saves_find_newest(const App *app, const Origin *origin, Path *out, SaveInfo *info)
{
    Path folder = saves_folder(app);
    SaveList list;
    Error ignored; // the list of saves says what is wrong
    bool found = false;
    save_list(&list, folder.text, &ignored);
    for (int i = 0; i < list.count && !found; i++) {
        *info = list.entries[i].info;
        *out = path_join(folder.text, list.entries[i].file.text);
        found = !list.entries[i].damaged && (!origin || is_of(info, origin));
    }
    save_list_free(&list);
    return found;
}

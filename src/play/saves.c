#include "play/saves.h"

#include <string.h>
#include <time.h>

#include "cli/startup.h"
#include "core/portable.h"
#include "screens/screens.h"

static bool starts_at_home(const char *path)
{
    return path[0] == '~' && (path[1] == '/' || path[1] == '\0') && user_folder();
}

Path saves_folder(const App *app)
{
    const char *chosen = app->settings.saves_folder.text;
    if (starts_at_home(chosen))
        return path_join(user_folder(), chosen + strspn(chosen + 1, "/") + 1);
    bool absolute = chosen[0] == '/' || (chosen[0] && chosen[1] == ':');
    return absolute ? path_of(chosen) : app_home_path(app, chosen[0] ? chosen : "saves");
}

bool saves_list(SaveList *list, const App *app, bool backups, SaveListing how, Error *error)
{
    const char *chosen = app->settings.saves_folder.text;
    // The first release took "~" for a folder's name, and saved there.
    const Path folders[] = {saves_folder(app), app_home_path(app, chosen)};
    bool done = true;
    for (int i = 0; i < (starts_at_home(chosen) ? 2 : 1); i++)
        done &= save_list_add(list, path_join(folders[i].text, backups ? SLOTS_BACKUPS : "").text,
                              how, error);
    return done;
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
    const Game *game = app->play.game;
    bool was_overfull = game->levels->overfull;
    Buffer picture = take_picture(app);
    Error error;
    SaveList list = {0};
    saves_list(&list, app, false, SAVES_QUICKLY, &error); // or else writing says what is wrong
    int64_t now = time(NULL);
    SaveLabel label = {name, now, save_list_next_order(&list, now), buffer_bytes(&picture)};
    bool done = slot_write(path, game, label, &error);
    save_list_free(&list);
    buffer_free(&picture);
    if (!done) {
        error_prepend(&error, "The game was not saved. ");
        app_report(app, error.text);
        return false;
    }
    app->play.saved_at_tics = game->run_tics;
    if (game->levels->overfull && !was_overfull)
        app_report(app, "These maps are past a save's limit of 32 million tiles or 32 MiB, so it "
                        "holds only the next floors. Keep the maps to play the rest.");
    return true;
}

static bool is_of(const SaveInfo *info, const Identity *identity, const LevelSet *set)
{
    Claim claim = identity_claims(identity, &info->origin);
    return claim == CLAIM_SURE ||
           (claim == CLAIM_BY_NAME && set_has_level(set, info->level_number, info->level_hash));
}

bool saves_is_of_maps(const App *app, const SaveInfo *info)
{
    return info->origin.classic == app->identity.origin.classic &&
           is_of(info, &app->identity, app->set);
}

static LevelSet *open_maps_of(const App *app, const SaveInfo *info, Error *error)
{
    Path campaign = startup_data_path(CAMPAIGN_FOLDER);
    bool is_likely_in_use = info->origin.classic || saves_is_of_maps(app, info);
    if (info->origin.place == PLACE_CAMPAIGN)
        return level_set_open(campaign.text, error);
    if (is_likely_in_use && !info->origin.classic)
        return level_set_open(level_set_path(app->set), error);
    return known_maps_open(app->home.text, &info->origin, info->level_number, info->level_hash,
                           is_likely_in_use ? level_set_path(app->set) : campaign.text, error);
}

// A branch is named after the save that it grew from, so loading that again comes back to it.
static uint64_t playthrough_from(const App *app, const char *path, const SaveInfo *info)
{
    SaveList list = {0};
    Error ignored;
    saves_list(&list, app, false, SAVES_QUICKLY, &ignored);
    bool is_listed = false;
    for (int i = 0; i < list.count; i++)
        is_listed |= strcmp(list.entries[i].path, path) == 0;
    uint64_t playthrough = info->playthrough;
    for (bool branches = !is_listed || !playthrough;; branches = true) {
        if (branches)
            playthrough = hash_mix(playthrough + (uint64_t)info->order + info->level_hash) | 1;
        int newest = 0;
        while (newest < list.count && list.entries[newest].info.playthrough != playthrough)
            newest++;
        if (newest == list.count || list.entries[newest].info.level_number == info->level_number)
            break;
    }
    save_list_free(&list);
    return playthrough;
}

static void load_anyway(App *app, const char *path)
{
    saves_load(app, path);
}

// False with no error if the player has been asked a question.
static bool load(App *app, const char *path, Error *error)
{
    SaveInfo info;
    LevelSet *set = save_peek(&info, NULL, path, error) ? open_maps_of(app, &info, error) : NULL;
    if (!set)
        return false;
    bool same_maps = app_uses_maps(app, level_set_path(set));
    Game *game = save_load(path, same_maps ? app->set : set, error);
    uint64_t playthrough = game ? playthrough_from(app, path, &info) : 0;
    bool goes_back = app->play.game && app->play.game->levels->playthrough == playthrough;
    bool ready = game && (goes_back || saves_leave_or_ask(app, "Load anyway", load_anyway, path));
    if (!ready || same_maps)
        level_set_close(set);
    if (!ready || (!same_maps && !app_use_maps(app, set, error))) {
        game_free(game);
        return false;
    }
    game->levels->playthrough = playthrough;
    if (saves_is_of_maps(app, &info)) { // which may have moved or been edited since
        game->levels->origin = app->identity.origin;
        game->levels->set_is_origin = true;
    }
    return play_begin(app, game, START_LOADED, error);
}

bool saves_load(App *app, const char *path)
{
    Error error = {""};
    bool done = load(app, path, &error);
    if (!done && error.text[0])
        app_report(app, error.text);
    return done;
}

Path saves_slot(const App *app, SlotKind kind)
{
    return slot_for_game(saves_folder(app).text, kind, app->play.game);
}

typedef struct {
    uint64_t playthrough; // or 0 for any
    bool of_any_maps;
    bool only_quick;
} Search;

static bool find(const App *app, Search search, Path *out, SaveInfo *info)
{
    // The game's own maps may have gone, and then the maps in use are only standing in for them.
    const Game *game = app->play.game;
    Identity identity = game ? identity_of(app->home.text, &game->levels->origin) : app->identity;
    SaveList list = {0};
    Error ignored; // the list of saves says what is wrong
    bool found = false;
    saves_list(&list, app, false, SAVES_QUICKLY, &ignored);
    for (int i = 0; i < list.count && !found; i++) {
        const SaveEntry *entry = &list.entries[i];
        bool wanted =
            !entry->damaged && (!search.only_quick || slot_kind(entry->path) == SLOT_QUICK) &&
            (search.playthrough ? entry->info.playthrough == search.playthrough
                                : search.of_any_maps || is_of(&entry->info, &identity, app->set));
        *out = path_of(entry->path);
        found = wanted && save_peek(info, NULL, entry->path, &ignored);
    }
    save_list_free(&list);
    return found;
}

bool saves_find_newest(const App *app, bool of_any_maps, Path *out, SaveInfo *info)
{
    const Game *game = app->play.game;
    return (game && find(app, (Search){.playthrough = game->levels->playthrough}, out, info)) ||
           find(app, (Search){.of_any_maps = of_any_maps}, out, info);
}

void saves_quick_save(App *app)
{
    if (app->maps_kind == MAPS_RANGE)
        app_tell(app, "The range keeps no saves");
    else if (app->play.game->state == GAME_PLAYING &&
             saves_write(app, saves_slot(app, SLOT_QUICK).text, "Quick save"))
        app_tell(app, "Quick save written");
}

void saves_quick_load(App *app)
{
    Path path = saves_slot(app, SLOT_QUICK);
    SaveInfo info;
    if (!path_is_file(path.text) && !find(app, (Search){.only_quick = true}, &path, &info))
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
        saves_write(app, saves_slot(app, SLOT_AUTO).text, "Autosave");
}

bool saves_leave(App *app)
{
    const Game *game = app->play.game;
    bool wanted = game && app->play.view && game->state != GAME_OVER && game->state != GAME_WON &&
                  game->run_tics != app->play.saved_at_tics && !is_trial(app);
    return !wanted || saves_write(app, saves_slot(app, SLOT_LEFT).text, "Where you left off");
}

static void leave_unsaved(App *app, const char *subject)
{
    app->play.saved_at_tics = app->play.game->run_tics;
    app->play.after_leaving(app, subject);
}

bool saves_leave_or_ask(App *app, const char *verb, void (*then)(App *, const char *),
                        const char *subject)
{
    if (saves_leave(app))
        return true;
    app->play.after_leaving = then;
    show_question(app, (Question){"Not saved", verb, leave_unsaved},
                  "The game could not be saved, so what you have played since your last save "
                  "will be lost.",
                  subject);
    return false;
}

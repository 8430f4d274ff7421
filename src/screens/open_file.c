// Opening whatever was chosen or dropped on the window: maps, a save or a replay.
#include <string.h>

#include "core/text/text.h"
#include "formats/ecwolf/files.h"
#include "formats/zipped_pack.h"
#include "screens/classic/title.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "store/save.h"

// The game in play is left only once the new maps are known to be good.
static bool open_maps(App *app, const char *path, Error *error)
{
    LevelSet *set = level_set_open(path, error);
    if (!set)
        return false;
    if (show_set_choice(app, set)) {
        level_set_close(set);
        return true;
    }
    int first = level_set_after(set, 0);
    bool single = !level_set_after(set, first);
    Game *trial =
        single ? game_start(set, first, (Setup){game_default_rules(set), .step_tics = 1}, error)
               : NULL;
    game_free(trial);
    if (single && !trial) {
        level_set_close(set);
        return strstr(error->text, path_name(path)) ? false : error_prefix(error, "%s: ", path);
    }
    if (!leave_game_or_ask(app, "Open anyway", open_file, path)) {
        level_set_close(set);
        return true;
    }
    if (!app_use_maps(app, set, error))
        return false;
    show_title(app);
    app_play_title_music(app);
    if (single && !maps_are_a_pack(&app->play.maps))
        show_new_game(app);
    else if (!maps_are_a_pack(&app->play.maps) && !classic_title_applies(app))
        show_floors(app);
    app_tell(app, "Opened %s", maps_title(&app->play.maps));
    return true;
}

static bool is_one_of_several_sets(const char *path)
{
    ClassicFiles files;
    Error ignored;
    return classic_files_present(path) &&
           classic_files_find(&files, path_folder(path).text, &ignored) && files.set_count > 1;
}

void open_file(App *app, const char *path)
{
    Error error;
    // A classic file such as GAMEMAPS.WL6 stands for its folder, unless it is a choice among sets.
    Path folder = path_folder(path);
    bool is_part = path_is_file(path) && !level_set_is_map_name(path) &&
                   !zipped_pack_has_ending(path) && !ecwolf_files_present(path) &&
                   classic_files_present(folder.text) && !is_one_of_several_sets(path);
    if (text_ends_any_case(path, SAVE_EXTENSION))
        load_game(app, path);
    else if (text_ends_any_case(path, REPLAY_EXTENSION))
        show_replay(app, path);
    else if (!open_maps(app, is_part ? folder.text : path, &error))
        app_report(app, error.text);
}

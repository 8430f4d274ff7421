#include "cli/offscreen.h"

#include "platform/data_folder.h"
#include "play/map_messages.h"

bool offscreen_open(Offscreen *out, const Options *options, int difficulty, Error *error)
{
    *out = (Offscreen){.set = options_open_set(options, error)};
    out->assets =
        out->set ? data_open_art(out->set, option_text(options, OPTION_ART), error) : NULL;
    out->game = out->assets ? options_start_game(out->set, options, difficulty, 0, error) : NULL;
    if (!out->game)
        return false;
    Launch launch = options_launch(options);
    out->view = view_create(out->assets, &out->game->level, out->game->world,
                            launch_look(&launch, out->assets), error);
    print_map_warnings(out->set, out->game->level_number);
    print_asset_warnings(out->assets);
    return out->view != NULL;
}

void offscreen_close(Offscreen *offscreen)
{
    view_free(offscreen->view);
    game_free(offscreen->game);
    assets_close(offscreen->assets);
    level_set_close(offscreen->set);
}

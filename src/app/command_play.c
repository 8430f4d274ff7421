#include "app/app.h"
#include "app/commands.h"
#include "app/screens/screens.h"
#include "app/startup.h"

static bool begin(App *app, Error *error)
{
    if (option_given(&app->options, OPTION_LEVEL) || option_given(&app->options, OPTION_AT) ||
        option_given(&app->options, OPTION_RELOAD))
        return play_new_game(app, 0, app_setting(app, SETTING_DIFFICULTY), error);
    show_title(app);
    return true;
}

Status command_play(const Options *options, Error *error)
{
    LevelSet *set = startup_open_set(options, error);
    App *app = set ? app_open(options, set, error) : NULL;
    bool done = app && begin(app, error) && app_run(app, error);
    app_close(app);
    return status_of(done);
}

#include "cli/commands.h"
#include "cli/startup.h"
#include "screens/screens.h"
#include "shell/app.h"

static bool begin_speedrun(App *app, Error *error)
{
    const Options *options = &app->options;
    const char *ghost = option_text(options, OPTION_GHOST);
    Speedrun speedrun = {option_given(options, OPTION_LEVEL) ? GOAL_LEVEL : GOAL_CAMPAIGN,
                         option_given(options, OPTION_SEED), path_of(ghost ? ghost : "")};
    Game *game = play_create_game(app, 0, app_setting(app, SETTING_DIFFICULTY), error);
    return game && runs_begin_speedrun(app, game, &speedrun, error);
}

static bool begin(App *app, Error *error)
{
    if (option_given(&app->options, OPTION_SPEEDRUN) || option_given(&app->options, OPTION_GHOST))
        return begin_speedrun(app, error);
    if (option_given(&app->options, OPTION_LEVEL) || option_given(&app->options, OPTION_AT) ||
        option_given(&app->options, OPTION_RELOAD))
        return play_new_game(app, 0, app_setting(app, SETTING_DIFFICULTY), error);
    show_title(app);
    return true;
}

// So that a map or a flag at fault is refused at once, and not from behind the menus.
static bool can_start(const LevelSet *set, const Options *options, Error *error)
{
    Game *game = startup_game(set, options, DEFAULT_DIFFICULTY, 0, error);
    game_free(game);
    return game != NULL;
}

Status command_play(const Options *options, Error *error)
{
    LevelSet *set = startup_open_set(options, error);
    if (!set || !can_start(set, options, error)) {
        level_set_close(set);
        return STATUS_BAD_INPUT;
    }
    App *app = app_open(options, set, error);
    bool done = app && begin(app, error) && app_run(app, error);
    app_close(app);
    return status_of(done);
}

#include "cli/commands.h"
#include "cli/from_options.h"
#include "cli/play_from_run.h"
#include "core/text/text.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "shell/loop.h"
#include "shell/startup.h"
#include "store/replay.h"
#include "store/save.h"

static bool begin_speedrun(App *app, Error *error)
{
    const GameOptions *asked = &app->launch.game;
    Speedrun speedrun = {asked->level.given ? GOAL_LEVEL : GOAL_CAMPAIGN,
                         .set_seed = asked->seed.given};
    Game *game = play_create_game(&app->play, 0, app_setting(app, SETTING_DIFFICULTY), error);
    return game && start_speedrun(app, game, &speedrun, error);
}

static bool begin(App *app, const Options *options, Error *error)
{
    if (option_given(options, OPTION_GHOST))
        return ghost_begin(app, options, error);
    if (option_given(options, OPTION_SPEEDRUN))
        return begin_speedrun(app, error);
    if (option_given(options, OPTION_LEVEL) || option_given(options, OPTION_AT) ||
        option_given(options, OPTION_RELOAD))
        return start_new_game(app, 0, app_setting(app, SETTING_DIFFICULTY), error);
    show_title(app);
    screens_settle(app);
    int episode = optional_or(app->launch.game.episode, 0);
    if (episode)
        show_opening(app, pack_episode(level_set_pack(app->play.maps.set), episode)->first, episode,
                     app_setting(app, SETTING_DIFFICULTY));
    else
        show_set_choice(app, app->play.maps.set);
    return true;
}

// So that a map or a flag at fault is refused at once, and not from behind the menus.
static bool can_start(const LevelSet *set, const Options *options, Error *error)
{
    Game *game = options_start_game(set, options, DEFAULT_DIFFICULTY, 0, error);
    game_free(game);
    return game != NULL;
}

// A save or a replay that was dropped on the program's icon opens as if dropped on its title.
static bool is_saved_play(const Options *options)
{
    const char *path = options->operand_count ? options->operands[0] : "";
    return path_is_file(path) &&
           (text_ends_any_case(path, SAVE_EXTENSION) || text_ends_any_case(path, REPLAY_EXTENSION));
}

static bool begin_with_file(App *app, const char *path)
{
    show_title(app);
    screens_settle(app);
    open_file(app, path);
    return true;
}

// The title that it comes back to is the bundled campaign's, unless other maps were named.
static Status play_from(const Options *options, Error *error)
{
    Buffer file;
    LevelSet *own = from_open(&file, options, error);
    LevelSet *first = own ? options_open_set(options, error) : NULL;
    Launch launch = options_launch(options);
    App *app = first ? app_open(&launch, &screen_hooks, first, error) : NULL;
    if (!app)
        level_set_close(own);
    bool done = app && take_over_replay(app, buffer_bytes(&file), own, from_tic(options), error) &&
                app_run(app, error);
    app_close(app);
    buffer_free(&file);
    return status_of(done);
}

Status command_play(const Options *options, Error *error)
{
    Status usage = from_check_usage(options, error);
    if (usage != STATUS_DONE)
        return usage;
    if (option_given(options, OPTION_FROM))
        return play_from(options, error);
    if (option_given(options, OPTION_LEVEL) && option_given(options, OPTION_EPISODE))
        return usage_error(
            error,
            "give --level or --episode, not both; levels are counted through all the episodes");
    bool opens_file = is_saved_play(options);
    LevelSet *set = options_open_set(opens_file ? &(Options){0} : options, error);
    if (!set || !can_start(set, options, error)) {
        level_set_close(set);
        return STATUS_BAD_INPUT;
    }
    Launch launch = options_launch(options);
    App *app = app_open(&launch, &screen_hooks, set, error);
    bool done =
        app &&
        (opens_file ? begin_with_file(app, options->operands[0]) : begin(app, options, error)) &&
        app_run(app, error);
    app_close(app);
    return status_of(done);
}

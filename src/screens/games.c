#include "screens/games.h"

#include "play/saves.h"
#include "play/takeover.h"
#include "screens/screens.h"

bool start_new_game(App *app, int level_number, int difficulty, Error *error)
{
    Game *game = play_create_game(&app->play, level_number, difficulty, error);
    if (!game)
        return false;
    play_begin(&app->play, game);
    return show_play(app, error);
}

bool start_speedrun(App *app, Game *game, const Speedrun *speedrun, Error *error)
{
    play_begin_speedrun(&app->play, game, speedrun);
    return show_play(app, error);
}

void restart_speedrun(App *app)
{
    Error error;
    bool was_takeover = app->play.run.takeover.size > 0;
    if (play_restart(&app->play, &error) && show_play(app, &error))
        return;
    app_report(app, error.text);
    if (was_takeover) // which may have left the old game behind
        show_title(app);
}

bool take_over_replay(App *app, Bytes file, LevelSet *set, int32_t tic, Error *error)
{
    int position = 0;
    if (!takeover_find(&position, file, set, tic, error) ||
        !(saves_leave(&app->play) ||
          error_set(error, "the game in play could not be saved first"))) {
        level_set_close(set);
        return false;
    }
    if (!app_use_maps(app, set, error))
        return false;
    if (takeover_begin(&app->play, file, position, error))
        return show_play(app, error);
    show_title(app);
    return false;
}

bool continue_game(App *app, Error *error)
{
    return play_go_on(&app->play, error) && show_play(app, error);
}

static void load_anyway(App *app, const char *path)
{
    load_game(app, path);
}

// False with no error if the player has been asked a question.
static bool load(App *app, const char *path, bool stays_timed, Error *error)
{
    OpenSave save;
    if (!saves_open(&save, &app->play, path, error))
        return false;
    if (save.leaves_playthrough && !leave_game_or_ask(app, "Load anyway", load_anyway, path)) {
        game_free(save.game);
        level_set_close(save.other_maps);
        return false;
    }
    if (save.other_maps && !app_use_maps(app, save.other_maps, error)) {
        game_free(save.game);
        return false;
    }
    saves_resume(&app->play, &save, stays_timed);
    return show_play(app, error);
}

static bool load_or_report(App *app, const char *path, bool stays_timed)
{
    Error error = {""};
    bool done = load(app, path, stays_timed, &error);
    if (!done && error.text[0])
        app_report(app, error.text);
    return done;
}

bool load_game(App *app, const char *path)
{
    return load_or_report(app, path, false);
}

void quick_load_game(App *app)
{
    Path path;
    if (!saves_find_quick(&app->play, &path))
        app_tell(app, "There is no quick save yet");
    else if (load_or_report(app, path.text, app->play.run.timed))
        app_tell(app, "Quick save loaded");
}

static void give_up_progress(App *app)
{
    saves_give_up(&app->play);
}

bool leave_game_or_ask(App *app, const char *verb, void (*then)(App *, const char *),
                       const char *subject)
{
    if (saves_leave(&app->play))
        return true;
    show_question(app, (Question){"Not saved", verb, then, .prepare = give_up_progress},
                  "The game could not be saved, so what you have played since your last save "
                  "will be lost.",
                  subject);
    return false;
}

static void to_title(App *app, const char *unused)
{
    (void)unused;
    show_title(app);
}

void quit_to_title(App *app)
{
    if (leave_game_or_ask(app, "Quit anyway", to_title, ""))
        show_title(app);
}

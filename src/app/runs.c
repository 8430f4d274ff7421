#include "app/runs.h"

#include <string.h>
#include <time.h>

#include "app/app.h"
#include "app/startup.h"
#include "platform/system.h"
#include "store/known_maps.h"
#include "ui/splits.h"

enum { REWIND_SPEED = 2, FIRST_REWIND_STEPS = 10 };

static int64_t milliseconds_since(double moment)
{
    return (int64_t)((system_seconds() - moment) * 1000);
}

static RealTime real_time(Runs *runs)
{
    if (runs->began_at > 0 && !runs->attempt->card.finished)
        runs->real.real_ms = milliseconds_since(runs->began_at);
    return runs->real;
}

static Category compared_category(const App *app)
{
    return (Category)app_setting(app, SETTING_COMPARE_WITH);
}

static Path wanted_ghost(const App *app)
{
    const Runs *runs = &app->runs;
    const Name *best = &runs->attempt->before.bests[compared_category(app)].replay;
    if (runs->speedrun.ghost.text[0] || !best->text[0] || !app_setting(app, SETTING_GHOST))
        return runs->speedrun.ghost;
    return path_join(replays_folder(app->home.text).text, path_name(best->text));
}

static void load_ghost(App *app)
{
    Runs *runs = &app->runs;
    Path path = wanted_ghost(app);
    runs->ghost.has_gap = false;
    if (strcmp(path.text, runs->ghost_path.text) == 0)
        return;
    runs->ghost_path = path;
    ghost_free(&runs->ghost);
    if (!path.text[0])
        return;
    Buffer file;
    Error error;
    if (!file_read(&file, path.text, &error) ||
        !(ghost_load(&runs->ghost, buffer_bytes(&file), app->set, &error) ||
          error_prefix(&error, "%s: ", path.text))) {
        ghost_free(&runs->ghost);
        error_prepend(&error, "there is no ghost: ");
        app_report(app, error.text);
    } else if (!ghost_pose(&runs->ghost, scorecard_leg(&runs->attempt->card), 0)) {
        app_tell(app, "That ghost never played this floor as it is now");
    }
    buffer_free(&file);
}

// `game` is NULL if it is no longer as the last step left it.
static void end_attempt(App *app, const Game *game)
{
    Runs *runs = &app->runs;
    Error error;
    if (!attempt_end(runs->attempt, game, &error))
        app_report(app, error.text);
    runs->attempt = NULL;
    livesplit_reset(&runs->livesplit);
}

static void begin_attempt(App *app)
{
    Runs *runs = &app->runs;
    Game *game = app->play.game;
    Error error;
    end_attempt(app, NULL);
    if (option_given(&app->options, OPTION_RELOAD))
        game->aids |= AID_RELOAD;
    runs->real = (RealTime){0};
    runs->began_at = runs->paused_at = 0;
    runs->attempt = attempt_start(game, runs->timed ? runs->speedrun.goal : GOAL_CAMPAIGN,
                                  app->home.text, time(NULL), &error);
    if (!runs->attempt)
        app_report(app, error.text);
    else if (runs->timed)
        load_ghost(app);
}

void runs_level_started(App *app, LevelStart start)
{
    Runs *runs = &app->runs;
    Error ignored; // without the list, a classic replay asks for --maps
    if (start == START_NEW_GAME || start == START_LOADED) {
        runs->timed = runs->starting;
        known_maps_add(app->home.text, app->set, &ignored);
    }
    if (start == START_NEW_GAME || start == START_LOADED || start == START_MAP_EDITED ||
        start == START_RESTARTED)
        begin_attempt(app);
    runs_view_changed(app);
    runs->figure = (GhostFigure){0};
}

void runs_view_changed(App *app)
{
    if (app->runs.timed && app->runs.ghost.pose_count > 0)
        view_expect_ghost(app->play.view, app->assets);
}

bool runs_begin_speedrun(App *app, Game *game, const Speedrun *speedrun, Error *error)
{
    Runs *runs = &app->runs;
    runs->speedrun = *speedrun;
    runs->first_level = game->level_number;
    runs->starting = true;
    bool done = play_begin(app, game, START_NEW_GAME, error);
    runs->starting = false;
    return done;
}

void runs_restart(App *app)
{
    Runs *runs = &app->runs;
    Game *game = app->play.game;
    Error error;
    Setup setup = game->setup;
    if (!runs->speedrun.set_seed)
        setup.seed = startup_random_seed();
    end_attempt(app, game);
    if (!game_restart(game, runs->first_level, setup, &error) ||
        !play_start_level(app, START_RESTARTED, &error))
        app_report(app, error.text);
}

static void move_ghost(Runs *runs, const Game *game)
{
    const Leg *leg = scorecard_leg(&runs->attempt->card);
    const GhostPose *now = ghost_pose(&runs->ghost, leg, game->run_tics);
    const GhostPose *before = ghost_pose(&runs->ghost, leg, game->run_tics - 1);
    bool died = now && before && point_distance(now->position, before->position) > HALF_TILE;
    runs->figure = now && before
                       ? (GhostFigure){now->position, (died ? now : before)->position, now->angle}
                       : (GhostFigure){0};
}

static void follow_speedrun(Runs *runs, const Game *game)
{
    const Scorecard *card = &runs->attempt->card;
    move_ghost(runs, game);
    ghost_follow(&runs->ghost, scorecard_leg(card), game->world->player.position);
    if (scorecard_leg(card)->finished)
        livesplit_split(&runs->livesplit, game->run_tics, card->finished);
    if (game->aids || game->state == GAME_OVER)
        livesplit_reset(&runs->livesplit); // so that it sets no record there either
}

void runs_stepped(App *app, Command command, const Events *events)
{
    Runs *runs = &app->runs;
    const Game *game = app->play.game;
    if (!runs->attempt)
        return;
    if (runs->began_at == 0) {
        runs->began_at = system_seconds() - app->play.steps_owed / TICS_PER_SECOND;
        if (runs->timed && !game->aids)
            livesplit_start(&runs->livesplit);
    }
    attempt_step(runs->attempt, game, command, events, real_time(runs));
    if (runs->timed)
        follow_speedrun(runs, game);
}

void runs_game_ending(App *app)
{
    Runs *runs = &app->runs;
    end_attempt(app, app->play.game);
    livesplit_update(&runs->livesplit, 0, system_seconds());
    ghost_free(&runs->ghost);
    runs->ghost_path = (Path){""};
    runs->timed = false;
}

static void count_pauses(App *app)
{
    Runs *runs = &app->runs;
    const Screen *top = screen_top(app);
    bool paused = app->play.game->state == GAME_PLAYING && !(top && top->kind->captures_mouse);
    if (paused && runs->paused_at == 0) {
        runs->paused_at = system_seconds();
        runs->real.pauses++;
        attempt_flush(runs->attempt, real_time(runs));
    } else if (!paused && runs->paused_at > 0) {
        runs->real.paused_ms += milliseconds_since(runs->paused_at);
        runs->paused_at = 0;
    }
}

void runs_tick(App *app)
{
    Runs *runs = &app->runs;
    Attempt *attempt = runs->attempt;
    bool wanted = app_setting(app, SETTING_LIVESPLIT);
    livesplit_aim(&runs->livesplit, wanted ? app_setting(app, SETTING_LIVESPLIT_PORT) : 0);
    livesplit_update(&runs->livesplit, attempt ? app->play.game->run_tics : 0, system_seconds());
    if (attempt && runs->began_at > 0)
        count_pauses(app);
    if (attempt && attempt->problem.text[0]) {
        app_report(app, attempt->problem.text);
        attempt->problem.text[0] = '\0';
    }
}

static void show_earlier_world(App *app)
{
    view_reset(app->play.view, app->play.game->world);
    move_ghost(&app->runs, app->play.game);
    livesplit_reset(&app->runs.livesplit);
}

void runs_act(App *app, Input input, Action action)
{
    Runs *runs = &app->runs;
    Game *game = app->play.game;
    Error error;
    if (!runs->timed || screen_top(app)->kind->takes_text)
        return;
    if (action == ACTION_RESTART)
        runs_restart(app);
    if (!runs->attempt || runs->paused_at > 0)
        return;
    if (action == ACTION_SET_MARK && game->state == GAME_PLAYING) {
        attempt_set_mark(runs->attempt);
        hud_say(&app->hud, "Mark set at %s", clock_text(game->run_tics).text);
    }
    if (action == ACTION_RETURN_TO_MARK && runs->attempt->mark < 0)
        hud_say(&app->hud, "No mark is set on this floor");
    if ((action == ACTION_REWIND && attempt_rewind(runs->attempt, game, FIRST_REWIND_STEPS)) ||
        (action == ACTION_RETURN_TO_MARK && attempt_return_to_mark(runs->attempt, game))) {
        runs->rewinding = action == ACTION_REWIND ? input : 0;
        if (play_start_level(app, START_REWOUND, &error))
            show_earlier_world(app);
    }
}

bool runs_rewind(App *app, double seconds)
{
    Runs *runs = &app->runs;
    if (!runs->attempt || app->controls.strengths[runs->rewinding] <= 0)
        runs->rewinding = 0;
    if (!runs->rewinding)
        return false;
    controls_discard(&app->controls);
    runs->steps_to_rewind += seconds * TICS_PER_SECOND * REWIND_SPEED;
    int steps = (int)runs->steps_to_rewind;
    runs->steps_to_rewind -= steps;
    if (steps > 0 && attempt_rewind(runs->attempt, app->play.game, steps))
        show_earlier_world(app);
    return true;
}

const GhostFigure *runs_ghost(const App *app)
{
    const GhostFigure *figure = &app->runs.figure;
    return app->runs.timed && figure->position.x > 0 ? figure : NULL;
}

int runs_draw(App *app, Image target)
{
    const Runs *runs = &app->runs;
    const Attempt *attempt = runs->attempt;
    if (!attempt || !(runs->timed || app_setting(app, SETTING_CLOCK)))
        return 0;
    const Game *game = app->play.game;
    SplitsView view = {&attempt->card, game->run_tics, .category = compared_category(app)};
    if (runs->timed) {
        view.aids = game->aids;
        view.best = &attempt->before.bests[view.category];
        view.attempts = attempt->before.attempts + 1;
        view.ghost_gap = runs->ghost.has_gap ? &runs->ghost.gap : NULL;
    }
    return splits_draw(&view, &app->hud.font, target);
}

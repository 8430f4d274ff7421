#include "play/runs.h"

#include <time.h>

#include "cli/startup.h"
#include "core/portable.h"
#include "platform/system.h"
#include "shell/app.h"
#include "store/finished_runs.h"
#include "ui/splits.h"

static Category compared_category(const App *app)
{
    return (Category)app_setting(app, SETTING_COMPARE_WITH);
}

// False if it is the one that was last loaded or tried. The path is empty for no ghost.
static bool find_new_ghost(Path *out, App *app)
{
    static const Best none;
    Runs *runs = &app->runs;
    const Records *records = &runs->attempt->before;
    bool is_chosen = runs->speedrun.ghost.text[0];
    const Best *best = !is_chosen && app_setting(app, SETTING_GHOST)
                           ? &records->bests[compared_category(app)]
                           : &none;
    int64_t time = is_chosen ? -1 : best->time;
    if (time == runs->ghost_time && best->tics == runs->ghost_tics)
        return false;
    runs->ghost_time = time;
    runs->ghost_tics = best->tics;
    *out = runs->speedrun.ghost;
    if (best->tics && !best_find_replay(out, app->home.text, &records->course, best))
        app_tell(app, "There is no ghost: the replay of your best is gone");
    return true;
}

static void load_ghost(App *app)
{
    Runs *runs = &app->runs;
    Path path;
    runs->ghost.has_gap = false;
    if (!find_new_ghost(&path, app))
        return;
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
    runs->clock = (RunClock){0};
    runs->unconfirmed.action = ACTION_NONE;
    const CourseMap *known = runs->timed && runs->map.end_count > 0 ? &runs->map : NULL;
    runs->attempt = attempt_start_on(game, runs->timed ? runs->speedrun.goal : GOAL_CAMPAIGN, known,
                                     app->home.text, time(NULL), &error);
    if (!runs->attempt) {
        app_report(app, error.text);
    } else if (runs->timed) {
        runs->map = runs->attempt->map;
        load_ghost(app);
    }
}

void runs_level_started(App *app, LevelStart start)
{
    Runs *runs = &app->runs;
    if (start == START_NEW_GAME || start == START_LOADED) {
        runs->is_loaded = start == START_LOADED;
        runs->timed = runs->is_loaded ? runs->quick_loading : runs->starting;
    }
    if (start == START_MAP_EDITED)
        runs->map.end_count = 0;
    if (start == START_NEW_GAME || start == START_LOADED || start == START_MAP_EDITED ||
        start == START_RESTARTED)
        begin_attempt(app);
    run_clock_skip(&runs->clock);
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
    if (game->levels->origin.place) // a race is on a replay's levels, which have none
        game->levels->origin.place = app->identity.origin.place;
    game->levels->playthrough = unique_number();
    runs->speedrun = *speedrun;
    runs->setup = game->setup;
    runs->first_level = game->level_number;
    runs->is_placed = game->aids & AID_AT;
    runs->start = (GhostPose){game->world->player.position, game->world->player.angle};
    runs->map.end_count = 0;
    runs->starting = true;
    bool done = play_begin(app, game, START_NEW_GAME, error);
    runs->starting = false;
    return done;
}

static void place_player(const Runs *runs, Game *game)
{
    Error ignored; // the map has been edited, and the usual start must do
    if (runs->is_placed &&
        world_place_player(game->world, runs->start.position, runs->start.angle, &ignored))
        game->aids |= AID_AT;
}

static bool restart(App *app, Setup setup, Error *error)
{
    Runs *runs = &app->runs;
    Game *game = app->play.game;
    if (runs->is_loaded) {
        Speedrun speedrun = runs->speedrun;
        game = game_start(app->set, runs->first_level, setup, error);
        if (game)
            place_player(runs, game);
        return game && runs_begin_speedrun(app, game, &speedrun, error);
    }
    end_attempt(app, game);
    if (!game_restart(game, runs->first_level, setup, error))
        return false;
    place_player(runs, game);
    return play_start_level(app, START_RESTARTED, error);
}

void runs_restart(App *app)
{
    Error error;
    Setup setup = app->runs.setup;
    if (!app->runs.speedrun.set_seed)
        setup.seed = startup_random_seed();
    if (!restart(app, setup, &error))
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

// The plan waits for the first split, by when the server has said which splits it has open.
static void send_split(App *app)
{
    Runs *runs = &app->runs;
    const Attempt *attempt = runs->attempt;
    SplitPlan *plan = &runs->split_plan;
    if (attempt->card.leg_count == 1)
        split_plan_make(plan, &runs->livesplit.open, app->home.text, &attempt->map, &runs->expected,
                        compared_category(app));
    if (plan->count == 0)
        app_tell(app, "LiveSplit has the splits of another course open, so it gets no times");
    int skipped = split_plan_follow(plan, &attempt->card);
    if (skipped == SPLIT_GIVE_UP)
        livesplit_reset(&runs->livesplit);
    else if (skipped != SPLIT_NOTHING)
        livesplit_split(&runs->livesplit, skipped, app->play.game->run_tics,
                        attempt->card.finished);
}

static void follow_speedrun(App *app)
{
    Runs *runs = &app->runs;
    const Game *game = app->play.game;
    const Leg *leg = scorecard_leg(&runs->attempt->card);
    move_ghost(runs, game);
    ghost_follow(&runs->ghost, leg, game->world->player.position);
    if (game->aids || game->state == GAME_OVER)
        livesplit_reset(&runs->livesplit); // so that it sets no record there either
    if (leg->finished && runs->livesplit.running)
        send_split(app);
}

void runs_stepped(App *app, Command command, const Events *events)
{
    Runs *runs = &app->runs;
    const Game *game = app->play.game;
    if (!runs->attempt || runs->attempt->card.finished)
        return;
    if (!runs->clock.begun && runs->timed && !game->aids) {
        runs->expected = runs->attempt->before;
        livesplit_start(&runs->livesplit);
    }
    // This step is both on the clock and still among those owed.
    double given = (game->run_tics - 1 + app->play.steps_owed) / TICS_PER_SECOND;
    double now = system_seconds();
    run_clock_pause(&runs->clock, false, now);
    run_clock_step(&runs->clock, given, pacer_shown_until(&app->pacer), now);
    attempt_step(runs->attempt, game, command, events, runs->clock.real);
    if (runs->timed)
        follow_speedrun(app);
}

void runs_game_ending(App *app)
{
    Runs *runs = &app->runs;
    end_attempt(app, app->play.game);
    livesplit_update(&runs->livesplit, 0, system_seconds());
    ghost_free(&runs->ghost);
    runs->ghost_time = runs->ghost_tics = 0;
    runs->timed = false;
}

static void count_pauses(App *app, double now)
{
    Runs *runs = &app->runs;
    const Screen *top = screen_top(app);
    bool paused = app->play.game->state == GAME_PLAYING && !(top && top->kind->captures_mouse);
    if (run_clock_pause(&runs->clock, paused && top, now))
        attempt_flush(runs->attempt, runs->clock.real);
    if (app->play.mapper_is_away)
        run_clock_skip(&runs->clock);
}

void runs_tick(App *app)
{
    Runs *runs = &app->runs;
    double now = system_seconds();
    runs->quick_loading = false;
    runs_confirm_held_key(app, now);
    Attempt *attempt = runs->attempt;
    bool wanted = app_setting(app, SETTING_LIVESPLIT);
    livesplit_aim(&runs->livesplit, wanted ? app_setting(app, SETTING_LIVESPLIT_PORT) : 0);
    livesplit_update(&runs->livesplit, attempt ? app->play.game->run_tics : 0, now);
    if (attempt)
        count_pauses(app, now);
    if (attempt && attempt->problem.text[0]) {
        app_report(app, attempt->problem.text);
        attempt->problem.text[0] = '\0';
    }
}

void runs_show_earlier_world(App *app)
{
    view_reset(app->play.view, app->play.game->world);
    move_ghost(&app->runs, app->play.game);
    livesplit_reset(&app->runs.livesplit);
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
        view.pauses = runs->clock.real.pauses;
        view.is_waiting = !runs->clock.begun;
        view.best = &attempt->before.bests[view.category];
        view.attempts = attempt->before.attempts + 1;
        view.ghost_gap = runs->ghost.has_gap ? &runs->ghost.gap : NULL;
    }
    return splits_draw(&view, &app->hud.font, target);
}

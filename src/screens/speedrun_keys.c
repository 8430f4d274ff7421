// The keys of a speedrun: restarting, practice, the first press that starts the clock, and the
// guard that keeps one slip from costing a long run.
#include <math.h>

#include "platform/system.h"
#include "shell/app.h"

#define AGAIN_SECONDS 2.0
#define HOLD_SECONDS 0.5

enum { REWIND_SPEED = 2, FIRST_REWIND_STEPS = 10, LONG_RUN_TICS = 20 * TICS_PER_SECOND };

typedef struct {
    Action action;
    const char *effect;
    bool ends_run; // the others only cost it its record
    bool can_be_held;
} CostlyKey;

static const CostlyKey costly_keys[] = {
    {ACTION_RESTART, "restart", .ends_run = true, .can_be_held = true},
    {ACTION_QUICK_LOAD, "load, and give up this run", .ends_run = true},
    {ACTION_REWIND, "rewind, for no record", .can_be_held = true},
    {ACTION_RETURN_TO_MARK, "go to the mark, for no record", .can_be_held = true},
    {ACTION_INSPECT, "inspect, for no record", .can_be_held = false},
};

static bool is_long_run(const App *app)
{
    const Attempt *attempt = app->runs.attempt;
    if (!app->runs.timed || !attempt || attempt->card.finished ||
        app->play.game->state == GAME_OVER)
        return false;
    const Leg *first = &attempt->card.legs[0];
    return first->finished || first->end_tics - first->start_tics >= LONG_RUN_TICS;
}

// Whether the key would do anything just now. In a menu, the same button may steer.
static bool would_cost(const App *app, const CostlyKey *key)
{
    const Runs *runs = &app->runs;
    if (runs->clock.paused)
        return key->action == ACTION_RESTART;
    return key->ends_run ||
           (app->play.game->aids == 0 && !scorecard_leg(&runs->attempt->card)->finished &&
            (key->action != ACTION_RETURN_TO_MARK || runs->attempt->timeline.mark >= 0));
}

static const CostlyKey *costly_key(const App *app, Action action)
{
    for (const CostlyKey *key = costly_keys; key < costly_keys + COUNT_OF(costly_keys); key++)
        if (key->action == action && is_long_run(app) && would_cost(app, key))
            return key;
    return NULL;
}

Action runs_guard(App *app, const InputEvent *event, Action action)
{
    Runs *runs = &app->runs;
    const CostlyKey *key = screen_top(app)->kind->takes_text ? NULL : costly_key(app, action);
    double now = system_seconds();
    if (key && (runs->unconfirmed.action != action || now > runs->unconfirmed.at + AGAIN_SECONDS)) {
        runs->unconfirmed = (KeyPress){action, event->input, now};
        app_tell(app, "Press %s again%s to %s", input_label(event->input).text,
                 key->can_be_held && !event->momentary ? ", or hold it," : "", key->effect);
        app->notice.until = now + AGAIN_SECONDS;
        return ACTION_NONE;
    }
    if (key) {
        runs->unconfirmed.action = ACTION_NONE;
        app_tell(app, "%s", "");
    }
    runs->quick_loading |= runs->timed && action == ACTION_QUICK_LOAD;
    return action;
}

void runs_confirm_held_key(App *app, double now)
{
    KeyPress press = app->runs.unconfirmed;
    const CostlyKey *key = costly_key(app, press.action);
    if (!key || !key->can_be_held || app->controls.strengths[press.input] <= 0 ||
        now < press.at + HOLD_SECONDS || !screen_top(app))
        return;
    app->runs.unconfirmed.action = ACTION_NONE;
    app_tell(app, "%s", "");
    runs_act(app, press.input, press.action);
}

void runs_act(App *app, Input input, Action action)
{
    Runs *runs = &app->runs;
    Game *game = app->play.game;
    Error error;
    if (!runs->timed || screen_top(app)->kind->takes_text)
        return;
    if (action == ACTION_RESTART) {
        runs_restart(app);
        return;
    }
    if (!runs->attempt || runs->clock.paused)
        return;
    if (action == ACTION_SET_MARK && game->state == GAME_PLAYING) {
        attempt_set_mark(runs->attempt);
        hud_say(&app->hud, "Mark set at %s", clock_text(game->run_tics).text);
    }
    if (action == ACTION_RETURN_TO_MARK && runs->attempt->timeline.mark < 0)
        hud_say(&app->hud, "No mark is set on this floor");
    if ((action == ACTION_REWIND && attempt_rewind(runs->attempt, game, FIRST_REWIND_STEPS)) ||
        (action == ACTION_RETURN_TO_MARK && attempt_return_to_mark(runs->attempt, game))) {
        runs->rewinding = action == ACTION_REWIND ? input : 0;
        if (play_start_level(app, START_REWOUND, &error))
            runs_show_earlier_world(app);
    }
}

// The mouse may look about meanwhile: the first step takes that turn, as it could any other.
static bool waits_for_first_press(App *app)
{
    if (!app->runs.timed || !app->runs.attempt || app->runs.clock.begun)
        return false;
    app->controls.pending_turn = remainderf(app->controls.pending_turn, FULL_TURN);
    Controls trial = app->controls;
    trial.pending_turn = 0;
    controls_pass_time(&trial, 1);
    Command command = controls_take_command(&trial, app->play.game->world);
    return !(command.turn || command.forward || command.sideways || command.buttons ||
             command.weapons);
}

bool runs_rewind(App *app, double seconds)
{
    Runs *runs = &app->runs;
    if (waits_for_first_press(app))
        return true;
    if (!runs->attempt || app->controls.strengths[runs->rewinding] <= 0)
        runs->rewinding = 0;
    if (!runs->rewinding)
        return false;
    controls_discard(&app->controls);
    run_clock_skip(&runs->clock);
    runs->steps_to_rewind += seconds * TICS_PER_SECOND * REWIND_SPEED;
    int steps = (int)runs->steps_to_rewind;
    runs->steps_to_rewind -= steps;
    if (steps > 0 && attempt_rewind(runs->attempt, app->play.game, steps))
        runs_show_earlier_world(app);
    return true;
}

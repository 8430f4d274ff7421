#include "screens/speedrun_keys.h"

#include <math.h>

#include "platform/system.h"
#include "screens/games.h"
#include "screens/practice.h"
#include "screens/screens.h"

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
    {ACTION_LOOP, "loop from the mark, for no record", .can_be_held = false},
    {ACTION_SLOWER, "slow down, for no record", .can_be_held = false},
    {ACTION_TIC_BACK, "go a tic back, for no record", .can_be_held = false},
    {ACTION_TIC_ON, "go tic by tic, for no record", .can_be_held = false},
    {ACTION_OVERLAY, "show the overlay, for no record", .can_be_held = false},
};

static bool is_long_run(const App *app)
{
    const Attempt *attempt = app->play.run.attempt;
    if (!app->play.run.timed || !attempt || attempt->card.finished ||
        app->play.game->state == GAME_OVER)
        return false;
    const Leg *first = &attempt->card.legs[0];
    return first->finished || first->end_tics - first->start_tics >= LONG_RUN_TICS;
}

// Whether the key would do anything just now. In a menu, the same button may steer.
static bool would_cost(const App *app, const CostlyKey *key)
{
    const Run *run = &app->play.run;
    if (run->clock.paused)
        return key->action == ACTION_RESTART;
    bool needs_mark = key->action == ACTION_RETURN_TO_MARK || key->action == ACTION_LOOP;
    return key->ends_run ||
           (app->play.game->aids == 0 && (!needs_mark || run->attempt->timeline.mark >= 0));
}

static const CostlyKey *costly_key(const App *app, Action action)
{
    for (const CostlyKey *key = costly_keys; key < costly_keys + COUNT_OF(costly_keys); key++)
        if (key->action == action && is_long_run(app) && would_cost(app, key))
            return key;
    return NULL;
}

Action speedrun_keys_vet(App *app, const InputEvent *event, Action action)
{
    const CostlyKey *key = screen_top(app)->kind->takes_text ? NULL : costly_key(app, action);
    double now = system_seconds();
    if (key && (app->unconfirmed.action != action || now > app->unconfirmed.at + AGAIN_SECONDS)) {
        app->unconfirmed = (KeyPress){action, event->input, now};
        app_tell(app, "Press %s again%s to %s", input_label(event->input).text,
                 key->can_be_held && !event->momentary ? ", or hold it," : "", key->effect);
        app->notice.until = now + AGAIN_SECONDS;
        return ACTION_NONE;
    }
    if (key) {
        app->unconfirmed.action = ACTION_NONE;
        app_tell(app, "%s", "");
    }
    return action;
}

void speedrun_keys_tick(App *app)
{
    KeyPress press = app->unconfirmed;
    const CostlyKey *key = costly_key(app, press.action);
    if (!key || !key->can_be_held || app->controls.strengths[press.input] <= 0 ||
        system_seconds() < press.at + HOLD_SECONDS || !screen_top(app))
        return;
    app->unconfirmed.action = ACTION_NONE;
    app_tell(app, "%s", "");
    speedrun_keys_act(app, press.input, press.action);
}

void speedrun_keys_act(App *app, Input input, Action action)
{
    Play *play = &app->play;
    Attempt *attempt = play->run.attempt;
    Error error;
    if (!play->run.timed || screen_top(app)->kind->takes_text)
        return;
    if (action == ACTION_RESTART) {
        restart_speedrun(app);
        return;
    }
    // Only in play, or on the page that comes of a death or an exit.
    if (!attempt || app->screens.count > (play->game->state == GAME_PLAYING ? 1 : 2))
        return;
    if (action != ACTION_REWIND) {
        practice_act(app, action);
    } else if (play_rewind(play, FIRST_REWIND_STEPS)) {
        app->rewinding = input;
        if (!show_play(app, &error))
            app_report(app, error.text);
    }
}

// The mouse may look about meanwhile: the first step takes that turn, as it could any other.
static bool waits_for_first_press(App *app)
{
    if (!app->play.run.timed || !app->play.run.attempt ||
        (app->play.run.clock.begun && !app->play.run.practice.waits))
        return false;
    app->controls.pending_turn = remainderf(app->controls.pending_turn, FULL_TURN);
    Controls trial = app->controls;
    trial.pending_turn = 0;
    controls_pass_time(&trial, 1);
    Command command = controls_take_command(&trial, app->play.game->world);
    return !(command.turn || command.forward || command.sideways || command.buttons ||
             command.weapons);
}

bool speedrun_keys_hold_play(App *app, double seconds)
{
    Run *run = &app->play.run;
    if (!app->rewinding && waits_for_first_press(app))
        return true;
    if (!run->attempt || app->controls.strengths[app->rewinding] <= 0)
        app->rewinding = 0;
    if (!app->rewinding)
        return false;
    controls_discard(&app->controls);
    run_clock_skip(&run->clock);
    app->steps_to_rewind += seconds * TICS_PER_SECOND * REWIND_SPEED;
    int steps = (int)app->steps_to_rewind;
    app->steps_to_rewind -= steps;
    if (steps > 0 && play_rewind(&app->play, steps)) {
        view_reset(app->view, app->play.game->world);
        split_timer_reset(&app->split_timer);
    }
    return true;
}

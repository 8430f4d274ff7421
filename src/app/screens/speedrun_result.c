// The page that ends a speedrun: its time against the records.
#include "app/screens/screens.h"

static void list_categories(Menu *menu, const Attempt *attempt, int32_t tics)
{
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        int32_t best = attempt->before.bests[category].tics;
        bool beaten = attempt->beaten >> category & 1;
        if (!(scorecard_categories(&attempt->card) >> category & 1))
            continue;
        if (best)
            menu_figure(menu, category_names[category], beaten, "%s on %s",
                        clock_difference_text(tics, best).text, clock_text(best).text);
        else
            menu_figure(menu, category_names[category], beaten, "%s",
                        beaten ? "first record" : "no record yet");
    }
}

static void list_result(App *app, void *state, Menu *menu)
{
    (void)state;
    const Attempt *attempt = app->runs.attempt;
    const Game *game = app->play.game;
    if (!runs_speedrun_is_finished(&app->runs))
        return;
    const RealTime *real = &app->runs.real;
    menu->page.no_back = true;
    menu_title(menu, "%s", attempt->beaten ? "A new best" : "Run finished");
    menu_figure(menu, "Time", attempt->beaten, "%s", clock_text(game->run_tics).text);
    if (game->aids)
        menu_figure(menu, "No record, for aids", false, "%s",
                    names_of_bits(game->aids, aid_names, AID_COUNT).text);
    else
        list_categories(menu, attempt, game->run_tics);
    menu_figure(menu, "Real time", false, "%s",
                clock_text((int32_t)(real->real_ms * TICS_PER_SECOND / 1000)).text);
    menu_figure(menu, "Deaths and pauses", false, "%d and %d", game->deaths, real->pauses);
    if (menu_button(menu, "Run again")) {
        runs_restart(app);
        return;
    }
    if (menu_button(menu, "Watch the replay"))
        show_replay(app, attempt->file.path.text);
    if (menu_button(menu, "Choose another run")) {
        show_title(app);
        show_speedrun(app);
    }
}

// The key that threw the switch also chooses in menus, and a runner may still be tapping it.
static bool ignore_use(App *app, void *state, const InputEvent *event, Action action)
{
    (void)app, (void)state;
    return action == ACTION_USE && event->input < MOUSE_LEFT &&
           event->input != input_named("Return");
}

void show_speedrun_result(App *app)
{
    static const ScreenKind kind = {.event = ignore_use, .menu = list_result};
    screen_push(app, &kind);
}

// The page that ends a speedrun: its time against the records.
#include "game/run_text.h"
#include "screens/games.h"
#include "screens/replays.h"
#include "screens/screens.h"

enum { PAGE_WIDTH = 380 };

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

static void list_tally(Menu *menu, const Scorecard *card)
{
    Tally found = {0};
    Tally total = {0};
    for (const Leg *leg = card->legs; leg < card->legs + card->leg_count; leg++) {
        found = (Tally){found.kills + leg->found.kills, found.secrets + leg->found.secrets,
                        found.treasure + leg->found.treasure};
        total = (Tally){total.kills + leg->total.kills, total.secrets + leg->total.secrets,
                        total.treasure + leg->total.treasure};
    }
    menu_figure(menu, "Kills, secrets, treasure", false, "%d/%d, %d/%d, %d/%d", found.kills,
                total.kills, found.secrets, total.secrets, found.treasure, total.treasure);
}

static void list_result(App *app, void *state, Menu *menu)
{
    (void)state;
    const Attempt *attempt = app->play.run.attempt;
    const Game *game = app->play.game;
    if (!run_is_finished_speedrun(&app->play.run))
        return;
    const RealTime *real = &app->play.run.clock.real;
    bool by_secret = scorecard_leg(&attempt->card)->exit == OUTCOME_SECRET_EXIT;
    menu->page.no_back = true;
    menu->page.width = PAGE_WIDTH;
    menu_title(menu, "%s", attempt->beaten ? "A new best" : "Run finished");
    menu_figure(menu, by_secret ? "Time, by the secret exit" : "Time", attempt->beaten, "%s",
                clock_text(game->run_tics).text);
    if (game->aids)
        menu_figure(menu, "No record, for aids", false, "%s",
                    names_of_bits(game->aids, aid_names, AID_COUNT).text);
    else
        list_categories(menu, attempt, game->run_tics);
    list_tally(menu, &attempt->card);
    menu_figure(menu, "Played on", false, "%s, %s, seed %d",
                difficulty_labels[game->setup.difficulty], rules_name(game->setup.rules),
                game->setup.seed);
    menu_figure(menu, "Real time, deaths", false, "%s, %d", real_time_text(real->real_ms).text,
                game->deaths);
    menu_figure(menu, "Pauses", false, "%s", pauses_text(real->pauses, real->paused_ms).text);
    if (menu_button(menu, "Run again")) {
        restart_speedrun(app);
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
    (void)state, (void)action;
    return event->type == INPUT_PRESSED &&
           actions_have(app->settings.bindings[event->input], ACTION_USE) &&
           event->input < MOUSE_LEFT && event->input != input_named("Return");
}

void show_speedrun_result(App *app)
{
    static const ScreenKind kind = {.event = ignore_use, .menu = list_result};
    screen_push(app, &kind);
}

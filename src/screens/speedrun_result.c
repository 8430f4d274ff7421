// The page that ends a speedrun: its time against the records, the ghost and the medals.
#include "screens/games.h"
#include "screens/practice.h"
#include "screens/replays.h"
#include "screens/screens.h"
#include "store/finished_runs.h"
#include "ui/occasion.h"
#include "ui/run_report.h"

enum { FLOORS_WIDTH = 396 };

typedef struct {
    Medal medal;
    int32_t next_medal_tics; // 0 if the run has none to reach for
} Result;

static RunReport report_of(const App *app)
{
    const Run *run = &app->play.run;
    return (RunReport){&run->attempt->card,
                       app->play.game,
                       run->clock.real,
                       &run->attempt->before,
                       (Category)app_setting(app, SETTING_COMPARE_WITH),
                       run->attempt->beaten};
}

// NULL unless the runner chose a ghost, and it finished the same course.
static const char *chosen_rival(const Run *run)
{
    const Scorecard *card = &run->race.ghost.card;
    bool is_chosen = run->speedrun.medal || run->speedrun.ghost.text[0] || run->takeover.size > 0;
    if (!is_chosen || !card->finished || !course_admits(&run->attempt->map, card))
        return NULL;
    return run->takeover.size > 0 ? "The replay" : "The ghost";
}

static void list_rivals(const App *app, const Result *result, Menu *menu)
{
    const Run *run = &app->play.run;
    const Loop *loop = &run->practice.loop;
    int32_t tics = app->play.game->run_tics;
    const char *rival = chosen_rival(run);
    if (rival) {
        int32_t theirs = scorecard_leg(&run->race.ghost.card)->end_tics;
        menu_figure(menu, rival, tics < theirs, "%s%s on %s", tics < theirs ? "beaten: " : "",
                    clock_difference_text(tics, theirs).text, clock_text(theirs).text);
    }
    if (run->attempt->timeline.mark >= 0 && loop->laps > 0 && !loop->has_end)
        menu_figure(menu, "From the mark", loop->last_tics < loop->beaten_tics, "lap %d: %s",
                    loop->laps, practice_lap_text(loop).text);
    if (result->next_medal_tics)
        menu_figure(menu, "Medal", result->medal, "%s; %s is %s", medal_names[result->medal],
                    medal_names[result->medal + 1], clock_text(result->next_medal_tics).text);
    else if (result->medal)
        menu_figure(menu, "Medal", true, "%s", medal_names[result->medal]);
}

static void list_comparison(App *app, Menu *menu)
{
    const Run *run = &app->play.run;
    const Records *before = &run->attempt->before;
    const Best *best = &before->bests[app_setting(app, SETTING_COMPARE_WITH)];
    const char *own = run->attempt->file.path.text;
    const char *rival = chosen_rival(run);
    Path path;
    if ((!rival && !best->tics) || !menu_button(menu, "Where the time went"))
        return;
    if (rival)
        show_comparison(app, own, &run->race.ghost, rival);
    else if (best_find_replay(&path, app->home.text, &before->course, best))
        show_comparison_with_file(app, own, path.text);
    else
        app_report(app, "The replay of your best is no longer in the replays folder");
}

static void list_result(App *app, void *state, Menu *menu)
{
    if (!run_is_finished_speedrun(&app->play.run))
        return;
    const Attempt *attempt = app->play.run.attempt;
    RunReport report = report_of(app);
    menu->page.no_back = true;
    menu_title(menu, "%s", attempt->beaten ? "A new best" : "Run finished");
    run_report_list(&report, menu);
    list_rivals(app, state, menu);
    menu->page.aside_width = FLOORS_WIDTH;
    menu->page.aside_height = run_report_floors_height(&report, menu);
    if (attempt->timeline.mark >= 0 && menu_button(menu, "Back to the mark")) {
        practice_return_to_mark(app);
        return;
    }
    if (menu_button(menu, "Run again")) {
        restart_speedrun(app);
        return;
    }
    if (menu_button(menu, "Watch the replay"))
        show_replay(app, attempt->file.path.text);
    list_comparison(app, menu);
    if (menu_button(menu, "Choose another run")) {
        show_title(app);
        show_speedrun(app);
    }
}

static void draw_floors(App *app, void *state, const Menu *menu, Image target)
{
    (void)state;
    if (!run_is_finished_speedrun(&app->play.run))
        return;
    RunReport report = report_of(app);
    Rect room = menu->layout.aside;
    room.height = menu->page.aside_height * menu->layout.scale;
    run_report_draw_floors(&report, &app->hud.font, menu->layout.scale, room, target);
}

static void draw_behind(App *app, void *state, Image target)
{
    (void)state;
    bool is_best = run_is_finished_speedrun(&app->play.run) && app->play.run.attempt->beaten;
    occasion_draw_behind(is_best ? DRESS_VICTORY : DRESS_TALLY, 1, target);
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
    static const ScreenKind kind = {sizeof(Result), .event = ignore_use, .menu = list_result,
                                    .behind = draw_behind, .draw = draw_floors};
    const Course *course = &app->play.run.attempt->records.course;
    Screen *screen = screen_push(app, &kind);
    Medals medals;
    Error ignored; // the table of bests says what is wrong
    if (!screen || app->play.game->aids ||
        !medals_read(&medals, path_join(app->data.text, MEDALS_FILE).text, &ignored))
        return;
    Result *result = screen->state;
    const MedalSet *set = medals_find(&medals, course);
    result->medal = medal_earned(set, course->end, app->play.game->run_tics);
    if (set && result->medal < MEDAL_GOLD && set->course.end.exit == course->end.exit)
        result->next_medal_tics = set->tics[result->medal + 1];
    medals_free(&medals);
}

// The menu over a game that stands still.
#include "screens/games.h"
#include "screens/practice.h"
#include "screens/screens.h"

static void to_desktop(App *app, const char *unused)
{
    (void)unused;
    screen_pop_all(app);
}

static void quit_to_desktop(App *app)
{
    if (leave_game_or_ask(app, "Quit anyway", to_desktop, ""))
        to_desktop(app, "");
}

static void restart_run(App *app, const char *unused)
{
    (void)unused;
    restart_speedrun(app);
}

// The state is the difficulty that it would begin on.
static void list_restart(App *app, void *state, Menu *menu)
{
    int *difficulty = state;
    Error error;
    menu_title(menu, "Restart the floor?");
    menu->page.width = 400;
    menu->page.words = game_levels_finished(app->play.game)
                           ? "You begin it as you came in, at full health. It costs no life, so "
                             "this game then sets no speedrun record, and its score counts as of "
                             "the easiest difficulty that you played."
                           : "You begin it afresh.";
    *difficulty = menu_choice(menu, "Difficulty", difficulty_labels[*difficulty], *difficulty,
                              DIFFICULTY_COUNT - 1);
    menu_help(menu, "%s", difficulty_notes[*difficulty]);
    if (!menu_button(menu, "Restart it"))
        return;
    if (*difficulty != app->play.game->setup.difficulty)
        app_change_setting(app, SETTING_DIFFICULTY, *difficulty);
    if (!play_replay_level(&app->play, *difficulty, &error) || !show_play(app, &error))
        app_report(app, error.text);
}

static void show_restart(App *app)
{
    static const ScreenKind kind = {sizeof(int), .menu = list_restart};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(int *)screen->state = app->play.game->setup.difficulty;
}

static void list_run_rows(App *app, Menu *menu)
{
    if (app->play.run.attempt && menu_button(menu, "Practice"))
        show_practice(app);
    if (menu_button(menu, "Restart the run"))
        show_question(app, (Question){"Restart the run?", "Restart it", .accept = restart_run},
                      "This attempt ends here.", "");
}

static void list_floor_rows(App *app, Menu *menu)
{
    bool in_range = app->play.maps.kind == MAPS_RANGE;
    if (maps_are_training(&app->play.maps) &&
        menu_button(menu, in_range ? "Reset the range" : "Restart the arena"))
        restart_training(app);
    if (menu_button(menu, maps_are_training(&app->play.maps) ? "Change difficulty"
                                                             : "Restart, or change difficulty"))
        show_restart(app);
}

static void list_counters(const World *world, Menu *menu)
{
    menu_figure(menu, "Kills", false, "%d of %d", world->found.kills, world->total.kills);
    menu_figure(menu, "Secrets", false, "%d of %d", world->found.secrets, world->total.secrets);
    menu_figure(menu, "Treasure", false, "%d of %d", world->found.treasure, world->total.treasure);
}

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    menu_title(menu, "Paused");
    if (app_setting(app, SETTING_MAP_COUNTERS))
        list_counters(app->play.game->world, menu);
    if (menu_button(menu, "Resume"))
        screen_pop(app);
    if (maps_are_training(&app->play.maps)) {
        if (menu_button(menu, "Range and arenas"))
            show_training(app);
    } else {
        if (menu_button(menu, "Save game"))
            show_save(app);
        if (menu_button(menu, "Load game"))
            show_load(app);
    }
    (app->play.run.timed ? list_run_rows : list_floor_rows)(app, menu);
    if (menu_button(menu, "Options and controls"))
        show_options(app);
    if (menu_button(menu, "Quit to the title"))
        quit_to_title(app);
    if (menu_button(menu, "Quit the game"))
        quit_to_desktop(app);
}

void show_pause(App *app)
{
    static const ScreenKind kind = {.menu = list};
    screen_push(app, &kind);
}

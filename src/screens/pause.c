// The menu over a game that stands still.
#include "screens/games.h"
#include "screens/practice.h"
#include "screens/screens.h"

static void to_title(App *app, const char *unused)
{
    (void)unused;
    show_title(app);
}

static void to_desktop(App *app, const char *unused)
{
    (void)unused;
    screen_pop_all(app);
}

static void quit(App *app, void (*leave)(App *, const char *))
{
    if (leave_game_or_ask(app, "Quit anyway", leave, ""))
        leave(app, "");
}

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    const World *world = app->play.game->world;
    menu_title(menu, "Paused");
    menu_figure(menu, "Kills", false, "%d of %d", world->found.kills, world->total.kills);
    menu_figure(menu, "Secrets", false, "%d of %d", world->found.secrets, world->total.secrets);
    menu_figure(menu, "Treasure", false, "%d of %d", world->found.treasure, world->total.treasure);
    if (menu_button(menu, "Resume"))
        screen_pop(app);
    if (app->play.run.timed && app->play.run.attempt && menu_button(menu, "Practice"))
        show_practice(app);
    bool on_range = app->play.maps.kind == MAPS_RANGE;
    if (menu_button(menu, on_range ? "Reset the range" : "Save game"))
        (on_range ? show_range : show_save)(app);
    if (menu_button(menu, "Load game"))
        show_load(app);
    if (menu_button(menu, "Controls"))
        show_controls(app);
    if (menu_button(menu, "Options"))
        show_options(app);
    if (menu_button(menu, "Quit to the title"))
        quit(app, to_title);
    if (menu_button(menu, "Quit the game"))
        quit(app, to_desktop);
}

void show_pause(App *app)
{
    static const ScreenKind kind = {.menu = list};
    screen_push(app, &kind);
}

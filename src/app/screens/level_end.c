#include "app/screens/screens.h"

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    const Game *game = app->play.game;
    bool goes_on = game->state == GAME_DIED || game->state == GAME_LEVEL_DONE;
    Error error;
    menu->page.no_back = true;
    menu_title(menu, "%s", game->world->outcome == OUTCOME_DIED ? "You died" : "Floor cleared");
    menu_figure(menu, "Score", false, "%d", game->world->player.inventory.score);
    if (goes_on && menu_button(menu, "Go on") && !play_go_on(app, &error))
        app_report(app, error.text);
    if (menu_button(menu, "Quit to the title"))
        show_title(app);
}

void show_level_end(App *app)
{
    static const ScreenKind kind = {.menu = list};
    screen_push(app, &kind);
}

#include "app/screens/runs_screens.h"
#include "app/screens/screens.h"

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    Error error;
    menu->page.bare = menu->page.no_back = true;
    if (menu_button(menu, "New game") &&
        !play_new_game(app, 0, app_setting(app, SETTING_DIFFICULTY), &error))
        app_report(app, error.text);
    if (menu_button(menu, "Speedrun"))
        show_speedrun(app);
    if (menu_button(menu, "Quit"))
        screen_pop_all(app);
}

void show_title(App *app)
{
    static const ScreenKind kind = {.menu = list};
    play_end(app);
    screen_pop_all(app);
    screen_push(app, &kind);
    jukebox_play_music(&app->jukebox, "title");
}

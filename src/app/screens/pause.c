#include "app/screens/screens.h"

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    menu_title(menu, "Paused");
    if (menu_button(menu, "Resume"))
        screen_pop(app);
    if (menu_button(menu, "Quit to the title"))
        show_title(app);
    if (menu_button(menu, "Quit the game"))
        screen_pop_all(app);
}

void show_pause(App *app)
{
    static const ScreenKind kind = {.menu = list};
    screen_push(app, &kind);
}

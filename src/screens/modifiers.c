// Choosing the modifiers of the games to come.
#include "screens/screens.h"

static void list(App *app, void *state, Menu *menu)
{
    (void)state;
    ModifierSet *chosen = &app->play.next_game.modifiers;
    menu_title(menu, "Modifiers");
    menu->page.width = 440;
    menu->page.words = "Each choice of them has records of its own, and no high scores.";
    for (int i = 0; i < modifier_count(); i++) {
        if (menu_choice(menu, modifier_def(i)->label, *chosen >> i & 1 ? "On" : "Off", 0, 1))
            *chosen ^= 1U << i;
        menu_help(menu, "%s", modifier_def(i)->about);
    }
}

Name modifiers_text(ModifierSet chosen)
{
    Name value = {"none"};
    int count = 0;
    for (int i = 0; i < modifier_count(); i++)
        if (chosen >> i & 1)
            value = ++count == 1 ? name_of(modifier_def(i)->label) : count_text(count, "modifier");
    return value;
}

void list_modifiers_row(App *app, Menu *menu)
{
    static const ScreenKind kind = {.menu = list};
    ModifierSet chosen = app->play.next_game.modifiers;
    if (menu_entry(menu, "Modifiers", modifiers_text(chosen).text))
        screen_push(app, &kind);
    menu_help(menu, "%s",
              chosen ? modifiers_of(chosen).names.text : "Make it gentler, harder or stranger.");
}

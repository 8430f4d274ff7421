// The page of controls, where any input can be given to any action.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/screens/screens.h"
#include "platform/system.h"

enum { SECONDS_TO_PRESS = 5 }; // so that a gamepad or mouse alone can back out

typedef struct {
    Action action;
    double until;
    char words[200];
} Capture;

static bool capture_event(App *app, void *state, const InputEvent *event, Action old_action)
{
    Action action = ((Capture *)state)->action;
    if (event->type != INPUT_PRESSED)
        return false;
    screen_pop(app);
    if (event->input == input_named("Escape"))
        return true;
    app->settings.bindings[event->input] = old_action == action ? ACTION_NONE : action;
    if (old_action != ACTION_NONE)
        app_tell(app, "%s is no longer \"%s\"", input_label(event->input).text,
                 action_defs[old_action].label);
    jukebox_play(&app->jukebox, "menu-confirm");
    app_store_settings(app);
    return true;
}

static bool count_down(App *app, void *state, double seconds)
{
    (void)seconds;
    if (system_seconds() > ((Capture *)state)->until)
        screen_pop(app);
    return true;
}

static void list_capture(App *app, void *state, Menu *menu)
{
    (void)app;
    Capture *capture = state;
    snprintf(capture->words, sizeof capture->words,
             "Press a key or a button, turn the wheel or push a stick. One that does this already "
             "is taken off.\n\nEscape, or %.0f seconds more, changes nothing.",
             fmax(ceil(capture->until - system_seconds()), 1));
    menu_title(menu, "%s", action_defs[capture->action].label);
    menu->page.words = capture->words;
    menu->page.width = 400;
    menu->page.no_back = true;
}

static void capture_for(App *app, Action action)
{
    static const ScreenKind kind = {sizeof(Capture), .event = capture_event, .update = count_down,
                                    .menu = list_capture};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(Capture *)screen->state = (Capture){action, .until = system_seconds() + SECONDS_TO_PRESS};
}

static bool is_listed(const App *app, Input input, Action action, bool for_pad)
{
    return app->settings.bindings[input] == action && input_is_on_pad(input) == for_pad;
}

static void list_action(App *app, Action action, bool for_pad, Menu *menu)
{
    char keys[MENU_TEXT_SIZE] = "";
    for (Input input = 1; input < INPUT_COUNT; input++)
        if (is_listed(app, input, action, for_pad))
            snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%s\t",
                     input_label(input).text);
    if (menu_keys(menu, action_defs[action].label, keys))
        capture_for(app, action);
    if (!keys[0] || !menu_row_erased(menu, "Clear"))
        return;
    for (Input input = 1; input < INPUT_COUNT; input++)
        if (is_listed(app, input, action, for_pad))
            app->settings.bindings[input] = ACTION_NONE;
    app_store_settings(app);
}

static void restore(App *app, const char *subject)
{
    (void)subject;
    settings_reset_bindings(&app->settings, &platform_input_names);
    app_store_settings(app);
}

static void list(App *app, void *state, Menu *menu)
{
    bool *for_pad = state;
    menu_title(menu, "Controls");
    menu->page.width = 500;
    *for_pad =
        menu_choice(menu, "Showing", *for_pad ? "Gamepad" : "Keyboard and mouse", *for_pad, 1);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        list_action(app, action, *for_pad, menu);
    if (menu_button(menu, "Restore the defaults"))
        show_question(app, (Question){"Restore the defaults?", "Restore them", restore},
                      "Every key and button goes back to what it did when the game was new.", "");
}

void show_controls(App *app)
{
    static const ScreenKind kind = {sizeof(bool), .menu = list};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(bool *)screen->state = app->pad_in_use;
}

// The page of controls, where any input can be given to any action.
#include <math.h>
#include <stdio.h>

#include "platform/system.h"
#include "screens/screens.h"

enum { SECONDS_TO_PRESS = 5 }; // so that a gamepad or mouse alone can back out

typedef struct {
    Action action;
    double until;
    char words[200];
} Capture;

// Such as: "Fire", "Map" and "Menu".
static void print_actions(Buffer *out, ActionSet actions)
{
    const char *before = "";
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (!actions_have(actions, action))
            continue;
        actions &= ~action_bit(action);
        buffer_print(out, "%s\"%s\"", before, action_def(action)->label);
        before = actions & (actions - 1) ? ", " : " and ";
    }
}

static void bind(App *app, Input input, Action action)
{
    ActionSet old = app->settings.bindings[input];
    ActionSet now = actions_have(old, action) ? old & ~action_bit(action) : action_bit(action);
    app->settings.bindings[input] = now;
    Buffer lost = {0};
    print_actions(&lost, old & ~now);
    if (lost.size)
        app_tell(app, "%s is no longer %s", input_label(input).text, (char *)lost.data);
    buffer_free(&lost);
    audio_player_play(&app->audio, "menu-confirm");
    app_store_settings(app);
}

static bool capture_event(App *app, void *state, const InputEvent *event, Action old_action)
{
    (void)old_action;
    if (event->type != INPUT_PRESSED)
        return false;
    screen_pop(app);
    if (event->input != input_named("Escape"))
        bind(app, event->input, ((Capture *)state)->action);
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
    menu_title(menu, "%s", action_def(capture->action)->label);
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
    return actions_have(app->settings.bindings[input], action) && input_is_on_pad(input) == for_pad;
}

static void list_action(App *app, Action action, bool for_pad, Menu *menu)
{
    Buffer keys = {0};
    Buffer shared = {0};
    for (Input input = 1; input < INPUT_COUNT; input++) {
        if (!is_listed(app, input, action, for_pad))
            continue;
        buffer_print(&keys, "%s\t", input_label(input).text);
        ActionSet others = app->settings.bindings[input] & ~action_bit(action);
        if (others) {
            buffer_print(&shared, "%s%s is also ", shared.size ? "; " : "",
                         input_label(input).text);
            print_actions(&shared, others);
        }
    }
    if (menu_keys(menu, action_def(action)->label, keys.size ? (char *)keys.data : ""))
        capture_for(app, action);
    if (shared.size)
        menu_help(menu, "%s.", (char *)shared.data);
    if (keys.size && menu_row_erased(menu, "Clear")) {
        for (Input input = 1; input < INPUT_COUNT; input++)
            if (is_listed(app, input, action, for_pad))
                app->settings.bindings[input] &= ~action_bit(action);
        app_store_settings(app);
    }
    buffer_free(&keys);
    buffer_free(&shared);
}

static void restore(App *app, const char *subject)
{
    (void)subject;
    settings_reset_bindings(&app->settings, &platform_input_names);
    app_store_settings(app);
}

typedef struct {
    bool for_pad;
    bool of_speedruns;
} Showing;

static void show_bindings(App *app, Showing showing);

static void list(App *app, void *state, Menu *menu)
{
    Showing *showing = state;
    menu_title(menu, "%s", showing->of_speedruns ? "Speedrun controls" : "Controls");
    menu->page.width = 500;
    showing->for_pad = menu_choice(
        menu, "Showing", showing->for_pad ? "Gamepad" : "Keyboard and mouse", showing->for_pad, 1);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if ((action >= ACTION_RESTART) == showing->of_speedruns)
            list_action(app, action, showing->for_pad, menu);
    if (showing->of_speedruns)
        return;
    if (menu_button(menu, "Speedrun controls..."))
        show_bindings(app, (Showing){showing->for_pad, .of_speedruns = true});
    if (menu_button(menu, "Restore the defaults"))
        show_question(app, (Question){"Restore the defaults?", "Restore them", .accept = restore},
                      "Every key and button goes back to what it did when the game was new.", "");
}

static void show_bindings(App *app, Showing showing)
{
    static const ScreenKind kind = {sizeof(Showing), .menu = list};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(Showing *)screen->state = showing;
}

void show_controls(App *app)
{
    show_bindings(app, (Showing){.for_pad = app->pad_in_use});
}

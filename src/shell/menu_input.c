#include "shell/menu_input.h"

#include "platform/system.h"
#include "shell/screen_stack.h"

#define FIRST_REPEAT_SECONDS 0.38
#define NEXT_REPEAT_SECONDS 0.07

static const char *const move_inputs[][6] = {
    [MOVE_UP] = {"Up", "W", "Pad Up", "Pad Left Stick Up"},
    [MOVE_DOWN] = {"Down", "S", "Pad Down", "Pad Left Stick Down"},
    [MOVE_LEFT] = {"Left", "A", "Pad Left", "Pad Left Stick Left"},
    [MOVE_RIGHT] = {"Right", "D", "Pad Right", "Pad Left Stick Right"},
    [MOVE_PAGE_UP] = {"PageUp", "Pad Left Bumper"},
    [MOVE_PAGE_DOWN] = {"PageDown", "Pad Right Bumper"},
    [MOVE_CONFIRM] = {"Return", "Keypad Enter", "Space", "E", "Pad A"},
    [MOVE_BACK] = {"Escape", "Mouse Right", "Pad B"},
    [MOVE_ERASE] = {"Delete", "Backspace", "Pad X"},
};

MenuMove menu_move_of(Input input)
{
    for (int move = 0; move < COUNT_OF(move_inputs); move++)
        for (const char *const *name = move_inputs[move]; *name; name++)
            if (input_named(*name) == input)
                return (MenuMove)move;
    return MOVE_NONE;
}

static void answer(App *app, Screen *screen, int selected_before)
{
    Menu *menu = &screen->menu;
    MenuMove move = menu->move;
    screen_list_menu(app, screen);
    bool leaves = move == MOVE_BACK || (move == MOVE_CONFIRM && menu->page.row_count == 0);
    if (leaves && !menu->page.no_back) {
        audio_player_play(&app->audio, "menu-back");
        screen_pop(app);
    } else if (menu->answered && move == MOVE_CONFIRM) {
        audio_player_play(&app->audio, "menu-confirm");
    } else if (menu->answered || menu->selected != selected_before) {
        audio_player_play(&app->audio, "menu-move");
    }
}

void menu_input_hold(App *app, Input input)
{
    app->menu_input = (MenuInput){input, system_seconds() + FIRST_REPEAT_SECONDS};
}

static void press(App *app, Screen *screen, const InputEvent *event)
{
    MenuMove move = menu_move_of(event->input);
    bool is_menu_key = actions_have(app->settings.bindings[event->input], ACTION_MENU);
    if (event->input == MOUSE_LEFT)
        menu_point(&screen->menu, event->x, event->y, POINTER_CLICKS);
    else if (event->input == WHEEL_UP || event->input == WHEEL_DOWN)
        menu_scroll(&screen->menu, (event->input == WHEEL_UP) != event->flipped ? -1 : 1);
    else
        menu_move(&screen->menu, move == MOVE_NONE && is_menu_key ? MOVE_BACK : move);
    if (screen->menu.move == MOVE_SLIDE || (move >= MOVE_UP && move <= MOVE_PAGE_DOWN))
        menu_input_hold(app, event->input);
}

void menu_input_handle(App *app, Screen *screen, const InputEvent *event)
{
    int selected = screen->menu.selected;
    if (event->type == INPUT_RELEASED && event->input == app->menu_input.held)
        app->menu_input.held = 0;
    if (event->type == INPUT_PRESSED)
        press(app, screen, event);
    else if (event->type == INPUT_MOUSE_MOVED)
        menu_point(&screen->menu, event->x, event->y,
                   app->menu_input.held == MOUSE_LEFT ? POINTER_DRAGS : POINTER_HOVERS);
    else
        return;
    answer(app, screen, selected);
}

bool menu_input_repeat(App *app, Screen *screen)
{
    MenuInput *input = &app->menu_input;
    if (!input->held || input->held == MOUSE_LEFT || system_seconds() < input->repeat_at)
        return false;
    int selected = screen->menu.selected;
    input->repeat_at = system_seconds() + NEXT_REPEAT_SECONDS;
    InputEvent again = {INPUT_REPEATED, .input = input->held};
    if (screen->kind->takes_text)
        return screen->kind->event(app, screen->state, &again, ACTION_NONE);
    menu_move(&screen->menu, menu_move_of(input->held));
    answer(app, screen, selected);
    return true;
}

// Steers a screen's menu by keyboard, mouse or gamepad. Its keys are fixed, so that no binding can
// lock a player out of the options.
#pragma once
#include "shell/app.h"

void menu_input_handle(App *app, Screen *screen, const InputEvent *event);

// For a screen that takes text: until this one is let go, it gets INPUT_REPEATED events.
void menu_input_hold(App *app, Input input);

// Repeats what is held when that is due, and says whether it did.
bool menu_input_repeat(App *app, Screen *screen);

MenuMove menu_move_of(Input input);

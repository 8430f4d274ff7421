#include "platform/input.h"

#include <SDL.h>

#include "core/text.h"

enum {
    FIRST_MOUSE_INPUT = SDL_NUM_SCANCODES,
    MOUSE_BUTTONS = 5,
    WHEEL_UP = FIRST_MOUSE_INPUT + MOUSE_BUTTONS,
    WHEEL_DOWN
};
static_assert((int)WHEEL_DOWN < (int)INPUT_COUNT, "every input needs a number");

static const char *const mouse_names[] = {"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4",
                                          "Mouse 5",    "Wheel Up",     "Wheel Down"};

Input input_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(mouse_names); i++)
        if (text_equals_any_case(mouse_names[i], name))
            return FIRST_MOUSE_INPUT + i;
    return SDL_GetScancodeFromName(name);
}

static bool translate_key(const SDL_KeyboardEvent *key, InputEvent *out)
{
    bool pressed = key->state == SDL_PRESSED;
    *out = (InputEvent){pressed ? INPUT_PRESSED : INPUT_RELEASED, .input = key->keysym.scancode};
    if (pressed && key->keysym.scancode == SDL_SCANCODE_RETURN && key->keysym.mod & KMOD_ALT)
        out->type = INPUT_FULLSCREEN_ASKED;
    return !key->repeat;
}

static bool translate(const SDL_Event *event, InputEvent *out)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(&event->key, out);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *out = (InputEvent){event->button.state == SDL_PRESSED ? INPUT_PRESSED : INPUT_RELEASED,
                            .input = FIRST_MOUSE_INPUT + event->button.button - SDL_BUTTON_LEFT};
        return event->button.button <= MOUSE_BUTTONS;
    case SDL_MOUSEWHEEL:
        *out = (InputEvent){INPUT_PRESSED, event->wheel.y > 0 ? WHEEL_UP : WHEEL_DOWN,
                            .momentary = true};
        return event->wheel.y != 0;
    case SDL_MOUSEMOTION:
        *out = (InputEvent){INPUT_MOUSE_MOVED, .dx = event->motion.xrel, .dy = event->motion.yrel};
        return true;
    case SDL_WINDOWEVENT:
        *out = (InputEvent){.type = INPUT_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        *out = (InputEvent){.type = INPUT_QUIT_ASKED};
        return event->type == SDL_QUIT;
    }
}

bool input_poll(InputEvent *out)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (translate(&event, out))
            return true;
    return false;
}

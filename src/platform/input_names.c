#include <SDL.h>
#include <string.h>

#include "core/text/text.h"
#include "platform/input.h"

static_assert((int)SDL_NUM_SCANCODES <= (int)MOUSE_LEFT, "every key needs a number");

#define PAD_BUTTON(name) (PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_##name)

static const char *const own_names[INPUT_COUNT] = {
    [SDL_SCANCODE_APOSTROPHE] = "Apostrophe",
    [SDL_SCANCODE_COMMA] = "Comma",
    [SDL_SCANCODE_SEMICOLON] = "Semicolon",
    [SDL_SCANCODE_NONUSHASH] = "Hash",
    [SDL_SCANCODE_EQUALS] = "Equals",
    [SDL_SCANCODE_MINUS] = "Minus",
    [MOUSE_LEFT] = "Mouse Left",
    "Mouse Middle",
    "Mouse Right",
    "Mouse 4",
    "Mouse 5",
    "Mouse 6",
    "Mouse 7",
    "Mouse 8",
    [WHEEL_UP] = "Wheel Up",
    "Wheel Down",
    "Wheel Left",
    "Wheel Right",
    [PAD_BUTTON(A)] = "Pad A",
    [PAD_BUTTON(B)] = "Pad B",
    [PAD_BUTTON(X)] = "Pad X",
    [PAD_BUTTON(Y)] = "Pad Y",
    [PAD_BUTTON(BACK)] = "Pad Back",
    [PAD_BUTTON(GUIDE)] = "Pad Guide",
    [PAD_BUTTON(START)] = "Pad Start",
    [PAD_BUTTON(LEFTSTICK)] = "Pad Left Stick Click",
    [PAD_BUTTON(RIGHTSTICK)] = "Pad Right Stick Click",
    [PAD_BUTTON(LEFTSHOULDER)] = "Pad Left Bumper",
    [PAD_BUTTON(RIGHTSHOULDER)] = "Pad Right Bumper",
    [PAD_BUTTON(DPAD_UP)] = "Pad Up",
    [PAD_BUTTON(DPAD_DOWN)] = "Pad Down",
    [PAD_BUTTON(DPAD_LEFT)] = "Pad Left",
    [PAD_BUTTON(DPAD_RIGHT)] = "Pad Right",
    [PAD_BUTTON(MISC1)] = "Pad Share",
    [PAD_BUTTON(PADDLE1)] = "Pad Paddle 1",
    [PAD_BUTTON(PADDLE2)] = "Pad Paddle 2",
    [PAD_BUTTON(PADDLE3)] = "Pad Paddle 3",
    [PAD_BUTTON(PADDLE4)] = "Pad Paddle 4",
    [PAD_BUTTON(TOUCHPAD)] = "Pad Touchpad",
    [PAD_LEFT_TRIGGER] = "Pad Left Trigger",
    [PAD_RIGHT_TRIGGER] = "Pad Right Trigger",
    [PAD_LEFT_STICK] = "Pad Left Stick Left",
    "Pad Left Stick Right",
    "Pad Left Stick Up",
    "Pad Left Stick Down",
    [PAD_RIGHT_STICK] = "Pad Right Stick Left",
    "Pad Right Stick Right",
    "Pad Right Stick Up",
    "Pad Right Stick Down",
};

Input input_named(const char *name)
{
    for (Input input = 0; input < INPUT_COUNT; input++)
        if (own_names[input] && text_equals_any_case(own_names[input], name))
            return input;
    int number = 0;
    if (text_starts_any_case(name, "Key ") && text_to_int(name + 4, 1, MOUSE_LEFT - 1, &number))
        return number;
    return SDL_GetScancodeFromName(name);
}

InputName input_name(Input input)
{
    InputName name;
    const char *text = own_names[input] ? own_names[input] : SDL_GetScancodeName(input);
    if (own_names[input] ||
        (!strpbrk(text, ",;#") && (Input)SDL_GetScancodeFromName(text) == input))
        text_copy(name.text, sizeof name.text, text);
    else
        SDL_snprintf(name.text, sizeof name.text, "Key %d", input);
    return name;
}

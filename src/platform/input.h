// Keys, the mouse, gamepads and the window's news, as one stream of events. Keys go by position,
// under their names on a US keyboard, so WASD is the same four keys everywhere.
#pragma once
#include "core/base.h"

// A key, a button, a notch of the wheel or one direction of a stick. 0 is none; keys come next.
typedef int Input;
enum {
    MOUSE_LEFT = 512,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_LAST_BUTTON = MOUSE_LEFT + 7,
    WHEEL_UP,
    WHEEL_DOWN,
    WHEEL_LEFT,
    WHEEL_RIGHT,
    PAD_FIRST_BUTTON,
    PAD_LEFT_TRIGGER = PAD_FIRST_BUTTON + 21,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_STICK, // plus a StickWay
    PAD_RIGHT_STICK = PAD_LEFT_STICK + 4,
    INPUT_COUNT = PAD_RIGHT_STICK + 4
};
typedef enum { STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN, STICK_WAYS } StickWay;

static inline bool input_is_on_pad(Input input)
{
    return input >= PAD_FIRST_BUTTON;
}

typedef struct {
    char text[32];
} InputName;

// Such as "W", "Left Shift", "Wheel Up" or "Pad A". Every input has a name that leads back to it,
// and none holds a character that means something in a settings file.
Input input_named(const char *name);
InputName input_name(Input input);

// What is printed on it: on a French keyboard, "W" is labelled "Z", and on a Russian one "Ц".
InputName input_label(Input input);

typedef enum {
    INPUT_PRESSED, // a stick counts as pressed only when pushed most of the way
    INPUT_RELEASED,
    INPUT_REPEATED,       // it is still held; for editing text
    INPUT_FURTHER_ACTION, // never polled: a press again, for each of its actions after the first
    INPUT_MOUSE_MOVED,
    INPUT_STICK_MOVED,
    INPUT_TYPED,
    INPUT_FILE_DROPPED,
    INPUT_PAD_ADDED,
    INPUT_PAD_UNKNOWN, // its buttons have no mapping; the text is its name
    INPUT_PAD_REMOVED, // the one in use
    INPUT_FOCUS_LOST,
    INPUT_WINDOW_CHANGED, // it needs drawing again
    INPUT_FULLSCREEN_ASKED,
    INPUT_QUIT_ASKED,
} InputEventType;

typedef struct {
    InputEventType type;
    Input input;      // for a stick's motion, the first of its four
    int dx, dy;       // the mouse's counts
    float x, y;       // the pointer, 0 to 1 across the window; or a stick, -1 to 1, y down
    bool momentary;   // a press that no release will follow
    bool flipped;     // a notch of the wheel, on a desktop that scrolls the opposite way
    const char *text; // typed, a path or a name; valid until the next poll
} InputEvent;

// False when there are no more for now.
bool input_poll(InputEvent *out);

// Sleeps until there is an event, or for so long.
void input_wait(double seconds);

// Off but for naming things, or an input method would take the movement keys.
void input_allow_typing(bool allowed);

// For input_labels.c: SDL's number for the window that events last came from.
uint32_t input_window_id(void);

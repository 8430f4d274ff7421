// Keys, buttons and the mouse, as a stream of events. Keys go by position, under their names on a
// US keyboard, so WASD is the same four keys everywhere.
#pragma once
#include "core/base.h"

// A key, a mouse button or a turn of the wheel. 0 is none.
typedef int Input;
enum { INPUT_COUNT = 544 };

// Such as "W", "Left Shift", "Mouse Left" or "Wheel Up".
Input input_named(const char *name);

typedef enum {
    INPUT_PRESSED,
    INPUT_RELEASED,
    INPUT_MOUSE_MOVED,
    INPUT_FOCUS_LOST,
    INPUT_FULLSCREEN_ASKED,
    INPUT_QUIT_ASKED,
} InputEventType;

typedef struct {
    InputEventType type;
    Input input;
    int dx, dy;
    bool momentary; // a press that no release will follow
} InputEvent;

// False when there are no more for now.
bool input_poll(InputEvent *out);

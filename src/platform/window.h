// The window. A frame is drawn in ordinary memory, where it can be blended, and then sent whole.
#pragma once
#include "assets/image.h"

typedef struct Window Window;

typedef struct {
    int width, height; // when it is not fullscreen, in the desktop's units
    bool fullscreen;   // borderless, at the desktop's size
    bool vsync;
} WindowMode;

// NULL on failure, such as there being no display. The icon may be empty.
Window *window_open(const char *title, WindowMode mode, Image icon, Error *error);

// Shuts all of SDL down, so it comes after the other devices.
void window_close(Window *window);

// Only the mode's switches take effect: the size is the player's to drag.
void window_set_mode(Window *window, WindowMode mode);
WindowMode window_mode(Window *window);
void window_set_title(Window *window, const char *title);

// Gives the pixels of the next frame, at so many percent of the window's size. They hold nothing
// useful, and are valid until window_present.
bool window_begin_frame(Window *window, int scale_percent, Image *out, Error *error);
void window_present(Window *window);

int window_refresh_hertz(const Window *window);
bool window_is_hidden(const Window *window);
bool window_has_focus(const Window *window);

// Hides the pointer and keeps it in the window, so the mouse can turn for ever.
void window_capture_mouse(Window *window, bool captured);

// Holds the screensaver off, as neither a gamepad nor watching a replay would.
void window_keep_awake(bool awake);

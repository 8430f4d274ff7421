// The window. Frames are drawn straight into the texture that is shown, with no copy in between.
#pragma once
#include "assets/image.h"

typedef struct Window Window;

// NULL on failure, such as there being no display. The icon may be empty.
Window *window_open(const char *title, int width, int height, Image icon, Error *error);
void window_close(Window *window);

// Gives the pixels of the next frame, at so many percent of the window's size. They hold nothing
// useful, and are valid until window_present.
bool window_begin_frame(Window *window, int scale_percent, Image *out, Error *error);
void window_present(Window *window);

int window_refresh_hertz(const Window *window);
void window_toggle_fullscreen(Window *window);

// Hides the pointer and keeps it in the window, so the mouse can turn for ever.
void window_capture_mouse(Window *window, bool captured);

// Gamepads, plugged in at any time. Only the one in use is heard, and rumbles. Another takes over
// with a button or a trigger, or with a firm push of a stick while the first is at rest.
#pragma once
#include "core/error.h"
#include "platform/input.h"

#define PAD_MAPPINGS_FILE "gamecontrollerdb.txt"

// Without this, or if the system has no support for them, there are simply none.
void gamepads_start(void);
void gamepads_stop(void);

// Teaches SDL more pads from a file of its mappings, if there is one. Call before the first poll.
// The error is of the first bad line; the other lines count all the same.
bool gamepads_read_mappings(const char *path, Error *error);

// The strength is from 0 to 1.
void gamepad_rumble(float strength, double seconds);

// For input.c: one of SDL's events may become several of ours.
union SDL_Event;
void gamepad_take(const union SDL_Event *event);
bool gamepad_poll(InputEvent *out);

// Gamepads, plugged in at any time. All of them act as one, and the one last used rumbles.
#pragma once
#include "platform/input.h"

// Without this, or if the system has no support for them, there are simply none.
void gamepads_start(void);
void gamepads_stop(void);

// The strength is from 0 to 1.
void gamepad_rumble(float strength, double seconds);

// For input.c: one of SDL's events may become several of ours.
union SDL_Event;
void gamepad_take(const union SDL_Event *event);
bool gamepad_poll(InputEvent *out);

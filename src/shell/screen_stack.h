// The stack of screens. The top one gets the events and the time. Pushes and pops take effect
// between frames, so no callback outlives its screen.
#pragma once
#include "shell/app.h"

// The state starts zeroed, for the caller to fill in. NULL if memory runs out, which is reported.
Screen *screen_push(App *app, const ScreenKind *kind);
void screen_pop(App *app);
void screen_pop_all(App *app);

// The one that will be on top once those that have been popped are gone.
Screen *screen_below(const App *app);

// For the loop. The top is NULL once the last screen has gone, which ends the program.
Screen *screen_top(const App *app);
bool screens_are_changing(const App *app);
void screens_settle(App *app);
void screen_list_menu(App *app, Screen *screen);
void screens_draw(App *app, Image target);

// The whole program inside a test, on SDL's dummy display and sound device, and hands to work it.
#pragma once
#include <SDL.h>

#include "screens/games.h"
#include "screens/screens.h"
#include "shell/loop.h"
#include "shell/startup.h"
#include "support/support.h"

// At the title, on a map with that text; or on the bundled campaign if it is NULL.
App *driver_open(const Path *home, const char *map);
App *driver_open_maps(const Path *home, const Path *maps);
App *driver_launch(const Launch *launch, const Path *maps);

// The same, but playing, with nothing left to chance.
App *driver_open_playing(const Path *home, const char *map);
void driver_close(App *app);

// Runs frames until every event has been handled and drawn.
void driver_settle(App *app);

// Plays steps without waiting for the clock.
void driver_play(App *app, int steps);

void driver_walk(App *app, int steps);
void driver_tap(App *app, const char *key);
void driver_hold(App *app, const char *key, bool down);
void driver_click(App *app, Rect rect);
void driver_drop(App *app, const char *path);

// It waits among the events until the next frame.
void driver_type(const char *text);

// Where a row of the page lies in the view, and choosing it with the keyboard or the mouse.
int driver_find_row(App *app, const char *label);
void driver_choose(App *app, const char *label);
void driver_click_row(App *app, const char *label);

#define assert_page(app, name) assert_string_equal(screen_top(app)->menu.page.title, name)
#define assert_playing(app) assert_true(screen_top(app)->kind->captures_mouse)

#define CORRIDOR_MAP "##########\n#>.......X\n##########\n"

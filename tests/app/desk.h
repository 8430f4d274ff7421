// The whole program inside a test, on SDL's dummy display and sound device, and hands to work it.
#pragma once
#include <SDL.h>

#include "app/app.h"
#include "support/support.h"

// At the title, on a map with that text; or on the bundled campaign if it is NULL.
App *desk_open(const Path *home, const char *map);
App *desk_open_maps(const Path *home, const Path *maps);

// The same, but playing, with nothing left to chance.
App *desk_open_playing(const Path *home, const char *map);
void desk_close(App *app);

// Runs frames until every event has been handled and drawn.
void desk_settle(App *app);

// Plays steps without waiting for the clock.
void desk_play(App *app, int steps);

void desk_walk(App *app, int steps);
void desk_tap(App *app, const char *key);
void desk_hold(App *app, const char *key, bool down);
void desk_click(App *app, Rect rect);
void desk_drop(App *app, const char *path);

// Where a row of the page lies in the view, and choosing it with the keyboard or the mouse.
int desk_find_row(App *app, const char *label);
void desk_choose(App *app, const char *label);
void desk_click_row(App *app, const char *label);

#define assert_page(app, name) assert_string_equal(screen_top(app)->menu.page.title, name)
#define assert_playing(app) assert_true(screen_top(app)->kind->captures_mouse)

#define CORRIDOR_MAP "##########\n#>.......X\n##########\n"

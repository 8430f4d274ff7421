// The screen of the game in play: fixed steps at 70 a second, and frames drawn between them.
// show_play, in screens.h, is the way in; these are for the screens that lie over it.
#pragma once
#include "shell/app.h"

// One step of the game, and all that is seen, heard and felt of it.
void play_screen_step(App *app, Command command);

ViewOptions play_screen_view_options(const App *app);

// Only the view, with no HUD.
void play_screen_draw_view(App *app, Image target);

// Makes the view again, or goes to the title if that fails.
void play_screen_change_look(App *app);

// The ways into the menus. Each pushes a screen, whose file in this folder has the rest.
#pragma once
#include "app/app.h"

// Ends any game, and replaces every screen.
void show_title(App *app);

void show_pause(App *app);

// Whichever page the state of the game calls for: a death, a tally or the ending.
void show_level_end(App *app);

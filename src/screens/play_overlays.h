// All that the play screen draws over the view: the maps, the HUD, the clock, placards and notices.
#pragma once
#include "shell/app.h"

// Whether the full map is open; and that map, which stays behind a menu too.
bool play_overlays_have_map(const App *app);
void play_overlays_draw_map(const App *app, Image target);

void play_overlays_draw(App *app, Image target);

// What the records pages and the page after a run share with the lists of replays.
#pragma once
#include "shell/app.h"

// The replays in a folder, the latest first.
void show_replay_folder(App *app, const char *title, const Path *path);

// Starts a speedrun against a replay, on its own levels, rules and seed.
void race_replay(App *app, const Path *path);

// "2 (0:03.10)", or "none".
Name pauses_text(int pauses, int64_t paused_ms);

// Whether a row is in view, or will be once the page has scrolled to the selection. A long list
// works out the text of only those.
static inline bool menu_row_may_show(const Menu *menu, int row)
{
    return (row >= menu->first_in_view && row < menu->first_in_view + MENU_ROWS_IN_VIEW) ||
           (row > menu->selected - MENU_ROWS_IN_VIEW && row < menu->selected + MENU_ROWS_IN_VIEW);
}

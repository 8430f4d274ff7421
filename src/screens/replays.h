// What the records pages and the page after a run share with the lists of replays.
#pragma once
#include "shell/app.h"
#include "ui/run_report.h"

// The replays in a folder, the latest first.
void show_replay_folder(App *app, const char *title, const Path *path);

// Starts a speedrun against a replay, on its own levels, rules and seed.
void race_replay(App *app, const Path *path);

// Where the replay at `path` lost and gained time against another run.
void show_comparison(App *app, const char *path, const Ghost *other, const char *other_name);
void show_comparison_with_file(App *app, const char *path, const char *other_path);

// Whether a row is in view, or will be once the page has scrolled to the selection. A long list
// works out the text of only those.
static inline bool menu_row_may_show(const Menu *menu, int row)
{
    return (row >= menu->first_in_view && row < menu->first_in_view + MENU_ROWS_IN_VIEW) ||
           (row > menu->selected - MENU_ROWS_IN_VIEW && row < menu->selected + MENU_ROWS_IN_VIEW);
}

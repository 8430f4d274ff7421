// Browsing for something to open, from the player's own "maps" folder.
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "screens/screens.h"
#include "store/save.h"

typedef struct {
    Path folder;
    Listing names; // folders first, then the files that can be played
    int folder_count;
    bool is_playable;
} Browser;

static bool can_open(const char *name)
{
    return level_set_is_map_name(name) || text_ends_any_case(name, ".zip") ||
           text_ends_any_case(name, SAVE_EXTENSION) || text_ends_any_case(name, REPLAY_EXTENSION);
}

static void enter(App *app, Browser *browser, const char *folder)
{
    Listing all;
    Error error;
    Path real = path_resolved(folder);
    Path path = real.text[0] ? real : path_of(folder);
    if (!folder_list(&all, path.text, &error)) {
        app_report(app, error.text);
        return;
    }
    listing_free(&browser->names);
    *browser = (Browser){path, {all.names, 0}, .is_playable = classic_files_present(path.text)};
    for (int i = 0; i < all.count; i++) {
        char *name = all.names[i];
        bool is_folder = path_is_folder(path_join(path.text, name).text);
        if (!is_folder && !can_open(name)) {
            free(name);
            continue;
        }
        int place = is_folder ? browser->folder_count++ : browser->names.count;
        memmove(all.names + place + 1, all.names + place,
                (size_t)(browser->names.count++ - place) * sizeof *all.names);
        all.names[place] = name;
        browser->is_playable |= level_set_is_map_name(name);
    }
}

static void list(App *app, void *state, Menu *menu)
{
    enum { PATH_BYTES_SHOWN = 56 };
    Browser *browser = state;
    const char *folder = browser->folder.text;
    Path next = {""};
    menu_title(menu, "Custom maps");
    menu->page.width = 520;
    if (browser->is_playable && menu_entry(menu, "Play this folder", "all its floors"))
        open_file(app, folder);
    for (int i = 0; i < browser->names.count; i++) {
        const char *name = browser->names.names[i];
        if (!menu_entry(menu, name, i < browser->folder_count ? "folder" : ""))
            continue;
        if (i < browser->folder_count)
            next = path_join(folder, name);
        else
            open_file(app, path_join(folder, name).text);
    }
    if (menu_button(menu, "Up one folder"))
        next = path_join(folder, "..");

    const char *tail = folder + max_int((int)strlen(folder) - PATH_BYTES_SHOWN, 0);
    while ((*tail & 0xC0) == 0x80)
        tail++;
    menu_page_help(menu, "%s%s\nOr drop a map, a data folder or a replay on this window.",
                   tail > folder ? "..." : "", tail);
    if (next.text[0]) {
        enter(app, browser, next.text);
        menu->selected = 0;
    }
}

static void close_browser(App *app, void *state)
{
    (void)app;
    listing_free(&((Browser *)state)->names);
}

void show_custom_maps(App *app)
{
    static const ScreenKind kind = {sizeof(Browser), .menu = list, .close = close_browser};
    Screen *screen = screen_push(app, &kind);
    Path own = app_home_path(app, "maps");
    Error ignored;
    if (screen)
        enter(app, screen->state, folder_make(own.text, &ignored) ? own.text : ".");
}

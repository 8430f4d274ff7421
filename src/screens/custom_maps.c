// Browsing for something to open, from the player's own "maps" folder.
#include <stdlib.h>
#include <string.h>

#include "core/portable.h"
#include "core/text/text.h"
#include "formats/zipped_pack.h"
#include "screens/pack_preview.h"
#include "screens/screens.h"
#include "store/save.h"

enum { PREVIEW_WIDTH = 184, PREVIEW_HEIGHT = 190, PICTURE_HEIGHT = 108 };

typedef struct {
    Path folder;
    Listing names; // folders first, then the files that can be played
    int folder_count;
    bool is_playable;
    PackLabel *labels; // by name; each is read once it scrolls into view
    bool has_preview;  // some pack here has had one, so there is room for it
    PackPreview preview;
    int previewed_row;
} Browser;

static bool can_open(const char *name)
{
    return text_ends_any_case(name, ".pk3") || text_ends_any_case(name, ".wad") ||
           text_starts_any_case(name, "TEXTMAP") || level_set_is_map_name(name) ||
           zipped_pack_has_ending(name) || text_ends_any_case(name, SAVE_EXTENSION) ||
           text_ends_any_case(name, REPLAY_EXTENSION);
}

static void close_browser(App *app, void *state)
{
    (void)app;
    Browser *browser = state;
    listing_free(&browser->names);
    free(browser->labels);
    pack_preview_turn_to(&browser->preview, "");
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
    close_browser(app, browser);
    *browser = (Browser){path,
                         {all.names, 0},
                         .is_playable = classic_files_present(path.text),
                         .labels = calloc((size_t)all.count + 1, sizeof *browser->labels)};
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

// Returns whether it is a folder that has been chosen to go into.
static bool list_name(App *app, Browser *browser, Menu *menu, int index)
{
    const char *name = browser->names.names[index];
    Path path = path_join(browser->folder.text, name);
    int place = menu->page.row_count - menu->first_in_view;
    PackLabel *label = browser->labels ? &browser->labels[index] : &(PackLabel){.is_read = true};
    if (!label->is_read && place >= 0 && place < MENU_ROWS_IN_VIEW)
        *label = pack_label_read(path.text);
    bool is_folder = index < browser->folder_count && !label->is_pack;
    bool chosen = menu_entry(menu, label->title.text[0] ? label->title.text : name,
                             is_folder ? "folder" : label->author.text);
    if (menu_row_is_selected(menu) && label->is_pack) {
        pack_preview_turn_to(&browser->preview, path.text);
        browser->previewed_row = menu->selected;
    }
    if (chosen && !is_folder)
        open_file(app, path.text);
    return chosen && is_folder;
}

// No folder lies above a drive, so this is the way to the others.
static void list_drives(Menu *menu, const char *folder, Path *chosen)
{
    uint32_t letters = folder[path_root_length(folder)] ? 0 : drive_letters();
    for (char root[] = "A:/"; letters; letters >>= 1, root[0]++)
        if (letters & 1 && root[0] != folder[0] && menu_entry(menu, root, "drive"))
            *chosen = path_of(root);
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
    for (int i = 0; i < browser->names.count; i++)
        if (list_name(app, browser, menu, i))
            next = path_join(folder, browser->names.names[i]);
    if (browser->previewed_row != menu->selected)
        pack_preview_turn_to(&browser->preview, "");
    browser->has_preview |= browser->preview.art.picture.pixels || browser->preview.description[0];
    menu->page.aside_width = browser->has_preview ? PREVIEW_WIDTH : 0;
    menu->page.aside_height = browser->has_preview ? PREVIEW_HEIGHT : 0;
    list_drives(menu, folder, &next);
    if (menu_button(menu, "Up one folder"))
        next = path_join(folder, "..");

    const char *tail = folder + max_int((int)strlen(folder) - PATH_BYTES_SHOWN, 0);
    while ((*tail & 0xC0) == 0x80)
        tail++;
    menu_page_help(menu, "%s%s\nOr drop a map, a pack, a data folder or a replay on this window.",
                   tail > folder ? "..." : "", tail);
    if (next.text[0]) {
        enter(app, browser, next.text);
        menu->selected = 0;
    }
}

static void draw_preview(App *app, void *state, const Menu *menu, Image target)
{
    Browser *browser = state;
    int scale = menu->layout.scale;
    Rect room = menu->layout.aside;
    if (!browser->has_preview)
        return;
    room.height = browser->preview.art.picture.pixels ? PICTURE_HEIGHT * scale : 0;
    story_draw_framed(target, room, scale, &browser->preview.art);
    paint_paragraph_within(target, text_style(&app->hud.font, scale, INK_SOFT, ALIGN_CENTRE),
                           room.x + room.width / 2, room.y + room.height + 2 * scale, room.width,
                           menu->layout.aside.height - room.height, browser->preview.description);
}

void show_custom_maps(App *app)
{
    static const ScreenKind kind = {sizeof(Browser), .menu = list, .draw = draw_preview,
                                    .close = close_browser};
    Screen *screen = screen_push(app, &kind);
    Path own = app_home_path(app, "maps");
    Error ignored;
    if (screen)
        enter(app, screen->state, folder_make(own.text, &ignored) ? own.text : ".");
}

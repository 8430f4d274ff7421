// Which of several sets of classic maps in one folder or zip to play.
#include <stdlib.h>

#include "core/text/text.h"
#include "screens/screens.h"

typedef struct {
    Name label, detail;
} SetRow;

typedef struct {
    Listing paths;
    SetRow *rows;
} SetChoice;

static SetRow describe(const char *path)
{
    SetRow row = {name_of(path_name(path)), name_of("cannot be read")};
    Error ignored; // choosing it gives the reason
    ClassicSet *set = classic_set_open(path, &ignored);
    if (set) {
        int count = set->census.level_count;
        Path folder = path_folder(path);
        bool is_nested =
            set->files.zipped && !paths_lead_alike(folder.text, set->files.folder.text);
        text_format(row.label.text, sizeof row.label.text, "%s%s%s",
                    is_nested ? path_name(folder.text) : "", is_nested ? "/" : "",
                    path_name(set->files.paths[CLASSIC_GAMEMAPS].text));
        text_format(row.detail.text, sizeof row.detail.text, "%s, %d %s",
                    set->identity.profile->title, count, count == 1 ? "floor" : "floors");
    }
    text_make_printable(row.label.text);
    classic_set_close(set);
    return row;
}

static void list(App *app, void *state, Menu *menu)
{
    const SetChoice *choice = state;
    Path chosen = {""};
    menu_title(menu, "Which maps?");
    menu->page.width = 460;
    menu->page.words = "There is more than one set of maps here.";
    for (int i = 0; choice->rows && i < choice->paths.count; i++)
        if (menu_entry(menu, choice->rows[i].label.text, choice->rows[i].detail.text))
            chosen = path_of(choice->paths.names[i]);
    if (chosen.text[0])
        open_file(app, chosen.text);
}

static void close_choice(App *app, void *state)
{
    (void)app;
    SetChoice *choice = state;
    listing_free(&choice->paths);
    free(choice->rows);
}

bool show_set_choice(App *app, const LevelSet *set)
{
    static const ScreenKind kind = {sizeof(SetChoice), .menu = list, .close = close_choice};
    const ClassicFiles *files = level_set_classic_files(set);
    Screen *screen = files && files->set_count > 1 ? screen_push(app, &kind) : NULL;
    if (!screen)
        return false;
    SetChoice *choice = screen->state;
    classic_files_list_sets(&choice->paths, files);
    choice->rows = calloc((size_t)choice->paths.count + 1, sizeof *choice->rows);
    for (int i = 0; choice->rows && i < choice->paths.count; i++)
        choice->rows[i] = describe(choice->paths.names[i]);
    return true;
}

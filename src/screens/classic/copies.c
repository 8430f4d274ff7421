#include "screens/classic/copies.h"

#include <string.h>

#include "core/folder_index.h"
#include "core/text/text.h"
#include "screens/screens.h"

#define INDEX_STEM "MAPHEAD."

enum { MISSIONS = 3 };

// Where a shop puts the data within a game's folder, and which of Spear's missions lies there.
static const struct {
    const char *steps[2];
    int mission;
} places[] = {
    {{NULL}, 0}, {{"base"}, 0}, {{"base", "m1"}, 1}, {{"m1"}, 1}, {{"m2"}, 2}, {{"m3"}, 3},
};

// 0 unless it ends in SD1, SD2 or SD3.
static int mission_by_name(const char *name)
{
    int mission = 0;
    return text_starts_any_case(name, INDEX_STEM "SD") &&
                   text_to_int(name + strlen(INDEX_STEM "SD"), 1, MISSIONS, &mission)
               ? mission
               : 0;
}

// One shop keeps all three in a folder, and renames whichever is active to SOD.
static int active_mission(const Listing *names)
{
    bool taken[MISSIONS + 1] = {false};
    for (int i = 0; i < names->count; i++)
        taken[mission_by_name(names->names[i])] = true;
    int mission = 1;
    while (mission < MISSIONS && taken[mission])
        mission++;
    return mission;
}

static void add_copy(Copies *copies, const char *path, int mission)
{
    Error ignored;
    LevelSet *set = level_set_open(path, &ignored);
    const ClassicSet *classic = set ? level_set_classic(set) : NULL;
    const ClassicIdentity *identity = classic ? &classic->identity : NULL;
    Copy copy = {name_of(identity ? identity->profile->title : ""), path_of(path)};
    if (identity && identity->profile->game == CLASSIC_SPEAR && mission > 1)
        text_format(copy.title.text, sizeof copy.title.text, "%s, mission %d",
                    identity->profile->title, mission);
    level_set_close(set);
    int place = 0;
    while (place < copies->count && strcmp(copies->list[place].title.text, copy.title.text) < 0)
        place++;
    bool is_new =
        place == copies->count || strcmp(copies->list[place].title.text, copy.title.text) != 0;
    if (!copy.title.text[0] || !is_new || copies->count == MOST_COPIES)
        return;
    memmove(copies->list + place + 1, copies->list + place,
            (size_t)(copies->count++ - place) * sizeof copy);
    copies->list[place] = copy;
}

static void look_in(Copies *copies, FolderIndex *index, const char *folder, int mission)
{
    Listing names = folder_index_list(index, folder);
    int sets = 0;
    for (int i = 0; i < names.count; i++)
        sets += text_starts_any_case(names.names[i], INDEX_STEM);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.names[i];
        int own = mission ? mission : mission_by_name(name);
        if (text_starts_any_case(name, INDEX_STEM))
            add_copy(copies, sets == 1 ? folder : path_join(folder, name).text,
                     own ? own : active_mission(&names));
    }
}

void copies_find(Copies *out, const Listing *folders)
{
    out->count = 0;
    FolderIndex *index = folder_index_open();
    for (int i = 0; index && i < folders->count; i++) {
        for (int place = 0; place < COUNT_OF(places); place++) {
            Path folder = path_of(folders->names[i]);
            bool exists = true;
            for (int step = 0; exists && step < 2 && places[place].steps[step]; step++) {
                Path above = folder;
                exists = folder_index_find(&folder, index, above.text, places[place].steps[step]);
            }
            if (exists)
                look_in(out, index, folder.text, places[place].mission);
        }
    }
    folder_index_close(index);
}

static void list_copies(App *app, void *state, Menu *menu)
{
    const Copies *copies = state;
    menu_title(menu, "Your 1992 games");
    menu->page.width = 440;
    menu->page.centred = true;
    for (int i = 0; i < copies->count; i++) {
        if (menu_button(menu, copies->list[i].title.text))
            open_file(app, copies->list[i].maps.text);
        menu_help(menu, "%s", copies->list[i].maps.text);
    }
}

void copies_offer(App *app, const Copies *copies, Menu *menu)
{
    static const ScreenKind kind = {sizeof(Copies), .menu = list_copies};
    if (copies->count == 1 && menu_button(menu, copies->list[0].title.text))
        open_file(app, copies->list[0].maps.text);
    Screen *screen =
        copies->count > 1 && menu_button(menu, "Your 1992 games") ? screen_push(app, &kind) : NULL;
    if (screen)
        *(Copies *)screen->state = *copies;
}

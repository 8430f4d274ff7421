// Browsing the replays in the player's folder, to watch them or race them.
#include "screens/replays.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/run_text.h"
#include "screens/games.h"
#include "screens/replay_viewer.h"
#include "screens/screens.h"

enum { LIST_WIDTH = 560, PAGE_WIDTH = 460 };

// The run is on the replay's own levels, so it is fair even if the maps have since been edited.
static bool race(App *app, Bytes file, const Path *path, Error *error)
{
    LevelSet *set = maps_open_for_replay(file, path->text, app->home.text, app->data.text, error);
    if (!set || !app_use_maps(app, set, error))
        return false;
    show_title(app); // the game that the screens below were about has ended
    Replay replay;
    Game *game = NULL;
    if (replay_parse(&replay, file, set, error)) {
        Setup setup = {replay.setup.rules, replay.setup.difficulty, 1, .seed = replay.setup.seed};
        game = game_open(replay.levels, replay.start.level_number, setup, error);
    }
    Speedrun speedrun = {replay.start.goal, .set_seed = true, .ghost = *path};
    replay.levels = game ? NULL : replay.levels;
    replay_free(&replay);
    return game && start_speedrun(app, game, &speedrun, error);
}

void race_replay(App *app, const Path *path)
{
    Buffer file;
    Error error;
    if (!file_read(&file, path->text, &error) ||
        !(race(app, buffer_bytes(&file), path, &error) || error_prefix(&error, "%s: ", path->text)))
        app_report(app, error.text);
    buffer_free(&file);
}

// What a file claims. It is read when its row first comes into view.
typedef struct {
    const char *name;
    bool is_read, is_sound;
    Setup setup;
    RunProgress claim;
    Name runner, modifiers;
} Entry;

typedef struct {
    Path path;
    Entry entry;
} ReplayPage;

typedef struct {
    const char *title;
    Path path;
    Listing names;
    Entry *entries;
    int count;
    Path compared; // the run that another is being chosen for; or empty
} Folder;

static void push_folder(App *app, const char *title, const Path *path, const char *compared);

static void list_replay(App *app, void *state, Menu *menu)
{
    const ReplayPage *page = state;
    const Entry *entry = &page->entry;
    const RunProgress *claim = &entry->claim;
    menu_title(menu, "Replay");
    menu->page.width = PAGE_WIDTH;
    menu->page.words = path_name(page->path.text);
    if (entry->is_sound) {
        menu_figure(menu, "Time", false, "%s", clock_text(claim->tics).text);
        menu_figure(menu, "Played on", false, "%s, %s rules, seed %d",
                    difficulty_labels[entry->setup.difficulty], rules_name(entry->setup.rules),
                    entry->setup.seed);
        if (entry->modifiers.text[0])
            menu_figure(menu, "Modifiers", false, "%s", entry->modifiers.text);
        if (entry->runner.text[0])
            menu_figure(menu, "Runner", false, "%s", entry->runner.text);
        menu_figure(menu, "Pauses", false, "%s",
                    pauses_text(claim->real.pauses, claim->real.paused_ms).text);
        menu_figure(menu, "Aids", false, "%s",
                    claim->aids ? names_of_bits(claim->aids, aid_names, AID_COUNT).text : "none");
    }
    if (menu_button(menu, "Watch"))
        show_replay(app, page->path.text);
    if (menu_button(menu, "Race its ghost"))
        race_replay(app, &page->path);
    Path finished = replays_folder(app->home.text);
    if (menu_button(menu, "Compare with another run"))
        push_folder(app, "Compare it with", &finished, page->path.text);
}

static void read_entry(Entry *entry, const Path *folder)
{
    Replay replay;
    Error ignored; // watching it says what is wrong
    entry->is_read = true;
    entry->is_sound =
        replay_load(&replay, path_join(folder->text, entry->name).text, NULL, &ignored);
    entry->setup = replay.setup;
    entry->claim = replay.claim;
    entry->runner = replay.start.runner;
    entry->modifiers = replay.levels ? replay.levels->modifiers.names : name_of("");
    entry->claim.aids |= replay.setup.god_mode ? AID_GOD : 0;
    replay_free(&replay);
}

static Name describe(const Entry *entry)
{
    const RunProgress *claim = &entry->claim;
    Name text = {"unreadable"};
    Name pauses = {""};
    if (claim->real.pauses > 0)
        text_format(pauses.text, sizeof pauses.text, ", %d pause%s", claim->real.pauses,
                    claim->real.pauses == 1 ? "" : "s");
    if (entry->is_sound)
        text_format(text.text, sizeof text.text, "%s%s%s%s%s",
                    difficulty_labels[entry->setup.difficulty],
                    entry->modifiers.text[0] ? ", modified" : "", claim->aids ? ", " : "",
                    names_of_bits(claim->aids, aid_names, AID_COUNT).text, pauses.text);
    return text;
}

static void list_folder(App *app, void *state, Menu *menu)
{
    static const ScreenKind kind = {sizeof(ReplayPage), .menu = list_replay};
    const Folder *folder = state;
    menu_title(menu, "%s", folder->title);
    menu->page.width = LIST_WIDTH;
    for (int i = 0; i < folder->count; i++) {
        Entry *entry = &folder->entries[i];
        bool may_show = menu_row_may_show(menu, i);
        if (may_show && !entry->is_read)
            read_entry(entry, &folder->path);
        if (!menu_entry(menu, may_show ? name_of_file(entry->name).text : "",
                        may_show ? describe(entry).text : ""))
            continue;
        Path path = path_join(folder->path.text, entry->name);
        Screen *screen = folder->compared.text[0] ? NULL : screen_push(app, &kind);
        if (screen)
            *(ReplayPage *)screen->state = (ReplayPage){path, *entry};
        else if (folder->compared.text[0])
            show_comparison_with_file(app, folder->compared.text, path.text);
    }
    if (folder->count == 0)
        menu->page.words = "There are none yet.";
}

static void close_folder(App *app, void *state)
{
    (void)app;
    Folder *folder = state;
    listing_free(&folder->names);
    free(folder->entries);
}

// Those that the player has sorted into folders join the list, as FOLDER/NAME.
static void add_sorted_replays(Folder *folder, const Path *attempts)
{
    for (int i = 0, count = folder->names.count; i < count; i++) {
        Path inner = path_join(folder->path.text, folder->names.names[i]);
        Listing names;
        Error ignored; // it is a file
        if (strcmp(inner.text, attempts->text) == 0 || !folder_list(&names, inner.text, &ignored))
            continue;
        for (int at = 0; at < names.count; at++)
            listing_add(&folder->names, path_join(path_name(inner.text), names.names[at]).text);
        listing_free(&names);
    }
}

static void push_folder(App *app, const char *title, const Path *path, const char *compared)
{
    static const ScreenKind kind = {sizeof(Folder), .menu = list_folder, .close = close_folder};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    Folder *folder = screen->state;
    Error error;
    *folder = (Folder){title, .path = *path, .compared = path_of(compared)};
    if (path_is_folder(path->text) && !folder_list(&folder->names, path->text, &error))
        app_report(app, error.text);
    Path attempts = attempts_folder(app->home.text);
    add_sorted_replays(folder, &attempts);
    folder->entries = calloc((size_t)folder->names.count + 1, sizeof *folder->entries);
    for (int i = folder->names.count - 1; folder->entries && i >= 0; i--)
        if (text_ends_any_case(folder->names.names[i], REPLAY_EXTENSION) &&
            strcmp(path_join(path->text, folder->names.names[i]).text, compared) != 0)
            folder->entries[folder->count++].name = folder->names.names[i];
}

void show_replay_folder(App *app, const char *title, const Path *path)
{
    push_folder(app, title, path, "");
}

// Browsing the personal bests and the replays, to watch them, race them or export their splits.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/screens/screens.h"
#include "app/theatre.h"
#include "core/text.h"
#include "store/lss.h"

enum { PAGE_WIDTH = 460, COURSE_WIDTH = 360 };

// The run is on the replay's own levels, so it is fair even if the maps have since been edited.
static bool race(App *app, Bytes file, const Path *path, Error *error)
{
    LevelSet *set = replay_open_maps(file, NULL, app->home.text, error);
    if (!set || !app_use_maps(app, set, error))
        return false;
    show_title(app); // the game that the screens below were about has ended
    Replay replay;
    Game *game = NULL;
    if (replay_parse(&replay, file, set, error)) {
        Setup setup = {replay.setup.rules, replay.setup.difficulty, 1, .seed = replay.setup.seed};
        game = game_open(replay.shelf, replay.start.level_number, setup, error);
    }
    Speedrun speedrun = {replay.start.goal, .set_seed = true, .ghost = *path};
    replay.shelf = game ? NULL : replay.shelf;
    replay_free(&replay);
    return game && runs_begin_speedrun(app, game, &speedrun, error);
}

static void list_replay_buttons(App *app, Menu *menu, const Path *path)
{
    if (menu_button(menu, "Watch"))
        show_replay(app, path->text);
    if (!menu_button(menu, "Race its ghost"))
        return;
    Buffer file;
    Error error;
    if (!file_read(&file, path->text, &error) ||
        !(race(app, buffer_bytes(&file), path, &error) || error_prefix(&error, "%s: ", path->text)))
        app_report(app, error.text);
    buffer_free(&file);
}

static void list_replay(App *app, void *state, Menu *menu)
{
    const Path *path = state;
    menu_title(menu, "Replay");
    menu->page.width = PAGE_WIDTH;
    menu->page.words = path_name(path->text);
    list_replay_buttons(app, menu, path);
}

typedef struct {
    const char *title;
    Path path;
    Listing names;
} Folder;

static void list_folder(App *app, void *state, Menu *menu)
{
    static const ScreenKind kind = {sizeof(Path), .menu = list_replay};
    const Folder *folder = state;
    menu_title(menu, "%s", folder->title);
    menu->page.width = PAGE_WIDTH;
    for (int i = folder->names.count - 1; i >= 0; i--) {
        const char *name = folder->names.names[i];
        if (!text_ends_any_case(name, REPLAY_EXTENSION) ||
            !menu_button(menu, name_of_file(name).text))
            continue;
        Screen *screen = screen_push(app, &kind);
        if (screen)
            *(Path *)screen->state = path_join(folder->path.text, name);
    }
    if (menu->page.row_count == 0)
        menu->page.words = "There are none yet.";
}

static void close_folder(App *app, void *state)
{
    (void)app;
    listing_free(&((Folder *)state)->names);
}

static void show_folder(App *app, const char *title, Path path)
{
    static const ScreenKind kind = {sizeof(Folder), .menu = list_folder, .close = close_folder};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    Folder *folder = screen->state;
    Error error;
    *folder = (Folder){title, .path = path};
    if (path_is_folder(path.text) && !folder_list(&folder->names, path.text, &error))
        app_report(app, error.text);
}

typedef struct {
    Records records;
    Category category;
} CoursePage;

static void export_splits(App *app, const CoursePage *page)
{
    static const char *const endings[CATEGORY_COUNT] = {"any", "100", "pacifist", "knife"};
    const Best *best = &page->records.bests[page->category];
    char name[2 * sizeof(Name)];
    snprintf(name, sizeof name, "splits/%s-%s.lss",
             best->replay.text[0] ? name_of_file(best->replay.text).text : "run",
             endings[page->category]);
    Buffer lss = {0};
    Error error;
    lss_write(&lss, &page->records, page->category);
    if ((!lss.failed || error_no_memory(&error)) &&
        folder_make(app_home_path(app, "splits").text, &error) &&
        file_write(app_home_path(app, name).text, buffer_bytes(&lss), &error))
        app_tell(app, "Saved %s", name);
    else
        app_report(app, error.text);
    buffer_free(&lss);
}

static Name describe(const Course *course)
{
    Name text;
    snprintf(text.text, sizeof text.text, "%s, %s",
             setting_text(SETTING_DIFFICULTY, course->difficulty).text, rules_name(course->rules));
    return text;
}

static void list_course(App *app, void *state, Menu *menu)
{
    CoursePage *page = state;
    const Records *records = &page->records;
    const Best *best = &records->bests[page->category];
    menu_title(menu, "%s", records->course.name.text);
    menu->page.width = COURSE_WIDTH;
    menu_figure(menu, "Course", false, "%s", describe(&records->course).text);
    menu_figure(menu, "Finished", false, "%d of %d", records->finishes, records->attempts);
    menu_figure(menu, "Best", best->tics, "%s", best->tics ? clock_text(best->tics).text : "none");
    if (records->course.goal == GOAL_CAMPAIGN)
        menu_figure(menu, "Sum of best", false, "%s",
                    best->tics ? clock_text(best_possible_tics(best)).text : "none");
    page->category = (Category)menu_choice(menu, "Category", category_names[page->category],
                                           (int)page->category, CATEGORY_COUNT - 1);
    Path replay = path_join(replays_folder(app->home.text).text, path_name(best->replay.text));
    if (best->replay.text[0])
        list_replay_buttons(app, menu, &replay);
    if (best->tics && menu_button(menu, "Export for LiveSplit"))
        export_splits(app, page);
}

static void show_course(App *app, const Course *course)
{
    static const ScreenKind kind = {sizeof(CoursePage), .menu = list_course};
    Screen *screen = screen_push(app, &kind);
    Error error;
    if (screen && !records_read(&((CoursePage *)screen->state)->records,
                                records_path(app->home.text, course).text, &error)) {
        app_report(app, error.text);
        screen_pop(app);
    }
}

static void list_records(App *app, void *state, Menu *menu)
{
    const RecordList *list = state;
    menu_title(menu, "Records");
    menu->page.width = PAGE_WIDTH;
    for (int i = 0; i < list->count; i++) {
        const RecordEntry *entry = &list->entries[i];
        const Course *course = &entry->course;
        char label[MENU_TEXT_SIZE];
        if (course->goal == GOAL_CAMPAIGN)
            snprintf(label, sizeof label, "%s from floor %d (%s)", course->name.text,
                     course->level_number, describe(course).text);
        else
            snprintf(label, sizeof label, "%s (%s)", course->name.text, describe(course).text);
        if (menu_entry(menu, label, clock_text(entry->tics).text))
            show_course(app, course);
    }
    if (list->count == 0)
        menu->page.words = "Finish a floor or a campaign without aids, and its time is kept here.";
    if (menu_button(menu, "Every finished run"))
        show_folder(app, "Finished runs", replays_folder(app->home.text));
    if (menu_button(menu, "Recent attempts"))
        show_folder(app, "Recent attempts", attempts_folder(app->home.text));
}

static void close_records(App *app, void *state)
{
    (void)app;
    record_list_free(state);
}

void show_records(App *app)
{
    static const ScreenKind kind = {sizeof(RecordList), .menu = list_records,
                                    .close = close_records};
    Screen *screen = screen_push(app, &kind);
    Error error;
    if (screen && !record_list(screen->state, app->home.text, &error))
        app_report(app, error.text);
}

// Browsing the personal bests, to watch them, race them or export their splits.
#include <stdlib.h>

#include "core/portable.h"
#include "core/text/text.h"
#include "game/run_text.h"
#include "screens/replays.h"
#include "screens/screens.h"
#include "store/finished_runs.h"
#include "store/record_list.h"

enum { LIST_WIDTH = 560, COURSE_WIDTH = 400 };

// A best of another version of the course.
typedef struct {
    const Course *course;
    int32_t tics[CATEGORY_COUNT];
    int64_t times[CATEGORY_COUNT];
} Version;

typedef struct {
    Records records;
    bool is_earlier; // the records are of an earlier version
    const RecordEntry *entry;
    Category category;
    Version *others;
    int other_count;
} CoursePage;

// A player's own folder may be called "campaign" too.
static const char *course_name(const RecordEntry *entry)
{
    bool is_bundled = entry->origin.place == PLACE_CAMPAIGN &&
                      entry->course.goal == GOAL_CAMPAIGN &&
                      origin_has_name(&entry->origin, &entry->course.name);
    return is_bundled ? "The campaign" : entry->course.name.text;
}

// Empty for one floor left by its usual exit.
static Name route_text(const RecordEntry *entry)
{
    const Course *course = &entry->course;
    Name floors = {""};
    if (entry->goal == GOAL_CAMPAIGN && entry->end.exit)
        text_format(floors.text, sizeof floors.text, "floors %d to %d", course->level_number,
                    entry->end.level_number);
    else if (course->goal == GOAL_CAMPAIGN)
        text_format(floors.text, sizeof floors.text, "from floor %d", course->level_number);
    if (entry->end.exit != OUTCOME_SECRET_EXIT)
        return floors;
    Name route;
    text_format(route.text, sizeof route.text, "%s%ssecret exit", floors.text,
                floors.text[0] ? ", " : "");
    return route;
}

static Name date_text(int64_t time)
{
    Name date;
    time_format(date.text, sizeof date.text, "%Y-%m-%d", time);
    return date;
}

static void list_figures(const CoursePage *page, Menu *menu)
{
    const Records *records = &page->records;
    const Course *course = &records->course;
    const Best *best = &records->bests[page->category];
    if (page->is_earlier)
        menu->page.words = "An earlier version: the maps or the rules have changed since.";
    Name route = route_text(page->entry);
    if (route.text[0])
        menu_figure(menu, "Course", false, "%s", route.text);
    menu_figure(menu, "Played on", false, "%s, %s rules%s%s", difficulty_labels[course->difficulty],
                rules_name(course->rules), course->modifiers.text[0] ? ", " : "",
                course->modifiers.text);
    menu_figure(menu, "Finished", false, "%d of %d", records->finishes, records->attempts);
    if (!best->tics) {
        menu_figure(menu, "Best", false, "none");
        return;
    }
    menu_figure(menu, "Best", !page->is_earlier, "%s, on %s", clock_text(best->tics).text,
                date_text(best->time).text);
    if (best->pauses > 0)
        menu_figure(menu, "Its pauses", false, "%s",
                    pauses_text(best->pauses, best->paused_ms).text);
    if (course->goal == GOAL_CAMPAIGN)
        menu_figure(menu, "Sum of best", false, "%s", clock_text(best_possible_tics(best)).text);
}

static void list_buttons(App *app, const CoursePage *page, Menu *menu)
{
    const Records *records = &page->records;
    bool watch = menu_button(menu, "Watch");
    bool race = menu_button(menu, "Race its ghost");
    Path path;
    Error error;
    if (menu_button(menu, "Export for LiveSplit")) {
        if (splits_export(&path, app->home.text, records, page->category, &error))
            app_tell(app, "Saved splits/%s", path_name(path.text));
        else
            app_report(app, error.text);
    }
    if (!watch && !race)
        return;
    if (!best_find_replay(&path, app->home.text, &records->course, &records->bests[page->category]))
        app_report(app, "The replay of that run is no longer in the replays folder");
    else if (watch)
        show_replay(app, path.text);
    else
        race_replay(app, &path);
}

static CoursePage *push_course(App *app, const RecordEntry *entry);

static void show_earlier(App *app, const CoursePage *from, const Course *course)
{
    CoursePage *page = push_course(app, from->entry);
    Error error;
    if (!page)
        return;
    page->is_earlier = true;
    page->category = from->category;
    if (!records_read(&page->records, records_path(app->home.text, course).text, &error))
        app_report(app, error.text);
}

static void list_course(App *app, void *state, Menu *menu)
{
    CoursePage *page = state;
    menu_title(menu, "%s", course_name(page->entry));
    menu->page.width = COURSE_WIDTH;
    list_figures(page, menu);
    page->category = (Category)menu_choice(menu, "Category", category_names[page->category],
                                           (int)page->category, CATEGORY_COUNT - 1);
    const Best *best = &page->records.bests[page->category];
    if (best->tics)
        list_buttons(app, page, menu);
    for (const Version *other = page->others; other != END_OF(page->others, page->other_count);
         other++) {
        int32_t tics = other->tics[page->category];
        int64_t time = other->times[page->category];
        if (!tics || (tics == best->tics && time == best->time))
            continue;
        char label[MENU_TEXT_SIZE];
        text_format(label, sizeof label, "Earlier version, %s", date_text(time).text);
        if (menu_entry(menu, label, clock_text(tics).text))
            show_earlier(app, page, other->course);
    }
}

static void close_course(App *app, void *state)
{
    (void)app;
    free(((CoursePage *)state)->others);
}

static CoursePage *push_course(App *app, const RecordEntry *entry)
{
    static const ScreenKind kind = {sizeof(CoursePage), .menu = list_course, .close = close_course};
    Screen *screen = screen_push(app, &kind);
    CoursePage *page = screen ? screen->state : NULL;
    if (page)
        page->entry = entry;
    return page;
}

static void add_version(CoursePage *page, const Course *course, const Records *records)
{
    Version *version = &page->others[page->other_count++];
    version->course = course;
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        version->tics[category] = records->bests[category].tics;
        version->times[category] = records->bests[category].time;
    }
}

// A course that has not been finished as it now is opens on its latest earlier version.
static void show_course(App *app, const RecordTable *table, const RecordRow *row)
{
    CoursePage *page = push_course(app, row->versions);
    if (!page)
        return;
    page->is_earlier = !record_table_present(&page->records, table, row);
    page->others = calloc((size_t)row->version_count, sizeof *page->others);
    for (int i = 0; page->others && i < row->version_count; i++) {
        const Course *course = &row->versions[i].course;
        Records records;
        Error error;
        if (!records_read(&records, records_path(app->home.text, course).text, &error))
            app_report(app, error.text);
        if (i == 0 && page->is_earlier)
            page->records = records;
        add_version(page, course, &records);
    }
}

typedef struct {
    RecordTable table;
    Name *times; // of each row, once it has come into view
} ListPage;

static Name time_of_row(const RecordTable *table, const RecordRow *row)
{
    Records present;
    Name text;
    if (!record_table_present(&present, table, row)) {
        text_format(text.text, sizeof text.text, "earlier: %s",
                    clock_text(row->versions->tics).text);
        return text;
    }
    const Best *best = &present.bests[CATEGORY_ANY];
    text_format(text.text, sizeof text.text, "%s%s", best->pauses ? "paused: " : "",
                clock_text(best->tics).text);
    return text;
}

static void write_label(char *out, size_t size, const RecordEntry *entry)
{
    const Course *course = &entry->course;
    Name route = route_text(entry);
    text_format(out, size, "%s%s%s (%s, %s%s%s)", course_name(entry), route.text[0] ? ", " : "",
                route.text, difficulty_labels[course->difficulty], rules_name(course->rules),
                course->modifiers.text[0] ? ", " : "", course->modifiers.text);
}

static void list_row(App *app, ListPage *page, Menu *menu, int index)
{
    const RecordRow *row = &page->table.rows[index];
    const Origin *origin = &row->versions->origin;
    char label[MENU_TEXT_SIZE] = "";
    if (menu_row_may_show(menu, index)) {
        write_label(label, sizeof label, row->versions);
        if (!page->times[index].text[0])
            page->times[index] = time_of_row(&page->table, row);
    }
    if (menu_entry(menu, label, page->times[index].text))
        show_course(app, &page->table, row);
    if (!menu_row_is_selected(menu))
        return;
    const char *versions = row->version_count > 1 ? " It has earlier versions." : "";
    if (origin->place == page->table.open_place)
        menu_help(menu, "On the maps that are open.%s", versions);
    else if (origin->name.text[0])
        menu_help(menu, "On %s \"%s\".%s", origin->place ? "other maps," : "maps named",
                  origin->name.text, versions);
}

static void list_records(App *app, void *state, Menu *menu)
{
    ListPage *page = state;
    Path finished = replays_folder(app->home.text);
    Path attempts = attempts_folder(app->home.text);
    menu_title(menu, "Records");
    menu->page.width = LIST_WIDTH;
    menu->page.has_help = true;
    for (int i = 0; page->times && i < page->table.row_count; i++)
        list_row(app, page, menu, i);
    if (page->table.row_count == 0)
        menu->page.words = "Finish a floor or a campaign without aids, and its time is kept here.";
    if (menu_button(menu, "Every finished run"))
        show_replay_folder(app, "Finished runs", &finished);
    if (menu_button(menu, "Recent attempts"))
        show_replay_folder(app, "Recent attempts", &attempts);
}

static void close_records(App *app, void *state)
{
    (void)app;
    ListPage *page = state;
    record_table_free(&page->table);
    free(page->times);
}

void show_records(App *app)
{
    static const ScreenKind kind = {sizeof(ListPage), .menu = list_records, .close = close_records};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    ListPage *page = screen->state;
    Error message = {""};
    record_table_open(&page->table, (RecordFolder){app->home.text, app->play.maps.set},
                      &app->play.maps.identity, &message);
    page->times = calloc((size_t)page->table.row_count + 1, sizeof *page->times);
    if (message.text[0])
        app_report(app, message.text);
}

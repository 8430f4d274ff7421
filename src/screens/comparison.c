// Where the time went between two runs: each floor, and the passages that mattered most on it.
#include "core/text/text.h"
#include "play/maps.h"
#include "screens/replays.h"
#include "screens/screens.h"
#include "ui/run_graphs.h"

typedef struct {
    Comparison comparison;
    Path path; // of the first run
    Name other;
    int32_t lit_from, lit_to;
} Page;

static void list_row(App *app, Page *page, Menu *menu, const char *label, const char *value,
                     Passage span)
{
    if (menu_entry(menu, label, value) && span.to > span.from)
        show_replay_at(app, page->path.text, span.from);
    if (menu_row_is_selected(menu)) {
        page->lit_from = span.from;
        page->lit_to = span.to;
    }
}

static void list_level(App *app, Page *page, Menu *menu, const ComparedLevel *level)
{
    char text[MENU_TEXT_SIZE];
    if (level->tics[0] && level->tics[1])
        text_format(text, sizeof text, "%s on %s",
                    clock_difference_text(level->tics[0], level->tics[1]).text,
                    clock_text(level->tics[1]).text);
    else
        text_format(text, sizeof text, "%s, %s only",
                    clock_difference_text(level->tics[0], level->tics[1]).text,
                    level->tics[0] ? "this run" : "the other");
    list_row(app, page, menu, level->name.text, text,
             (Passage){.from = level->start, .to = level->start + level->tics[0]});
    for (int i = 0; i < level->passage_count; i++) {
        text_format(text, sizeof text, "    %s", passage_text(&level->passages[i]).text);
        list_row(app, page, menu, text, clock_difference_text(level->passages[i].lost, 0).text,
                 level->passages[i]);
    }
}

static void list(App *app, void *state, Menu *menu)
{
    Page *page = state;
    const Comparison *comparison = &page->comparison;
    menu_title(menu, "Where the time went");
    menu->page.width = 596;
    menu->page.aside_width = 250;
    menu->page.aside_height = 130;
    menu_figure(menu, page->other.text, false, "%s", clock_text(comparison->tics[1]).text);
    menu_figure(menu, "This run; choose a line to watch it", true, "%s    %s",
                clock_difference_text(comparison->tics[0], comparison->tics[1]).text,
                clock_text(comparison->tics[0]).text);
    for (int i = 0; i < comparison->count; i++)
        list_level(app, page, menu, &comparison->levels[i]);
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    const Page *page = state;
    gap_graph_draw(&page->comparison, page->lit_from, page->lit_to, &app->hud.font,
                   menu->layout.scale, menu->layout.aside, target);
}

static void close_page(App *app, void *state)
{
    (void)app;
    comparison_free(&((Page *)state)->comparison);
}

// It is safe to free after a failure, which is reported.
static bool load(Ghost *out, App *app, const char *path)
{
    Buffer file;
    Error error;
    *out = (Ghost){0};
    bool done = file_read(&file, path, &error);
    if (done) {
        Bytes bytes = buffer_bytes(&file);
        LevelSet *set = maps_open_for_replay(bytes, path, app->home.text, app->data.text, &error);
        done = (set && ghost_load(out, bytes, set, &error)) || error_prefix(&error, "%s: ", path);
        level_set_close(set);
        buffer_free(&file);
    }
    if (!done)
        app_report(app, error.text);
    return done;
}

void show_comparison(App *app, const char *path, const Ghost *other, const char *other_name)
{
    static const ScreenKind kind = {sizeof(Page), .menu = list, .draw = draw, .close = close_page};
    Ghost own;
    Page page = {.path = path_of(path), .other = name_of(other_name)};
    Error error;
    Screen *screen = NULL;
    if (load(&own, app, path)) {
        if (comparison_make(&page.comparison, &own, other, &error))
            screen = screen_push(app, &kind);
        else
            app_report(app, error.text);
    }
    if (screen)
        *(Page *)screen->state = page;
    else
        comparison_free(&page.comparison);
    ghost_free(&own);
}

void show_comparison_with_file(App *app, const char *path, const char *other_path)
{
    Ghost other;
    if (load(&other, app, other_path))
        show_comparison(app, path, &other, name_of_file(other_path).text);
    ghost_free(&other);
}

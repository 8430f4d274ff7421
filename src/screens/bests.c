// The table of bests: every episode and floor on each difficulty, with its medal and its history.
#include "core/text/text.h"
#include "play/found_levels.h"
#include "play/standings.h"
#include "screens/games.h"
#include "screens/replays.h"
#include "screens/screens.h"
#include "ui/menu_paint.h"
#include "ui/run_graphs.h"

enum { CELL_WIDTH = 63, HEADING_HEIGHT = 10, ASIDE_WIDTH = 138, GRAPH_HEIGHT = 96 };

// A cell is looked up only once it is in view, and one a frame, as each reads its levels afresh.
typedef struct {
    int level_number;
    RunGoal goal;
    Name name;
    bool is_read[DIFFICULTY_COUNT];
    Standing cells[DIFFICULTY_COUNT];
} Row;

typedef struct {
    Standings standings;
    Category category;
    Row rows[LEVEL_SET_MAX_LEVELS + PACK_MOST_EPISODES];
    int row_count;
    int difficulty;
    const Standing *graphed; // the cell that the history is of
    History history;
} BestsTable;

typedef struct {
    const BestsTable *table;
    const Row *row;
} CoursePage;

static void start(App *app, const CoursePage *page, Medal medal)
{
    const Standings *standings = &page->table->standings;
    Optional seed = app->launch.game.seed;
    Setup setup = {standings->rules, page->table->difficulty, 1,
                   .seed = optional_or(seed, random_seed())};
    Error error;
    Game *game = game_start_modified(app->play.maps.set, page->row->level_number, setup,
                                     &standings->modifiers, &error);
    if (!game || !start_speedrun(app, game,
                                 &(Speedrun){page->row->goal, seed.given, .medal = medal}, &error))
        app_report(app, error.text);
}

static int finishes_in(const BestsTable *table)
{
    int count = 0;
    for (int i = 0; i < table->history.count; i++)
        count += history_counts(&table->history, &table->history.attempts[i], table->category);
    return count;
}

static void list_course(App *app, void *state, Menu *menu)
{
    const CoursePage *page = state;
    const BestsTable *table = page->table;
    const Standing *cell = &page->row->cells[table->difficulty];
    int32_t best = cell->tics[table->category];
    char label[MENU_TEXT_SIZE];
    menu_title(menu, "%s", page->row->name.text);
    menu->page.width = 440;
    menu->page.banner_height = 120;
    text_format(label, sizeof label, "Best %s on %s", category_names[table->category],
                difficulty_labels[table->difficulty]);
    menu_figure(menu, label, best, "%s", best ? clock_text(best).text : "none");
    menu_figure(menu, "Speedruns finished", false, "%d of %d", finishes_in(table),
                table->history.count);
    if (menu_button(menu, "Run it"))
        start(app, page, MEDAL_NONE);
    for (Medal medal = MEDAL_BRONZE; cell->medals && medal < MEDAL_COUNT; medal++) {
        char value[MENU_TEXT_SIZE];
        text_format(label, sizeof label, "Race the %s ghost", medal_names[medal]);
        text_format(value, sizeof value, "%s%s", cell->medal >= medal ? "won    " : "",
                    clock_text(cell->medals->tics[medal]).text);
        if (menu_entry(menu, label, value))
            start(app, page, medal);
    }
}

static void draw_history(const App *app, const BestsTable *table, int scale, Rect room,
                         Image target)
{
    history_graph_draw(&table->history, table->category, table->graphed->medals, &app->hud.font,
                       scale, room, target);
}

static void draw_course(App *app, void *state, const Menu *menu, Image target)
{
    draw_history(app, ((CoursePage *)state)->table, menu->layout.scale, menu->layout.banner,
                 target);
}

static void graph_cell(App *app, BestsTable *table, const Row *row)
{
    if (table->graphed == &row->cells[table->difficulty])
        return;
    table->graphed = &row->cells[table->difficulty];
    history_free(&table->history);
    if (standings_look_up(&table->standings, row->level_number, row->goal, table->difficulty)
            .can_be_played)
        table->history = history_load(app->home.text, table->standings.records);
}

static void read_cell(const App *app, BestsTable *table, Row *row, int difficulty)
{
    if (row->is_read[difficulty])
        return;
    const Pack *pack = level_set_pack(app->play.maps.set);
    Standing *cell = &row->cells[difficulty];
    *cell = standings_look_up(&table->standings, row->level_number, row->goal, difficulty);
    row->is_read[difficulty] = true;
    if (row->goal == GOAL_LEVEL)
        row->name = cell->name;
    else if (pack->episode_count > 1)
        row->name = pack_episode(pack, episode_of_level(pack, row->level_number))->name;
    else
        row->name = name_of("Every floor");
}

// The chosen column comes first, and brings the names.
static bool read_next_cell(App *app, void *state, double seconds)
{
    (void)seconds;
    BestsTable *table = state;
    int first = screen_top(app)->menu.first_in_view;
    int end = min_int(first + MENU_ROWS_IN_VIEW, table->row_count);
    for (int column = 0; column < DIFFICULTY_COUNT; column++) {
        int difficulty = (table->difficulty + column) % DIFFICULTY_COUNT;
        for (Row *row = table->rows + first; row < table->rows + end; row++) {
            if (!row->is_read[difficulty]) {
                read_cell(app, table, row, difficulty);
                return true;
            }
        }
    }
    return false;
}

static void list(App *app, void *state, Menu *menu)
{
    static const ScreenKind course = {sizeof(CoursePage), .menu = list_course, .draw = draw_course};
    BestsTable *table = state;
    int way = (menu->move == MOVE_RIGHT) - (menu->move == MOVE_LEFT);
    table->difficulty = wrap_int(table->difficulty + way, DIFFICULTY_COUNT);
    menu->answered |= way != 0;
    menu_title(menu, "Bests: %s, %s rules%s", category_names[table->category],
               rules_name(table->standings.rules),
               table->standings.modifiers.text[0] ? ", modified" : "");
    menu->page.width = 596;
    menu->page.banner_height = HEADING_HEIGHT;
    menu->page.aside_width = ASIDE_WIDTH;
    menu->page.aside_height = GRAPH_HEIGHT + 5 * LINE_HEIGHT + 8;
    for (int i = 0; i < table->row_count; i++) {
        Row *row = &table->rows[i];
        bool chosen = menu_button(menu, "");
        if (menu_row_is_selected(menu)) {
            read_cell(app, table, row, table->difficulty);
            graph_cell(app, table, row);
        }
        Screen *screen = chosen ? screen_push(app, &course) : NULL;
        if (screen)
            *(CoursePage *)screen->state = (CoursePage){table, row};
    }
}

static Rect cell_rect(const MenuLayout *layout, Rect row, int difficulty)
{
    int width = CELL_WIDTH * layout->scale;
    return (Rect){row.x + row.width - (DIFFICULTY_COUNT - difficulty) * width, row.y, width,
                  row.height};
}

static void draw_row(const App *app, const BestsTable *table, const Menu *menu, int place,
                     Image target)
{
    const Row *row = &table->rows[menu->first_in_view + place];
    const Font *font = &app->hud.font;
    int scale = menu->layout.scale;
    Rect rect = menu_row_rect(&menu->layout, place);
    int left = rect.x + 12 * scale;
    paint_text_within(
        target, text_style(font, scale, row->goal == GOAL_LEVEL ? INK_SOFT : INK_GOLD, ALIGN_LEFT),
        left, rect.y + scale, cell_rect(&menu->layout, rect, 0).x - left, row->name.text);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Standing *cell = &row->cells[difficulty];
        int32_t tics = cell->tics[table->category];
        Rect box = cell_rect(&menu->layout, rect, difficulty);
        if (!row->is_read[difficulty])
            continue;
        if (cell == table->graphed)
            paint_frame(target, box, scale, with_alpha(INK_GOLD, 255));
        paint_text(target, text_style(font, scale, tics ? INK_PLAIN : INK_DIM, ALIGN_RIGHT),
                   box.x + box.width - 3 * scale, box.y + scale, "%s",
                   tics ? clock_text(tics).text : "-");
        if (cell->medal)
            medal_draw(cell->medal, (Point){box.x + 8 * scale, box.y + box.height / 2}, scale,
                       target);
    }
}

static void draw_aside(const App *app, const BestsTable *table, const MenuLayout *layout,
                       Image target)
{
    const Font *font = &app->hud.font;
    const MedalSet *medals = table->graphed->medals;
    int scale = layout->scale;
    Rect room = layout->aside;
    room.height = GRAPH_HEIGHT * scale;
    draw_history(app, table, scale, room, target);
    int y = room.y + room.height + 4 * scale;
    paint_text(target, text_style(font, scale, INK_DIM, ALIGN_LEFT), room.x, y, "Finished %d of %d",
               finishes_in(table), table->history.count);
    for (Medal medal = MEDAL_GOLD; medals && medal > MEDAL_NONE; medal--) {
        y += (LINE_HEIGHT + 2) * scale;
        uint32_t ink = table->graphed->medal >= medal ? INK_GOLD : INK_SOFT;
        medal_draw(medal, (Point){room.x + 6 * scale, y + 8 * scale}, scale, target);
        paint_text(target, text_style(font, scale, ink, ALIGN_LEFT), room.x + 16 * scale, y, "%s%s",
                   name_for_reading(medal_names[medal]).text,
                   table->graphed->medal >= medal ? ", won" : "");
        paint_text(target, text_style(font, scale, ink, ALIGN_RIGHT), room.x + room.width, y, "%s",
                   clock_text(medals->tics[medal]).text);
    }
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    const BestsTable *table = state;
    const MenuLayout *layout = &menu->layout;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Rect box = cell_rect(layout, menu_row_rect(layout, 0), difficulty);
        paint_text(target,
                   text_style(&app->hud.font, layout->scale,
                              difficulty == table->difficulty ? INK_GOLD : INK_DIM, ALIGN_RIGHT),
                   box.x + box.width - 3 * layout->scale, layout->banner.y, "%s",
                   difficulty_labels[difficulty]);
    }
    for (int place = 0; place < min_int(table->row_count, MENU_ROWS_IN_VIEW); place++)
        draw_row(app, table, menu, place, target);
    if (table->graphed)
        draw_aside(app, table, layout, target);
}

// The menu follows the pointer from row to row, and this from column to column.
static bool follow_pointer(App *app, void *state, const InputEvent *event, Action action)
{
    (void)action;
    BestsTable *table = state;
    const MenuLayout *layout = &screen_top(app)->menu.layout;
    for (int i = 0; event->type == INPUT_MOUSE_MOVED && i < DIFFICULTY_COUNT; i++) {
        if (rect_contains(cell_rect(layout, layout->rows, i),
                          (int)(event->x * (float)layout->screen.width),
                          (int)(event->y * (float)layout->screen.height))) {
            app->needs_frame |= table->difficulty != i;
            table->difficulty = i;
        }
    }
    return false;
}

static void close_table(App *app, void *state)
{
    (void)app;
    BestsTable *table = state;
    standings_close(&table->standings);
    history_free(&table->history);
}

static void add_rows(BestsTable *table, const App *app)
{
    const LevelSet *set = app->play.maps.set;
    const Pack *pack = level_set_pack(set);
    bool hidden[LEVEL_SET_MAX_LEVELS + 1] = {false};
    found_levels_hide(hidden, app->home.text, set);
    for (int number = 0; (number = level_set_after(set, number));) {
        const Episode *episode = pack_episode(pack, episode_of_level(pack, number));
        if (episode && number == episode->first && episode->last > number)
            table->rows[table->row_count++] = (Row){number, .goal = GOAL_CAMPAIGN};
        if (!hidden[number])
            table->rows[table->row_count++] = (Row){number, .goal = GOAL_LEVEL};
    }
}

void show_bests(App *app, Rules rules)
{
    static const ScreenKind kind = {
        sizeof(BestsTable), .event = follow_pointer, .update = read_next_cell, .menu = list,
        .draw = draw,       .close = close_table};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    BestsTable *table = screen->state;
    Error error;
    table->category = (Category)app_setting(app, SETTING_COMPARE_WITH);
    table->difficulty = app_setting(app, SETTING_DIFFICULTY);
    add_rows(table, app);
    if (!standings_open(&table->standings, &app->play.host, app->play.maps.set, rules,
                        app->play.next_game.modifiers, &error))
        app_report(app, error.text);
}

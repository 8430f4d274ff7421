// Choosing any floor that is no secret, an episode at a time, beside the player's bests on it.
#include "core/text/text.h"
#include "play/found_levels.h"
#include "play/standings.h"
#include "screens/screens.h"
#include "ui/menu_paint.h"
#include "ui/run_graphs.h"

enum { TABLE_WIDTH = 270, TABLE_ROW = 19, TABLE_TOP = 52, PIP_PITCH = 8 };
enum { TIME_RIGHT = 148, KILLS_RIGHT = 204, SECRETS_RIGHT = 264 };

// A level is read only once it scrolls into view, as a set may have a thousand.
typedef struct {
    int number;
    Name title;
    char label[MENU_TEXT_SIZE];
    int par_seconds;
    LevelBest bests[DIFFICULTY_COUNT];
    bool lacks_standings; // which are slow to look up, so they come a floor to a frame
    int32_t raced_tics[DIFFICULTY_COUNT];     // in the records, which may be older than the bests
    const MedalSet *medals[DIFFICULTY_COUNT]; // NULL where it has none
    Medal won[DIFFICULTY_COUNT];
} Floor;

typedef struct {
    Floor floors[LEVEL_SET_MAX_LEVELS + 1];
    bool hidden[LEVEL_SET_MAX_LEVELS + 1];
    Standings standings; // of the bundled campaign alone
    Progress progress;
    int episode;
    Floor *in_view[MENU_ROWS_IN_VIEW];
    const Floor *selected; // NULL on the row of the episode
} FloorPage;

static void read_floor(FloorPage *page, const LevelSet *set, int number)
{
    Floor *floor = &page->floors[number];
    Level level;
    Error ignored; // choosing it gives the reason
    bool sound = level_set_load(&level, set, number, &ignored);
    floor->title = sound ? level_set_title(set, number, &level) : name_of("Cannot be read");
    text_format(floor->label, sizeof floor->label, "%s%d   %s", number < 10 ? "  " : "", number,
                floor->title.text);
    if (!sound)
        return;
    floor->par_seconds = level.progression.par_seconds;
    floor->number = number;
    floor->lacks_standings = page->standings.medals.count > 0;
    for (int difficulty = 0; page->progress.count && difficulty < DIFFICULTY_COUNT; difficulty++)
        floor->bests[difficulty] = progress_find(&page->progress, progress_key(&level, difficulty));
    level_free(&level);
}

// Returns whether there were any to read.
static bool read_standings(FloorPage *page, Floor *floor)
{
    if (!floor || !floor->lacks_standings)
        return false;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Standing standing =
            standings_look_up(&page->standings, floor->number, GOAL_LEVEL, difficulty);
        floor->medals[difficulty] = standing.medals;
        floor->won[difficulty] = standing.medal;
        floor->raced_tics[difficulty] = standing.tics[CATEGORY_ANY];
    }
    floor->lacks_standings = false;
    return true;
}

static bool read_next_standings(App *app, void *state, double seconds)
{
    (void)app, (void)seconds;
    FloorPage *page = state;
    for (int place = 0; place < MENU_ROWS_IN_VIEW; place++)
        if (read_standings(page, page->in_view[place]))
            return true;
    return false;
}

static int32_t best_tics(const Floor *floor, int difficulty)
{
    int32_t played = floor->bests[difficulty].tics;
    int32_t raced = floor->raced_tics[difficulty];
    return played && raced ? min_int(played, raced) : max_int(played, raced);
}

// For the difficulty that was last played.
static void advise(const App *app, const Floor *floor, Menu *menu)
{
    int difficulty = app_setting(app, SETTING_DIFFICULTY);
    Medal next = min_int(floor->won[difficulty] + 1, MEDAL_GOLD);
    if (floor->won[difficulty] == MEDAL_GOLD)
        menu_help(menu, "You have the gold on %s.", difficulty_labels[difficulty]);
    else if (floor->medals[difficulty])
        menu_help(menu, "Start here and finish in %s on %s for the %s.",
                  clock_text(floor->medals[difficulty]->tics[next]).text,
                  difficulty_labels[difficulty], medal_names[next]);
}

// Left and right change the episode from any row.
static void list_episode(FloorPage *page, const Pack *pack, Menu *menu)
{
    int way = (menu->move == MOVE_RIGHT) - (menu->move == MOVE_LEFT);
    char label[MENU_TEXT_SIZE];
    if (menu->selected > 0 && way) {
        page->episode = 1 + wrap_int(page->episode - 1 + way, pack->episode_count);
        menu->answered = true;
    }
    text_format(label, sizeof label, "Episode %d", page->episode);
    page->episode = 1 + menu_choice(menu, label, pack_episode(pack, page->episode)->name.text,
                                    page->episode - 1, pack->episode_count - 1);
}

static void list(App *app, void *state, Menu *menu)
{
    FloorPage *page = state;
    const LevelSet *set = app->play.maps.set;
    const Pack *pack = level_set_pack(set);
    bool has_episodes = pack->episode_count > 1;
    menu_title(menu, "Choose a floor");
    menu->page.width = 596;
    menu->page.keeps_width = true;
    menu->page.aside_width = TABLE_WIDTH;
    menu->page.aside_height = MENU_ROWS_IN_VIEW * TABLE_ROW; // so that every episode is as tall
    menu->page.has_help = page->standings.medals.count > 0;
    if (has_episodes)
        menu_page_help(menu, "Left and right change the episode.");
    page->selected = page->in_view[0] = NULL;
    if (has_episodes)
        list_episode(page, pack, menu);
    for (int number = 0; (number = level_set_after(set, number));) {
        Floor *floor = &page->floors[number];
        int place = menu->page.row_count - menu->first_in_view;
        if (page->hidden[number] ||
            (has_episodes && episode_of_level(pack, number) != page->episode))
            continue;
        if (place >= 0 && place < MENU_ROWS_IN_VIEW) {
            page->in_view[place] = floor;
            if (!floor->label[0])
                read_floor(page, set, number);
        }
        if (menu_entry(menu, floor->label, "        ")) // which leaves room for the pips
            show_difficulties(app, number, 0);
        if (menu_row_is_selected(menu)) {
            page->selected = floor;
            read_standings(page, floor);
        }
        advise(app, floor, menu);
    }
}

static bool is_perfect(const LevelBest *best)
{
    return best->tics && best->kills >= best->all_kills && best->secrets >= best->all_secrets;
}

static void draw_pip(Point at, bool finished, bool perfect, int scale, Image target)
{
    Rect pip = {at.x, at.y, 6 * scale, 11 * scale};
    paint_well(target, pip, scale);
    pip = rect_inset(pip, scale);
    if (perfect)
        paint_rect(target, pip, with_alpha(INK_GOLD, 255));
    else if (finished)
        paint_rect(target, (Rect){pip.x, pip.y + 4 * scale, pip.width, 5 * scale},
                   with_alpha(INK_SOFT, 255));
}

// One for each difficulty, the gentlest first.
static void draw_pips(const Floor *floor, Rect row, int scale, Image target)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int inset = (8 + PIP_PITCH * (DIFFICULTY_COUNT - difficulty)) * scale;
        draw_pip((Point){row.x + row.width - inset, row.y + 4 * scale},
                 best_tics(floor, difficulty) > 0, is_perfect(&floor->bests[difficulty]), scale,
                 target);
    }
}

static void draw_count(TextStyle style, Point at, const LevelBest *best, int found, int all,
                       Image target)
{
    style.colour = with_alpha(!best->tics           ? INK_DIM
                              : found >= all && all ? INK_GOLD
                                                    : INK_PLAIN,
                              255);
    if (best->tics && all)
        paint_text(target, style, at.x, at.y, "%d/%d", found, all);
    else
        paint_text(target, style, at.x, at.y, "-");
}

static void draw_best(const Floor *floor, int difficulty, const Font *font, int scale, Rect line,
                      Image target)
{
    const LevelBest *best = &floor->bests[difficulty];
    int32_t tics = best_tics(floor, difficulty);
    int y = line.y + scale;
    bool under_par = tics / TICS_PER_SECOND < floor->par_seconds;
    TextStyle style = text_style(font, scale,
                                 !tics       ? INK_DIM
                                 : under_par ? INK_GOLD
                                             : INK_PLAIN,
                                 ALIGN_RIGHT);
    if (difficulty % 2 == 0)
        paint_rect(target, line, 0x10FFFFFF);
    if (floor->medals[difficulty])
        medal_draw(floor->won[difficulty], (Point){line.x + 80 * scale, line.y + line.height / 2},
                   scale, target);
    paint_text(target, text_style(font, scale, tics ? INK_PLAIN : INK_DIM, ALIGN_LEFT),
               line.x + 6 * scale, y, "%s", difficulty_labels[difficulty]);
    paint_text(target, style, line.x + TIME_RIGHT * scale, y, "%s",
               tics ? clock_text(tics).text : "-");
    draw_count(style, (Point){line.x + KILLS_RIGHT * scale, y}, best, best->kills, best->all_kills,
               target);
    draw_count(style, (Point){line.x + SECRETS_RIGHT * scale, y}, best, best->secrets,
               best->all_secrets, target);
}

static void draw_legend(const Font *font, int scale, Rect room, Image target)
{
    static const char *const meanings[] = {"Finished", "Every kill and secret"};
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        Point at = {room.x + (8 + 84 * i) * scale, room.y + room.height - TABLE_ROW * scale};
        draw_pip(at, true, i, scale, target);
        paint_text(target, text_style(font, scale, INK_DIM, ALIGN_LEFT), at.x + 10 * scale,
                   at.y - 3 * scale, "%s", meanings[i]);
    }
}

static void draw_table(const Floor *floor, const Font *font, int scale, Rect room, Image target)
{
    TextStyle dim = text_style(font, scale, INK_DIM, ALIGN_RIGHT);
    Rect line = {room.x, room.y + TABLE_TOP * scale, room.width, TABLE_ROW * scale};
    int y = line.y - FONT_HEIGHT * scale;
    paint_paragraph_within(target, text_style(font, scale, INK_GOLD, ALIGN_LEFT),
                           room.x + 6 * scale, room.y + 3 * scale, room.width - 12 * scale,
                           2 * LINE_HEIGHT * scale, floor->title.text);
    draw_legend(font, scale, room, target);
    paint_text(target, dim, room.x + TIME_RIGHT * scale, y, "Best time");
    paint_text(target, dim, room.x + KILLS_RIGHT * scale, y, "Kills");
    paint_text(target, dim, room.x + SECRETS_RIGHT * scale, y, "Secrets");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++, line.y += line.height)
        draw_best(floor, difficulty, font, scale, line, target);
    if (!floor->par_seconds)
        return;
    paint_text(target, dim, room.x + TIME_RIGHT * scale, line.y + 3 * scale, "%s",
               minutes_text(floor->par_seconds).text);
    dim.align = ALIGN_LEFT;
    paint_text(target, dim, room.x + 6 * scale, line.y + 3 * scale, "Par");
}

static void draw_episode(const Episode *episode, const Font *font, int scale, Rect room,
                         Image target)
{
    room = rect_inset(room, 6 * scale);
    room.y -= 3 * scale;
    int used = paint_paragraph(target, text_style(font, scale, INK_GOLD, ALIGN_LEFT), room.x,
                               room.y, room.width, episode->name.text) +
               6 * scale;
    paint_paragraph_within(target, text_style(font, scale, INK_SOFT, ALIGN_LEFT), room.x,
                           room.y + used, room.width, room.height - used, episode->description);
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    const FloorPage *page = state;
    const MenuLayout *layout = &menu->layout;
    for (int place = 0; place < min_int(menu->page.row_count, MENU_ROWS_IN_VIEW); place++)
        if (page->in_view[place])
            draw_pips(page->in_view[place], menu_row_rect(layout, place), layout->scale, target);
    paint_well(target, layout->aside, layout->scale);
    if (page->selected)
        draw_table(page->selected, &app->hud.font, layout->scale, layout->aside, target);
    else
        draw_episode(pack_episode(level_set_pack(app->play.maps.set), page->episode),
                     &app->hud.font, layout->scale, layout->aside, target);
}

static void close_floors(App *app, void *state)
{
    (void)app;
    FloorPage *page = state;
    standings_close(&page->standings);
    progress_free(&page->progress);
}

void show_floors(App *app)
{
    static const ScreenKind kind = {sizeof(FloorPage), .update = read_next_standings, .menu = list,
                                    .draw = draw, .close = close_floors};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    FloorPage *page = screen->state;
    const LevelSet *set = app->play.maps.set;
    Error error;
    page->episode = 1;
    screen->menu.selected = level_set_pack(set)->episode_count > 1;
    found_levels_hide(page->hidden, app->home.text, set);
    if (!progress_read(&page->progress, app->home.text, &error))
        app_report(app, error.text);
    if (app_uses_campaign(app) &&
        !standings_open(&page->standings, &app->play.host, set,
                        game_options_rules(&app->play.next_game, set), 0, &error))
        app_report(app, error.text);
}

// Choosing where a game starts: an episode, or any floor that is no secret.
#include <stdio.h>

#include "assets/illustration.h"
#include "core/text/text.h"
#include "play/found_levels.h"
#include "play/standings.h"
#include "screens/screens.h"
#include "ui/menu_paint.h"
#include "ui/run_graphs.h"
#include "ui/story_page.h"

typedef struct {
    int pictured; // the episode whose picture is loaded
    StoryArt art;
} EpisodePage;

static void list_episodes(App *app, void *state, Menu *menu)
{
    (void)state;
    const Pack *pack = level_set_pack(app->play.maps.set);
    menu_title(menu, "Choose an episode");
    menu->page.width = 440;
    menu->page.centred = true;
    for (int number = 1; number <= pack->episode_count; number++) {
        const Episode *episode = pack_episode(pack, number);
        if (menu_button(menu, episode->name.text))
            show_difficulties(app, episode->first, number);
        if (episode->description[0])
            menu_help(menu, "%s", episode->description);
        if (episode->picture.text[0])
            menu->page.banner_height = pack->episode_count <= 6 ? 120 : 0;
    }
}

static void draw_picture(App *app, void *state, const Menu *menu, Image target)
{
    EpisodePage *page = state;
    const Pack *pack = level_set_pack(app->play.maps.set);
    int selected = min_int(menu->selected + 1, pack->episode_count);
    if (page->pictured != selected) {
        story_art_free(&page->art);
        assets_illustration(app->assets, pack_episode(pack, selected)->picture.text,
                            &page->art.picture);
        page->pictured = selected;
    }
    story_draw_framed(target, menu->layout.banner, menu->layout.scale, &page->art);
}

static void close_episodes(App *app, void *state)
{
    (void)app;
    story_art_free(&((EpisodePage *)state)->art);
}

void show_new_game(App *app)
{
    static const ScreenKind kind = {sizeof(EpisodePage), .menu = list_episodes,
                                    .draw = draw_picture, .close = close_episodes};
    const Pack *pack = level_set_pack(app->play.maps.set);
    if (pack->episode_count > 1)
        screen_push(app, &kind);
    else
        show_difficulties(app, pack_episode(pack, 1)->first, 1);
}

// A level is read only once it scrolls into view, as a set may have a thousand.
typedef struct {
    char label[MENU_TEXT_SIZE];
    char par[24];
    const MedalSet *medals[DIFFICULTY_COUNT]; // NULL where it has none
    Medal won[DIFFICULTY_COUNT];
} Floor;

typedef struct {
    Floor floors[LEVEL_SET_MAX_LEVELS + 1];
    bool hidden[LEVEL_SET_MAX_LEVELS + 1];
    Standings standings; // of the bundled campaign alone
    const Floor *in_view[MENU_ROWS_IN_VIEW];
} FloorPage;

static void describe_floor(Floor *floor, const LevelSet *set, int number)
{
    Level level;
    Error ignored; // choosing it gives the reason
    bool sound = level_set_load(&level, set, number, &ignored);
    text_format(floor->label, sizeof floor->label, "%s%d   %s", number < 10 ? "  " : "", number,
                sound ? level_set_title(set, number, &level).text : "Cannot be read");
    if (sound && level.progression.par_seconds)
        snprintf(floor->par, sizeof floor->par, "par %s",
                 minutes_text(level.progression.par_seconds).text);
    if (sound)
        level_free(&level);
}

static void find_medals(Floor *floor, Standings *standings, int number)
{
    for (int difficulty = 0; standings->medals.count && difficulty < DIFFICULTY_COUNT;
         difficulty++) {
        Standing standing = standings_look_up(standings, number, GOAL_LEVEL, difficulty);
        floor->medals[difficulty] = standing.medals;
        floor->won[difficulty] = standing.medal;
    }
}

// For the difficulty that was last played.
static Name medal_advice(const App *app, const Floor *floor)
{
    int difficulty = app_setting(app, SETTING_DIFFICULTY);
    Medal next = min_int(floor->won[difficulty] + 1, MEDAL_GOLD);
    Name out = {""};
    if (floor->won[difficulty] == MEDAL_GOLD)
        text_format(out.text, sizeof out.text, "You have the gold on %s.",
                    difficulty_labels[difficulty]);
    else if (floor->medals[difficulty])
        text_format(out.text, sizeof out.text, "Finish it in %s on %s for the %s.",
                    clock_text(floor->medals[difficulty]->tics[next]).text,
                    difficulty_labels[difficulty], medal_names[next]);
    return out;
}

static void list_floors(App *app, void *state, Menu *menu)
{
    FloorPage *page = state;
    const LevelSet *set = app->play.maps.set;
    const Pack *pack = level_set_pack(set);
    menu_title(menu, "Choose a floor");
    menu->page.width = 400;
    for (int number = 0; (number = level_set_after(set, number));) {
        Floor *floor = &page->floors[number];
        int place = menu->page.row_count - menu->first_in_view;
        if (page->hidden[number])
            continue;
        bool shows = place >= 0 && place < MENU_ROWS_IN_VIEW;
        if (shows && !floor->label[0]) {
            describe_floor(floor, set, number);
            find_medals(floor, &page->standings, number);
        }
        if (shows)
            page->in_view[place] = floor;
        if (menu_entry(menu, floor->label, floor->par))
            show_difficulties(app, number, 0);
        bool has_episodes = pack->episode_count > 1;
        Name advice = medal_advice(app, floor);
        if (has_episodes || advice.text[0])
            menu_help(menu, "%s%s%s",
                      has_episodes ? pack_episode(pack, episode_of_level(pack, number))->name.text
                                   : "",
                      has_episodes ? "\n" : "", advice.text);
    }
}

// One for each difficulty, the gentlest first.
static void draw_medals(App *app, void *state, const Menu *menu, Image target)
{
    (void)app;
    const FloorPage *page = state;
    int scale = menu->layout.scale;
    for (int place = 0; place < min_int(menu->page.row_count, MENU_ROWS_IN_VIEW); place++) {
        const Floor *floor = page->in_view[place];
        Rect row = menu_row_rect(&menu->layout, place);
        for (int i = 0; floor && i < DIFFICULTY_COUNT; i++)
            if (floor->medals[i])
                medal_draw(
                    floor->won[i],
                    (Point){row.x + row.width - (124 - 14 * i) * scale, row.y + row.height / 2},
                    scale, target);
    }
}

static void close_floors(App *app, void *state)
{
    (void)app;
    standings_close(&((FloorPage *)state)->standings);
}

void show_floors(App *app)
{
    static const ScreenKind kind = {sizeof(FloorPage), .menu = list_floors, .draw = draw_medals,
                                    .close = close_floors};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    FloorPage *page = screen->state;
    const LevelSet *set = app->play.maps.set;
    Error error;
    found_levels_hide(page->hidden, app->home.text, set);
    if (app_uses_campaign(app) &&
        !standings_open(&page->standings, &app->play.host, set,
                        game_options_rules(&app->play.next_game, set), 0, &error))
        app_report(app, error.text);
}

// Choosing where a game starts: an episode, or any floor that is no secret.
#include <stdio.h>

#include "assets/illustration.h"
#include "core/text/text.h"
#include "play/found_levels.h"
#include "screens/screens.h"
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
} Floor;

typedef struct {
    Floor floors[LEVEL_SET_MAX_LEVELS + 1];
    bool hidden[LEVEL_SET_MAX_LEVELS + 1];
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
        if (!floor->label[0] && place >= 0 && place < MENU_ROWS_IN_VIEW)
            describe_floor(floor, set, number);
        if (menu_entry(menu, floor->label, floor->par))
            show_difficulties(app, number, 0);
        if (pack->episode_count > 1)
            menu_help(menu, "%s", pack_episode(pack, episode_of_level(pack, number))->name.text);
    }
}

void show_floors(App *app)
{
    static const ScreenKind kind = {sizeof(FloorPage), .menu = list_floors};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        found_levels_hide(((FloorPage *)screen->state)->hidden, app->home.text, app->play.maps.set);
}

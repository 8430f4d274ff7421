// Choosing the episode that a new game plays.
#include "assets/illustration.h"
#include "screens/screens.h"
#include "screens/story.h"
#include "ui/story_page.h"

enum { BANNER_HEIGHT = 120, MOST_ROWS_UNDER_A_BANNER = 6 };

typedef struct {
    int pictured; // the episode whose picture is loaded
    StoryArt art;
} EpisodePage;

void list_credits_row(App *app, Menu *menu)
{
    if (pack_find_page(level_set_pack(app->play.maps.set), PAGE_CREDITS, 0, 0) >= 0 &&
        menu_button(menu, "Credits"))
        show_story(app, (Story){.credits = true, .last_label = "Back"});
}

static void list_episodes(App *app, void *state, Menu *menu)
{
    (void)state;
    const Pack *pack = level_set_pack(app->play.maps.set);
    menu_title(menu, "Choose an episode");
    menu->page.width = 520;
    menu->page.centred = true;
    for (int number = 1; number <= pack->episode_count; number++) {
        const Episode *episode = pack_episode(pack, number);
        if (menu_button(menu, episode->name.text))
            show_difficulties(app, episode->first, number);
        if (episode->description[0])
            menu_help(menu, "%s", episode->description);
        if (episode->picture.text[0])
            menu->page.banner_height = BANNER_HEIGHT;
    }
    list_credits_row(app, menu);
    if (menu->page.row_count > MOST_ROWS_UNDER_A_BANNER)
        menu->page.banner_height = 0;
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

// The title: the main menu, over the picture or a bot's run.
#include <stdio.h>

#include "core/text/text.h"
#include "platform/shops.h"
#include "platform/system.h"
#include "play/saves.h"
#include "screens/attract.h"
#include "screens/classic/copies.h"
#include "screens/classic/title.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "ui/classic/layout.h"

#define BARE_BACKDROP 0xFF0C0A14U

typedef struct {
    bool is_guest; // of a pack that was opened later; it lies over the first maps' title
    Image logo;
    bool can_continue, of_other_maps;
    Path newest_save;
    SaveInfo newest;
    Attract attract;
    bool has_sought_copies;
    Copies copies;
} Title;

// Whatever has been played since, the title is that of the maps that the program was started on.
static void return_to_first_maps(App *app)
{
    Error error;
    if (maps_are_at(&app->play.maps, app->first_maps.text))
        return;
    LevelSet *set = level_set_open(app->first_maps.text, &error);
    if (!set || !app_use_maps(app, set, &error))
        app_report(app, error.text);
}

static void seek_copies(Title *title)
{
    Listing folders;
    shop_folders(&folders);
    copies_find(&title->copies, &folders);
    listing_free(&folders);
    title->has_sought_copies = true;
}

static void refresh(App *app, void *state)
{
    Title *title = state;
    attract_stop(&title->attract, system_seconds());
    if (!title->is_guest)
        return_to_first_maps(app);
    title->can_continue =
        saves_find_newest(&app->play, app_uses_campaign(app), &title->newest_save, &title->newest);
    title->of_other_maps = title->can_continue && !saves_is_of_maps(&app->play, &title->newest);
    if (app_uses_campaign(app) && !title->has_sought_copies)
        seek_copies(title);
    Path own;
    if (!title->logo.pixels &&
        (!maps_are_a_pack(&app->play.maps) || assets_own_name(app->assets, "ui/logo", &own)))
        assets_picture(app->assets, "ui/logo", &title->logo);
    app_play_title_music(app);
}

static void list(App *app, void *state, Menu *menu)
{
    Title *title = state;
    char floor[24];
    snprintf(floor, sizeof floor, "floor %d", title->newest.level_number);
    const char *where = title->of_other_maps ? title->newest.level_name.text : floor;
    menu->page.bare = true;
    menu->page.no_back = !title->is_guest;
    menu->page.width = 190;
    if (title->can_continue && menu_entry(menu, "Continue", where))
        load_game(app, title->newest_save.text);
    if (menu_button(menu, "New game"))
        show_new_game(app);
    if (menu_button(menu, "Choose a floor"))
        show_floors(app);
    copies_offer(app, &title->copies, menu);
    if (!maps_are_a_pack(&app->play.maps) && !title->is_guest &&
        menu_button(menu, "Range and arenas"))
        show_training(app);
    if (menu_button(menu, "Load game"))
        show_load(app);
    if (!title->is_guest && menu_button(menu, "Custom maps"))
        show_custom_maps(app);
    if (menu_button(menu, "Speedrun"))
        show_speedrun(app);
    if (menu_button(menu, "High scores"))
        show_scores(app);
    if (menu_button(menu, "Options"))
        show_options(app);
    if (level_set_pack(app->play.maps.set)->episode_count < 2)
        list_credits_row(app, menu);
    if (title->is_guest &&
        menu_button(menu, maps_are_a_pack(&app->play.maps) ? "Leave this pack" : "Leave this game"))
        screen_pop(app);
    if (menu_button(menu, "Quit"))
        screen_pop_all(app);
}

// A run does not begin while the menu is in use, as loading it takes a moment.
static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    (void)app, (void)action;
    if (event->type == INPUT_PRESSED)
        ((Title *)state)->attract.idle_since = system_seconds();
    return false;
}

static bool update(App *app, void *state, double seconds)
{
    return attract_update(&((Title *)state)->attract, app, window_has_focus(app->window),
                          system_seconds(), seconds);
}

static void draw_backdrop(App *app, void *state, Image target)
{
    if (classic_title_applies(app))
        paint_rect(target, rect_of_image(target), BARE_BACKDROP);
    else
        attract_draw(&((Title *)state)->attract, app, target);
}

// In place of a logo.
static void draw_pack_name(App *app, int scale, Image target)
{
    const Pack *pack = level_set_pack(app->play.maps.set);
    const char *name = maps_title(&app->play.maps);
    int left = 26 * scale;
    int width = target.width - 2 * left;
    TextStyle style = text_style(&app->hud.font, 3 * scale, INK_GOLD, ALIGN_LEFT);
    while (style.scale > scale && text_width(style, name) > width)
        style.scale -= scale;
    paint_text_within(target, style, left, 66 * scale - FONT_HEIGHT * style.scale, width, name);
    char line[MENU_TEXT_SIZE];
    text_format(line, sizeof line, "%s%s%s%s%s", pack->author.text[0] ? "by " : "",
                pack->author.text, pack->author.text[0] ? "    " : "",
                pack->version.text[0] ? "version " : "", pack->version.text);
    paint_text_within(target, text_style(&app->hud.font, scale, INK_PLAIN, ALIGN_LEFT), left,
                      68 * scale, width, line);
    paint_paragraph_within(target, text_style(&app->hud.font, scale, INK_SOFT, ALIGN_LEFT), left,
                           88 * scale, min_int(width, 330 * scale), 3 * LINE_HEIGHT * scale,
                           pack->description);
}

// Our logo is half its size, to leave the room to theirs.
static void draw_classic(App *app, Title *title, const MenuLayout *layout, Image target)
{
    int scale = layout->scale;
    int width = layout->panel.width;
    Rect picture = classic_title_rect(app, width + 4 * scale, target);
    attract_draw(&title->attract, app, image_part(target, picture));
    Rect logo = {14 * scale, 12 * scale, width - 22 * scale, 0};
    logo.height = logo.width * title->logo.height / max_int(title->logo.width, 1);
    paint_image(target, logo, title->logo, UINT32_MAX);
    paint_text_within(target, text_style(&app->hud.font, scale, INK_GOLD, ALIGN_LEFT), 20 * scale,
                      logo.y + logo.height + 2 * scale, logo.width - 6 * scale,
                      maps_title(&app->play.maps));
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    const Title *title = state;
    const Image *logo = &title->logo;
    int scale = menu->layout.scale;
    if (classic_title_applies(app)) {
        draw_classic(app, state, &menu->layout, target);
        return;
    }
    paint_image(target, (Rect){14 * scale, 16 * scale, logo->width * scale, logo->height * scale},
                *logo, UINT32_MAX);
    if (maps_are_a_pack(&app->play.maps) && !logo->pixels)
        draw_pack_name(app, scale, target);
    else if (!app_uses_campaign(app))
        paint_text_within(target, text_style(&app->hud.font, scale, INK_GOLD, ALIGN_LEFT),
                          26 * scale, (logo->height + 20) * scale, 300 * scale,
                          maps_title(&app->play.maps));
}

static void close_title(App *app, void *state)
{
    (void)app;
    Title *title = state;
    attract_stop(&title->attract, 0);
    image_free(&title->logo);
}

void show_title(App *app)
{
    static const ScreenKind kind = {
        sizeof(Title),        .event = handle_event,     .update = update,
        .menu = list,         .backdrop = draw_backdrop, .draw = draw,
        .uncovered = refresh, .close = close_title};
    saves_leave(&app->play);
    app_end_game(app);
    screen_pop_all(app);
    screen_push(app, &kind);
    bool is_guest = (maps_are_a_pack(&app->play.maps) || classic_title_applies(app)) &&
                    !maps_are_at(&app->play.maps, app->first_maps.text);
    Screen *guest = is_guest ? screen_push(app, &kind) : NULL;
    if (guest)
        ((Title *)guest->state)->is_guest = true;
}

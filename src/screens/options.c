// The options. A page has seven rows at most, and shows only those that can matter just now. Its
// settings may be of any section of the file, whose sections never change.
#include <ctype.h>
#include <stdio.h>

#include "render/brightness.h"
#include "screens/screens.h"
#include "ui/menu_paint.h"

enum { GREYS = 8, SAMPLE_WIDTH = 88 };

typedef enum {
    PAGE_DISPLAY,
    PAGE_SOUND,
    PAGE_MOUSE,
    PAGE_GAMEPAD,
    PAGE_COMFORT,
    PAGE_HUD,
    PAGE_SPEEDRUN,
    PAGE_COUNT
} PageName;

typedef struct {
    const char *title;
    const Setting *settings;
    int count;
} Page;

#define ROWS(...) (const Setting[]){__VA_ARGS__}, sizeof((Setting[]){__VA_ARGS__}) / sizeof(Setting)

static const Page pages[PAGE_COUNT] = {
    [PAGE_DISPLAY] = {"Display", ROWS(SETTING_FULLSCREEN, SETTING_BRIGHTNESS, SETTING_FOV,
                                      SETTING_LOOK, SETTING_WINDOW_SCALE, SETTING_FULLSCREEN_SCALE,
                                      SETTING_VSYNC, SETTING_FRAME_LIMIT)},
    [PAGE_SOUND] = {"Sound", ROWS(SETTING_VOLUME, SETTING_EFFECTS_VOLUME, SETTING_MUSIC_VOLUME,
                                  SETTING_CAPTIONS)},
    [PAGE_MOUSE] = {"Mouse and keyboard", ROWS(SETTING_MOUSE_SENSITIVITY, SETTING_MOUSE_WALKS,
                                               SETTING_KEY_TURN_SPEED, SETTING_ALWAYS_RUN)},
    [PAGE_GAMEPAD] = {"Gamepad",
                      ROWS(SETTING_PAD_TURN_SPEED, SETTING_PAD_CURVE, SETTING_LEFT_DEAD_ZONE,
                           SETTING_RIGHT_DEAD_ZONE, SETTING_RUMBLE)},
    [PAGE_COMFORT] = {"Comfort and aim",
                      ROWS(SETTING_FLASHES, SETTING_SHAKE, SETTING_BOB, SETTING_CROSSHAIR,
                           SETTING_AIM_MARKER, SETTING_HIT_MARKER, SETTING_TALL_ART)},
    [PAGE_HUD] = {"HUD and map",
                  ROWS(SETTING_HUD, SETTING_HUD_SIZE, SETTING_CLOCK, SETTING_MAP_STYLE,
                       SETTING_MAP_TURNS, SETTING_CORNER_MAP, SETTING_MAP_COUNTERS)},
    [PAGE_SPEEDRUN] = {"Speedrun options",
                       ROWS(SETTING_COMPARE_WITH, SETTING_GHOST, SETTING_LIVESPLIT)},
};

static void list_setting(App *app, Setting setting, Menu *menu)
{
    const SettingDef *def = &setting_defs[setting];
    int value = app_setting(app, setting);
    char text[48];
    snprintf(text, sizeof text, "%s%s", setting_text(setting, value).text,
             def->unit && (value || !def->if_zero) ? def->unit : "");
    text[0] = (char)toupper(text[0]);
    int position = setting_position_of(setting, value);
    int wanted = (def->choices ? menu_choice : menu_slider)(menu, def->label, text, position,
                                                            setting_last_position(setting));
    menu_help(menu, "%s", def->help);
    if (wanted != position)
        app_change_setting(app, setting, setting_value_at(setting, wanted));
    else if (value != def->initial && menu_row_erased(menu, "Default"))
        app_change_setting(app, setting, def->initial);
}

static void name_runner(App *app, const char *name)
{
    app->settings.runner = name_of(name);
}

static void list_runner(App *app, Menu *menu)
{
    Name *runner = &app->settings.runner;
    if (menu_entry(menu, "Your name", runner->text[0] ? runner->text : "none"))
        show_naming(app, (Question){"Your name", "Done", .accept = name_runner}, runner->text);
    menu_help(menu,
              "It goes into your replays, and so onto any leaderboard that you send them to.");
    if (runner->text[0] && menu_row_erased(menu, "Remove"))
        name_runner(app, "");
}

static bool applies(const App *app, Setting setting)
{
    if (setting == SETTING_WINDOW_SCALE || setting == SETTING_FULLSCREEN_SCALE)
        return (setting == SETTING_FULLSCREEN_SCALE) == app_setting(app, SETTING_FULLSCREEN);
    return setting != SETTING_TALL_ART || assets_have_classic_art(app->assets);
}

static void list_page(App *app, void *state, Menu *menu)
{
    PageName name = *(PageName *)state;
    const Page *page = &pages[name];
    menu_title(menu, "%s", page->title);
    menu->page.width = 440;
    menu->page.unshaded = app->play.game && (name == PAGE_DISPLAY || name == PAGE_HUD);
    menu->page.shows_hud = name == PAGE_HUD;
    for (int i = 0; i < page->count; i++)
        if (applies(app, page->settings[i]))
            list_setting(app, page->settings[i], menu);
    if (name == PAGE_SPEEDRUN)
        list_runner(app, menu);
}

// The darkest greys as the view would show them. Each should just be told from the next.
static void draw_greys(int percent, Rect room, int scale, Image target)
{
    uint32_t greys[GREYS];
    for (uint32_t i = 0; i < GREYS; i++)
        greys[i] = 0x0C0C0C * i;
    brightness_apply((Image){greys, GREYS, 1, GREYS}, 0, 1, percent);
    int width = room.width / GREYS;
    for (int i = 0; i < GREYS; i++)
        paint_rect(target, (Rect){room.x + i * width, room.y, width, room.height},
                   with_alpha(greys[i], 255));
    room.width = GREYS * width;
    paint_frame(target, rect_inset(room, -scale), scale, IRON);
}

// Samples go between a row's label and its control.
static void draw_samples(App *app, void *state, const Menu *menu, Image target)
{
    const Page *page = &pages[*(PageName *)state];
    int scale = menu->layout.scale;
    for (int i = 0, place = 0; i < page->count; i++) {
        Rect row = menu_control_rect(&menu->layout, menu_row_rect(&menu->layout, place));
        Rect room = {row.x - (SAMPLE_WIDTH + 12) * scale, row.y + 4 * scale, SAMPLE_WIDTH * scale,
                     row.height - 8 * scale};
        place += applies(app, page->settings[i]);
        if (page->settings[i] == SETTING_BRIGHTNESS)
            draw_greys(app_setting(app, SETTING_BRIGHTNESS), room, scale, target);
        if (page->settings[i] == SETTING_CROSSHAIR)
            crosshair_draw(app_crosshair(app),
                           (Point){room.x + room.width - 6 * scale, row.y + row.height / 2}, scale,
                           target);
    }
}

static void store(App *app, void *state)
{
    (void)state;
    app_store_settings(app);
}

static void show_page(App *app, PageName name)
{
    static const ScreenKind kind = {sizeof(PageName), .menu = list_page, .draw = draw_samples,
                                    .close = store};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(PageName *)screen->state = name;
}

void show_speedrun_options(App *app)
{
    show_page(app, PAGE_SPEEDRUN);
}

static void list_pages(App *app, void *state, Menu *menu)
{
    (void)state;
    menu_title(menu, "Options");
    if (menu_button(menu, "Controls"))
        show_controls(app);
    for (PageName name = 0; name < PAGE_COUNT; name++)
        if ((name != PAGE_SPEEDRUN || app->play.run.timed) && menu_button(menu, pages[name].title))
            show_page(app, name);
}

void show_options(App *app)
{
    static const ScreenKind kind = {.menu = list_pages};
    screen_push(app, &kind);
}

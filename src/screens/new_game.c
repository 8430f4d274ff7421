// From the title into a game: the floor, the difficulty and the story; or the range.
#include <stdio.h>

#include "core/text/text.h"
#include "platform/data_folder.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "screens/story.h"

const char *const difficulty_labels[DIFFICULTY_COUNT] = {"Squire", "Soldier", "Veteran",
                                                         "Ironclad"};

static const char *const difficulty_notes[DIFFICULTY_COUNT] = {
    "A thin garrison, and every wound is slight.",
    "A fair fight. Begin here.",
    "More of them, and they are waiting for you.",
    "The whole army. Count your rounds.",
};

typedef struct {
    int level_number, difficulty;
} Choice;

static void begin(App *app, Choice choice)
{
    Error error;
    if (!start_new_game(app, choice.level_number, choice.difficulty, &error))
        app_report(app, error.text);
}

static void list_story(App *app, void *state, Menu *menu)
{
    menu_title(menu, "%s", campaign_story[STORY_OPENING].title);
    menu->page.words = campaign_story[STORY_OPENING].words;
    menu->page.width = 440;
    menu->page.centred = true;
    if (menu_button(menu, "Begin"))
        begin(app, *(Choice *)state);
}

static void choose(App *app, Choice choice)
{
    static const ScreenKind story = {sizeof(Choice), .menu = list_story};
    if (!app->play.next_game.difficulty.given)
        app_change_setting(app, SETTING_DIFFICULTY, choice.difficulty);
    app->play.next_game.difficulty.given = false;
    Screen *screen =
        !choice.level_number && app_uses_campaign(app) ? screen_push(app, &story) : NULL;
    if (screen)
        *(Choice *)screen->state = choice;
    else
        begin(app, choice);
}

static void list_difficulties(App *app, void *state, Menu *menu)
{
    menu_title(menu, "Difficulty");
    menu->page.width = 340;
    menu->page.aside_width = menu->page.aside_height = 2 * FACE_SIDE;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (menu_button(menu, difficulty_labels[difficulty]))
            choose(app, (Choice){((Choice *)state)->level_number, difficulty});
        menu_help(menu, "%s", difficulty_notes[difficulty]);
    }
}

static void draw_face(App *app, void *state, const Menu *menu, Image target)
{
    (void)state;
    static const Player looks[DIFFICULTY_COUNT] = {
        {.inventory.health = 100, .face_pause = 1},
        {.inventory.health = 100, .face_glance = 1},
        {.inventory.health = 50, .face_glance = 1},
        {.inventory.health = 10, .face_pause = 1},
    };
    hud_draw_face(&app->hud, &looks[menu->selected], menu->layout.aside, menu->layout.scale,
                  target);
}

void show_new_game(App *app, int level_number)
{
    static const ScreenKind kind = {sizeof(Choice), .menu = list_difficulties, .draw = draw_face};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    ((Choice *)screen->state)->level_number = level_number;
    screen->menu.selected =
        optional_or(app->play.next_game.difficulty, app_setting(app, SETTING_DIFFICULTY));
}

void show_range(App *app)
{
    Error error;
    LevelSet *set = level_set_open(data_path(RANGE_FILE).text, &error);
    if (set && app_use_maps(app, set, &error) &&
        start_new_game(app, 1, app_setting(app, SETTING_DIFFICULTY), &error))
        return;
    app_report(app, error.text);
    show_title(app);
}

// A level is read only once it scrolls into view, as a set may have a thousand.
typedef struct {
    char label[MENU_TEXT_SIZE];
    char par[24];
} Floor;

static void describe_floor(Floor *floor, const LevelSet *set, int number)
{
    Level level;
    Error ignored; // choosing it gives the reason
    bool sound = level_set_load(&level, set, number, &ignored);
    text_format(floor->label, sizeof floor->label, "%s%d   %s", number < 10 ? "  " : "", number,
                sound ? level.name.text : "Cannot be read");
    if (sound && level.progression.par_seconds)
        snprintf(floor->par, sizeof floor->par, "par %s",
                 minutes_text(level.progression.par_seconds).text);
    if (sound)
        level_free(&level);
}

static void list_floors(App *app, void *state, Menu *menu)
{
    Floor *floor = state;
    menu_title(menu, "Choose a floor");
    menu->page.width = 400;
    for (int number = 0; (number = level_set_after(app->play.maps.set, number)); floor++) {
        int place = menu->page.row_count - menu->first_in_view;
        if (!floor->label[0] && place >= 0 && place < MENU_ROWS_IN_VIEW)
            describe_floor(floor, app->play.maps.set, number);
        if (menu_entry(menu, floor->label, floor->par))
            show_new_game(app, number);
    }
}

void show_floors(App *app)
{
    static const ScreenKind kind = {LEVEL_SET_MAX_LEVELS * sizeof(Floor), .menu = list_floors};
    screen_push(app, &kind);
}

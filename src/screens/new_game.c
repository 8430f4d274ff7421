// From the title into a game: the difficulty and the story.
#include "screens/classic/title.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "screens/story.h"

const char *const difficulty_notes[DIFFICULTY_COUNT] = {
    "A thin garrison, and every wound is slight.",
    "A fair fight. Begin here.",
    "More of them, and they are waiting for you.",
    "The whole army. Count your rounds.",
};

typedef struct {
    int level_number, episode;
} Choice;

static void begin(App *app, int level_number, int difficulty)
{
    Error error;
    if (!start_new_game(app, level_number, difficulty, &error))
        app_report(app, error.text);
}

void show_opening(App *app, int level_number, int episode, int difficulty)
{
    show_story(app, (Story){.opening_of_episode = episode,
                            .before_level = episode ? level_number : 0,
                            .last_label = "Begin",
                            .then = begin,
                            .level_number = level_number,
                            .difficulty = difficulty});
}

static void choose(App *app, const Choice *choice, int difficulty)
{
    if (!app->play.next_game.difficulty.given)
        app_change_setting(app, SETTING_DIFFICULTY, difficulty);
    app->play.next_game.difficulty.given = false;
    show_opening(app, choice->level_number, choice->episode, difficulty);
}

static void list_difficulties(App *app, void *state, Menu *menu)
{
    menu_title(menu, "Difficulty");
    menu->page.width = 340;
    menu->page.aside_width = menu->page.aside_height = 2 * FACE_SIDE;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const char *theirs = classic_difficulty_name(app, difficulty);
        if (theirs ? menu_entry(menu, theirs, difficulty_labels[difficulty])
                   : menu_button(menu, difficulty_labels[difficulty]))
            choose(app, state, difficulty);
        menu_help(menu, "%s", difficulty_notes[difficulty]);
    }
    list_modifiers_row(app, menu);
}

static void draw_difficulty_face(App *app, void *state, const Menu *menu, Image target)
{
    (void)state;
    static const Player looks[DIFFICULTY_COUNT] = {
        {.inventory.health = 100, .face_pause = 1},
        {.inventory.health = 100, .face_glance = 1},
        {.inventory.health = 50, .face_glance = 1},
        {.inventory.health = 10, .face_pause = 1},
    };
    int difficulty = min_int(menu->selected, DIFFICULTY_COUNT - 1);
    if (!classic_difficulty_draw(app, difficulty, menu->layout.aside, target))
        hud_draw_face(&app->hud, &looks[difficulty], menu->layout.aside, menu->layout.scale,
                      target);
}

void show_difficulties(App *app, int level_number, int episode)
{
    static const ScreenKind kind = {sizeof(Choice), .menu = list_difficulties,
                                    .draw = draw_difficulty_face};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return;
    *(Choice *)screen->state = (Choice){level_number, episode};
    screen->menu.selected =
        optional_or(app->play.next_game.difficulty, app_setting(app, SETTING_DIFFICULTY));
}

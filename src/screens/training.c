// The range and the arenas: choosing one, and the page at its end.
#include "platform/data_folder.h"
#include "screens/ending.h"
#include "screens/games.h"
#include "screens/screens.h"

enum { MOST_ARENAS = 64 };

typedef struct {
    struct {
        int number;
        Name name;
        LevelBest best;
    } arenas[MOST_ARENAS];
    int count;
    int difficulty;
} Training;

static void begin(App *app, const char *maps, int level_number, int difficulty)
{
    Error error;
    LevelSet *set = level_set_open(data_path(maps).text, &error);
    if (set && app_use_maps(app, set, &error) &&
        start_new_game(app, level_number, difficulty, &error))
        return;
    app_report(app, error.text);
    show_title(app);
}

void restart_training(App *app)
{
    const Game *game = app->play.game;
    begin(app, app->play.maps.kind == MAPS_RANGE ? RANGE_FILE : ARENAS_FOLDER, game->level_number,
          game->setup.difficulty);
}

static void read_arenas(App *app, void *state)
{
    Training *training = state;
    Error error;
    Progress progress;
    if (!progress_read(&progress, app->home.text, &error))
        app_report(app, error.text);
    LevelSet *set = level_set_open(data_path(ARENAS_FOLDER).text, &error);
    training->count = 0;
    training->difficulty = app_setting(app, SETTING_DIFFICULTY);
    for (int number = 0;
         set && training->count < MOST_ARENAS && (number = level_set_after(set, number));) {
        Level level;
        if (!level_set_load(&level, set, number, &error)) {
            app_report(app, error.text);
            continue;
        }
        training->arenas[training->count].number = number;
        training->arenas[training->count].name = level_set_title(set, number, &level);
        training->arenas[training->count++].best =
            progress_find(&progress, progress_key(&level, training->difficulty));
        level_free(&level);
    }
    level_set_close(set);
    progress_free(&progress);
}

static void list(App *app, void *state, Menu *menu)
{
    const Training *training = state;
    const char *difficulty = difficulty_labels[training->difficulty];
    menu_title(menu, "Range and arenas");
    menu->page.width = 400;
    if (menu_button(menu, "The range"))
        begin(app, RANGE_FILE, 1, training->difficulty);
    menu_help(menu, "Every weapon and trick, and dummies to try them on.");
    for (int i = 0; i < training->count; i++) {
        int32_t best = training->arenas[i].best.tics;
        if (menu_entry(menu, training->arenas[i].name.text, best ? clock_text(best).text : ""))
            begin(app, ARENAS_FOLDER, training->arenas[i].number, training->difficulty);
        menu_help(menu, "One fight on %s, with no lives to lose.", difficulty);
    }
}

void show_training(App *app)
{
    static const ScreenKind kind = {sizeof(Training), .menu = list, .uncovered = read_arenas};
    screen_push(app, &kind);
}

static void list_end(App *app, void *state, Menu *menu)
{
    Ending *ending = state;
    const Game *game = app->play.game;
    bool died = game->world->outcome == OUTCOME_DIED;
    bool in_arena = app->play.maps.kind == MAPS_ARENAS;
    int next = in_arena && !died ? level_set_after(app->play.maps.set, game->level_number) : 0;
    menu_title(menu, "%s", died ? "You died" : in_arena ? "Arena won" : "Practice is over");
    menu->page.dress = died ? DRESS_DEATH : DRESS_TALLY;
    menu->page.no_back = true;
    menu->page.words = ending->words.text;
    bool is_best = in_arena && app->play.new_bests & BEST_TIME;
    if (!died)
        menu_figure(menu, is_best ? "Time: a new best" : "Time", is_best, "%s",
                    clock_text(game->world->clock_tics).text);
    if (next && menu_button(menu, "The next arena"))
        begin(app, ARENAS_FOLDER, next, game->setup.difficulty);
    if (menu_button(menu, in_arena ? "Fight it again" : "Go round again"))
        restart_training(app);
    if (menu_button(menu, "Range and arenas"))
        show_training(app);
    if (menu_button(menu, "Back to the title"))
        show_title(app);
}

void show_training_end(App *app)
{
    static const ScreenKind kind = {sizeof(Ending), .event = ending_handle_event,
                                    .update = ending_pass_time, .menu = list_end,
                                    .behind = ending_draw_behind};
    ending_push(app, &kind);
}

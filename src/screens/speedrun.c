// Choosing a speedrun.
#include <stdlib.h>

#include "core/text/text.h"
#include "game/run_text.h"
#include "play/found_levels.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "store/record_list.h"

enum { SEED_COUNT = 256 };

typedef struct {
    RunGoal goal;
    int level_number;
    int seed; // from 1; 0 is random
    Setup setup;
    Name level_name;
    RecordTable table;
    int32_t best_tics, earlier_tics;
    int best_pauses;
    bool hidden[LEVEL_SET_MAX_LEVELS + 1];
} Choice;

static Game *game_of(const App *app, const Choice *choice, Error *error)
{
    Setup setup = choice->setup;
    setup.seed = choice->seed ? choice->seed - 1 : random_seed();
    Modifiers modifiers = modifiers_of(app->play.next_game.modifiers);
    return game_start_modified(app->play.maps.set, choice->level_number, setup, &modifiers, error);
}

static void look_up(App *app, Choice *choice)
{
    Category category = (Category)app_setting(app, SETTING_COMPARE_WITH);
    Error ignored; // starting the run will say
    Game *game = game_of(app, choice, &ignored);
    choice->level_name = game ? game->level.name : name_of("cannot be played");
    choice->best_tics = choice->earlier_tics = 0;
    struct {
        CourseMap map;
        Records records;
    } *found = game ? malloc(sizeof *found) : NULL;
    if (found) {
        Error news = {""};
        course_map_of(&found->map, game, choice->goal);
        records_load_likeliest(&found->records, (RecordFolder){app->home.text, app->play.maps.set},
                               &found->map, &news);
        choice->best_tics = found->records.bests[category].tics;
        choice->best_pauses = found->records.bests[category].pauses;
        choice->earlier_tics =
            record_table_latest_tics(&choice->table, &found->records.course, category);
        if (news.text[0])
            app_report(app, news.text);
    }
    free(found);
    game_free(game);
}

static void close_choice(App *app, void *state)
{
    (void)app;
    record_table_free(&((Choice *)state)->table);
}

static void read_records(App *app, void *state)
{
    Choice *choice = state;
    Error news = {""};
    found_levels_hide(choice->hidden, app->home.text, app->play.maps.set);
    record_table_free(&choice->table);
    record_table_open(&choice->table, (RecordFolder){app->home.text, app->play.maps.set},
                      &app->play.maps.identity, &news);
    if (news.text[0])
        app_report(app, news.text);
    look_up(app, choice);
}

// These return whether the row was changed.
static bool pick(Menu *menu, const char *label, const char *text, int *value, int last)
{
    int before = *value;
    *value = menu_choice(menu, label, text, before, last);
    return *value != before;
}

static bool pick_level(const App *app, Menu *menu, Choice *choice)
{
    int numbers[LEVEL_SET_MAX_LEVELS];
    int count = 0;
    int at = 0;
    for (int number = 0; (number = level_set_after(app->play.maps.set, number));) {
        at = number == choice->level_number ? count : at;
        if (!choice->hidden[number] || number == choice->level_number)
            numbers[count++] = number;
    }
    char text[MENU_TEXT_SIZE];
    text_format(text, sizeof text, "%d. %s", choice->level_number, choice->level_name.text);
    bool changed = count > 0 && pick(menu, "Floor", text, &at, count - 1);
    menu_help(menu, "Where the run begins, armed as a new game is.");
    if (changed)
        choice->level_number = numbers[at];
    return changed;
}

static bool pick_episode(const App *app, Menu *menu, Choice *choice)
{
    const Pack *pack = level_set_pack(app->play.maps.set);
    int at = episode_of_level(pack, choice->level_number) - 1;
    if (pack->episode_count < 2)
        return false;
    bool changed =
        pick(menu, "Episode", pack->episodes[at].name.text, &at, pack->episode_count - 1);
    menu_help(menu, "Each is a game of its own, with its own records.");
    if (changed)
        choice->level_number = pack->episodes[at].first;
    return changed;
}

static bool pick_course(App *app, Menu *menu, Choice *choice)
{
    int goal = (int)choice->goal;
    bool changed = pick(menu, "Run", goal == GOAL_LEVEL ? "One floor" : "To the end", &goal, 1);
    menu_help(menu, "One floor, or from that floor to the end of its episode.");
    changed |= pick_episode(app, menu, choice);
    changed |= pick_level(app, menu, choice);
    changed |= pick(menu, "Difficulty", difficulty_labels[choice->setup.difficulty],
                    &choice->setup.difficulty, DIFFICULTY_COUNT - 1);
    menu_help(menu, "Each has its own records.");
    choice->goal = (RunGoal)goal;
    return changed;
}

// Its state is the choice, which belongs to the page below.
static void list_rules(App *app, void *state, Menu *menu)
{
    Choice *choice = *(Choice **)state;
    int modern = choice->setup.rules != RULES_CLASSIC;
    char seed[16];
    menu_title(menu, "Rules of the run");
    menu->page.width = 440;
    if (pick(menu, "Rules", modern ? "Modern" : "Classic", &modern, 1))
        choice->setup.rules = modern ? RULES_MODERN : RULES_CLASSIC;
    menu_help(menu, "Classic keeps every quirk of 1992. Each has its own records.");
    text_format(seed, sizeof seed, "%d", choice->seed - 1);
    pick(menu, "Seed", choice->seed ? seed : "Random", &choice->seed, SEED_COUNT);
    menu_help(menu, "With a set seed, the same play meets the same luck.");
    list_modifiers_row(app, menu);
}

static void list_rules_row(App *app, Choice *choice, Menu *menu)
{
    static const ScreenKind kind = {sizeof(Choice *), .menu = list_rules};
    ModifierSet modifiers = app->play.next_game.modifiers;
    char seed[24] = "random seed";
    char text[MENU_TEXT_SIZE];
    if (choice->seed)
        text_format(seed, sizeof seed, "seed %d", choice->seed - 1);
    text_format(text, sizeof text, "%s, %s, %s",
                choice->setup.rules == RULES_CLASSIC ? "Classic" : "Modern", seed,
                modifiers ? modifiers_text(modifiers).text : "no modifiers");
    Screen *screen = menu_entry(menu, "Rules", text) ? screen_push(app, &kind) : NULL;
    menu_help(menu, "The rule set, the seed and the modifiers.");
    if (screen)
        *(Choice **)screen->state = choice;
}

static void list_choice(App *app, void *state, Menu *menu)
{
    Choice *choice = state;
    Error error;
    char text[MENU_TEXT_SIZE] = "";
    menu_title(menu, "Speedrun");
    menu->page.has_help = true;
    menu->page.width = 480;
    if (choice->best_tics)
        text_format(text, sizeof text, "best %s%s", clock_text(choice->best_tics).text,
                    choice->best_pauses ? ", with pauses" : "");
    else if (choice->earlier_tics)
        text_format(text, sizeof text, "earlier version: %s",
                    clock_text(choice->earlier_tics).text);
    if (menu_entry(menu, "Start", text)) {
        Game *game = game_of(app, choice, &error);
        Speedrun speedrun = {choice->goal, .set_seed = choice->seed > 0};
        if (!game || !start_speedrun(app, game, &speedrun, &error))
            app_report(app, error.text);
    }
    menu_help(menu, "%s restarts. For practice, hold %s to rewind, or pause for more.",
              controls_label(&app->controls, ACTION_RESTART, app->pad_in_use).text,
              controls_label(&app->controls, ACTION_REWIND, app->pad_in_use).text);
    bool changed = pick_course(app, menu, choice);
    list_rules_row(app, choice, menu);
    if (menu_button(menu, "Bests and medals"))
        show_bests(app, choice->setup.rules);
    menu_help(menu, "Every floor on each difficulty, with its history and ghosts to race.");
    if (menu_button(menu, "Records and replays"))
        show_records(app);
    menu_help(menu, "Watch a run, race it, or export its splits.");
    if (menu_button(menu, "Speedrun options"))
        show_speedrun_options(app);
    menu_help(menu, "What to compare with, the ghost, LiveSplit and your name.");
    if (changed)
        look_up(app, choice);
}

void show_speedrun(App *app)
{
    static const ScreenKind kind = {sizeof(Choice), .menu = list_choice, .uncovered = read_records,
                                    .close = close_choice};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        *(Choice *)screen->state = (Choice){
            .level_number = level_set_start(app->play.maps.set),
            .seed = optional_or(app->launch.game.seed, -1) + 1,
            .setup = {game_options_rules(&app->launch.game, app->play.maps.set),
                      app_setting(app, SETTING_DIFFICULTY), .step_tics = 1},
        };
}

// What follows a level: a death, the tally, and the end of the game.
#include <math.h>

#include "play/saves.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "screens/story.h"
#include "ui/run_report.h"

#define DEAF_SECONDS 0.4 // a finger still on the trigger should choose nothing
#define SECONDS_A_FIGURE 0.45
#define TICK_SECONDS 0.06

enum { COUNTED_FIGURES = 4 }; // the three ratios, and the bonus

typedef struct {
    double seconds;
    bool can_load;
    bool stuck; // the next floor would not load
    Path newest_save;
    Name title; // of the level
} Ending;

static bool go_on(App *app)
{
    Error error;
    bool done = continue_game(app, &error);
    if (!done)
        app_report(app, error.text);
    return done;
}

static void list_death(App *app, void *state, Menu *menu)
{
    const Ending *ending = state;
    const Game *game = app->play.game;
    const Inventory *inventory = &game->world->player.inventory;
    bool over = game->state == GAME_OVER;
    menu_title(menu, "%s", over ? "Game over" : "You died");
    menu->page.title_ink = INK_ALARM;
    menu->page.no_back = true;
    menu->page.banner_height = over ? 0 : ICON_SIDE;
    if (over)
        menu_figure(menu, "Score", false, "%d", inventory->score);
    else if (menu_button(menu, inventory->lives == 1 ? "Try again, with your last life"
                                                     : "Try the floor again"))
        go_on(app);
    if (ending->can_load && menu_button(menu, "Load the latest save"))
        load_game(app, ending->newest_save.text);
    if (over && menu_button(menu, "Accept your fate"))
        show_final_score(app);
    if (!over && menu_button(menu, "Quit to the title"))
        show_title(app);
}

static void draw_lives(App *app, void *state, const Menu *menu, Image target)
{
    (void)state;
    Rect room = menu->layout.banner;
    int lives = app->play.game->world->player.inventory.lives;
    int stride = min_int(room.height, room.width / MAX_LIVES);
    for (int i = 0; i < lives; i++)
        paint_image(target,
                    (Rect){room.x + (room.width - lives * stride) / 2 + i * stride, room.y,
                           room.height, room.height},
                    app->hud.icons[ICON_LIVES], UINT32_MAX);
}

// `counted` runs from 0 to COUNTED_FIGURES, as one figure after another rises to its value.
static int part_of(int value, double counted, int figure)
{
    return (int)(value * fmin(fmax(counted - figure, 0), 1));
}

static int count_in(Tally tally, int figure)
{
    return (const int[]){tally.kills, tally.secrets, tally.treasure}[figure];
}

// With a world, its counts go beside them.
static void list_ratios(Menu *menu, Ratios ratios, unsigned lacks, const World *world,
                        double counted)
{
    static const char *const labels[] = {"Kills", "Secrets", "Treasure"};
    const int percents[] = {ratios.kills, ratios.secrets, ratios.treasure};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        int shown = part_of(percents[i], counted, i);
        if (lacks >> i & 1)
            menu_figure(menu, labels[i], false, "none here");
        else if (world)
            menu_figure(menu, labels[i], shown >= 100, "%d of %d\t%d%%",
                        part_of(count_in(world->found, i), counted, i), count_in(world->total, i),
                        shown);
        else
            menu_figure(menu, labels[i], shown >= 100, "%d%%", shown);
    }
}

static int floors_finished(const Game *game)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(game->results); i++)
        count += game->results[i].tics > 0;
    return count;
}

static void end_game(App *app, int level_number, int difficulty)
{
    (void)level_number, (void)difficulty;
    show_final_score(app);
}

static void list_victory(App *app, void *state, Menu *menu)
{
    (void)state;
    const Game *game = app->play.game;
    Summary summary = game_summary(game);
    menu_title(menu, "Victory");
    menu->page.no_back = menu->page.centred = true;
    const Pack *pack = game_pack_file(game);
    int episode = pack ? episode_of_level(pack, game->level_number) : 0;
    if (pack && pack->episode_count > 1)
        menu->page.words = pack_episode(pack, episode)->name.text;
    menu_figure(menu, "Time in all", false, "%s", clock_text(game->run_tics).text);
    if (summary.levels && floors_finished(game) > 1) // or they would repeat the tally
        list_ratios(menu, summary.ratios, summary.lacks, NULL, COUNTED_FIGURES);
    menu_figure(menu, "Deaths", game->deaths == 0, "%d", game->deaths);
    menu_figure(menu, "Score", true, "%d", game->world->player.inventory.score);
    if (menu_button(menu, "The end"))
        show_story(app, (Story){.credits = pack && episode == pack->episode_count,
                                .last_label = "The end",
                                .then = end_game});
}

// The tally is the top screen again by now.
static void leave_level(App *app, int level_number, int difficulty)
{
    (void)level_number, (void)difficulty;
    static const ScreenKind victory = {.menu = list_victory};
    if (app->play.game->state == GAME_WON)
        screen_push(app, &victory);
    else if (!go_on(app))
        ((Ending *)screen_below(app)->state)->stuck = true;
}

static void tell_what_follows(App *app)
{
    const Game *game = app->play.game;
    const Pack *pack = app->play.run.timed ? NULL : game_pack_file(game);
    Story story = {.last_label = "Onward", .then = leave_level};
    if (pack) {
        story.after_level = game->level_number;
        story.before_level = game_next_level(game);
        story.ending_of_episode =
            story.before_level ? 0 : episode_of_level(pack, game->level_number);
    }
    show_story(app, story);
}

// A runner has no use for the par and the score.
static void list_split(const App *app, Menu *menu, double counted)
{
    const Game *game = app->play.game;
    const Attempt *attempt = app->play.run.attempt;
    const Scorecard *card = &attempt->card;
    const Leg *leg = scorecard_leg(card);
    const Best *best = &attempt->before.bests[app_setting(app, SETTING_COMPARE_WITH)];
    int32_t own = leg->end_tics - leg->start_tics;
    int32_t segment = best_segment_tics(best, (LevelExit){leg->level_number, leg->exit});
    int at = best_split_index(best, card, card->leg_count - 1);
    menu->page.width = 440;
    menu_figure(menu, "This floor", own < segment && !game->aids, "%s\t%s",
                segment ? clock_difference_text(own, segment).text : "", clock_text(own).text);
    menu_figure(menu, "Split", false, "%s\t%s",
                at < 0 ? "" : clock_difference_text(leg->end_tics, best->splits[at].tics).text,
                clock_text(leg->end_tics).text);
    list_ratios(menu, game->results[game->level_number].ratios, tally_lacks(game->world),
                game->world, counted);
    run_report_list_misses(menu, card);
    run_report_list_setup(menu, game);
    const RealTime *real = &app->play.run.clock.real;
    if (real->pauses > 0)
        menu_figure(menu, "So far", false, "%s", pauses_text(real->pauses, real->paused_ms).text);
    run_report_list_aids(menu, game);
}

static void list_score(const Game *game, Menu *menu, double counted)
{
    const LevelResult *result = &game->results[game->level_number];
    int bonus = part_of(result->bonus, counted, COUNTED_FIGURES - 1);
    menu->page.width = 340;
    menu_figure(menu, "Time", result->seconds < result->par_seconds, "%s",
                clock_text(result->tics).text);
    if (result->par_seconds)
        menu_figure(menu, "Par", false, "%s", minutes_text(result->par_seconds).text);
    list_ratios(menu, result->ratios, tally_lacks(game->world), game->world, counted);
    if (tally_pays_bonus(game->world))
        menu_figure(menu, "Bonus", false, "%d", bonus);
    menu_figure(menu, "Score", counted >= COUNTED_FIGURES, "%d",
                game->world->player.inventory.score - result->bonus + bonus);
}

static void list_tally(App *app, void *state, Menu *menu)
{
    Ending *ending = state;
    const Game *game = app->play.game;
    double counted = ending->seconds / SECONDS_A_FIGURE;
    menu_title(menu, "Floor %d cleared", game->level_number);
    ending->title = game_level_title(game);
    menu->page.words = ending->title.text;
    menu->page.no_back = menu->page.centred = true;
    if (app->play.run.timed && app->play.run.attempt)
        list_split(app, menu, counted);
    else
        list_score(game, menu, counted);
    bool onward = menu_button(menu, "Onward");
    if (ending->stuck && menu_button(menu, "Quit to the title"))
        show_title(app);
    if (!onward)
        return;
    if (counted < COUNTED_FIGURES)
        ending->seconds = COUNTED_FIGURES * SECONDS_A_FIGURE + DEAF_SECONDS;
    else
        tell_what_follows(app);
}

// Practice has no lives to lose, no score and no ending.
static void list_range(App *app, void *state, Menu *menu)
{
    (void)state;
    const Game *game = app->play.game;
    bool died = game->world->outcome == OUTCOME_DIED;
    menu_title(menu, "%s", died ? "You died" : "Practice is over");
    menu->page.title_ink = died ? INK_ALARM : 0;
    menu->page.no_back = true;
    menu_figure(menu, "Time on the range", false, "%s",
                minutes_text(game->run_tics / TICS_PER_SECOND).text);
    if (menu_button(menu, "Go round again"))
        show_range(app);
    if (menu_button(menu, "Back to the title"))
        show_title(app);
}

static bool wait_a_moment(App *app, void *state, double seconds)
{
    (void)app;
    Ending *ending = state;
    ending->seconds += seconds;
    return ending->seconds < DEAF_SECONDS;
}

static bool count_up(App *app, void *state, double seconds)
{
    Ending *ending = state;
    double before = ending->seconds;
    if (before >= COUNTED_FIGURES * SECONDS_A_FIGURE)
        return false;
    ending->seconds += seconds;
    const LevelResult *result = &app->play.game->results[app->play.game->level_number];
    const int values[] = {result->ratios.kills, result->ratios.secrets, result->ratios.treasure,
                          result->bonus};
    int figure = min_int((int)(before / SECONDS_A_FIGURE), COUNTED_FIGURES - 1);
    bool ends = (int)(ending->seconds / SECONDS_A_FIGURE) > figure;
    if (ends && figure == COUNTED_FIGURES - 1)
        audio_player_play(&app->audio, "tally-done");
    else if (ends && values[figure] >= 100)
        audio_player_play(&app->audio, "tally-perfect");
    else if (values[figure] && (int)(ending->seconds / TICK_SECONDS) > (int)(before / TICK_SECONDS))
        audio_player_play(&app->audio, "tally-tick");
    return true;
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (action == ACTION_QUICK_LOAD)
        quick_load_game(app);
    return action == ACTION_QUICK_LOAD ||
           (event->type == INPUT_PRESSED && ((Ending *)state)->seconds < DEAF_SECONDS);
}

void show_level_end(App *app)
{
    static const ScreenKind death = {sizeof(Ending), .event = handle_event, .update = wait_a_moment,
                                     .menu = list_death, .draw = draw_lives};
    static const ScreenKind tally = {sizeof(Ending), .event = handle_event, .update = count_up,
                                     .menu = list_tally};
    static const ScreenKind range = {sizeof(Ending), .event = handle_event, .update = wait_a_moment,
                                     .menu = list_range};
    if (app->play.maps.kind == MAPS_RANGE && !app->play.run.timed) {
        screen_push(app, &range);
        return;
    }
    bool died = app->play.game->world->outcome == OUTCOME_DIED;
    Screen *screen = screen_push(app, died ? &death : &tally);
    if (!died)
        audio_player_try_classic_music(&app->audio, "tally");
    if (!screen || !died)
        return;
    Ending *ending = screen->state;
    SaveInfo info;
    ending->can_load = saves_find_newest(&app->play, false, &ending->newest_save, &info);
}

// The tally of a finished level, and the victory that follows the last.
#include <math.h>

#include "core/text/text.h"
#include "screens/ending.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "screens/story.h"
#include "ui/occasion.h"
#include "ui/run_report.h"

#define SECONDS_A_FIGURE 0.45
#define TICK_SECONDS 0.06

enum { COUNTED_FIGURES = 4 }; // the three ratios, and the bonus

static const char *const ratio_labels[] = {"Kills", "Secrets", "Treasure"};

static double figures_counted(const Ending *ending)
{
    return (ending->seconds + ending->head_start) / SECONDS_A_FIGURE;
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

// For a runner, whose page has no room for medallions.
static void list_ratios(Menu *menu, Ratios ratios, const World *world, double counted)
{
    const int percents[] = {ratios.kills, ratios.secrets, ratios.treasure};
    for (int i = 0; i < COUNT_OF(ratio_labels); i++) {
        int shown = part_of(percents[i], counted, i);
        if (tally_lacks(world) >> i & 1)
            menu_figure(menu, ratio_labels[i], false, "none here");
        else
            menu_figure(menu, ratio_labels[i], shown >= 100, "%d of %d\t%d%%",
                        part_of(count_in(world->found, i), counted, i), count_in(world->total, i),
                        shown);
    }
}

// With a world, its counts go under them.
static void draw_ratios(const App *app, Ratios ratios, unsigned lacks, const World *world,
                        double counted, Image target)
{
    static const unsigned bests[] = {BEST_KILLS, BEST_SECRETS, 0};
    const MenuLayout *layout = &screen_top(app)->menu.layout;
    const int percents[] = {ratios.kills, ratios.secrets, ratios.treasure};
    Medallion medallions[COUNT_OF(ratio_labels)] = {0};
    for (int i = 0; i < COUNT_OF(medallions); i++) {
        Medallion *medallion = &medallions[i];
        medallion->label = ratio_labels[i];
        medallion->percent = lacks >> i & 1 ? -1 : part_of(percents[i], counted, i);
        if (!world)
            continue;
        medallion->is_best = app->play.new_bests & bests[i] && counted >= i + 1;
        text_format(medallion->count, sizeof medallion->count, "%d of %d",
                    part_of(count_in(world->found, i), counted, i), count_in(world->total, i));
    }
    if (layout->banner.height)
        occasion_draw_medallions(medallions, COUNT_OF(medallions), &app->hud.font, layout->scale,
                                 layout->banner, target);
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
    menu->page.dress = DRESS_VICTORY;
    menu->page.width = 340;
    menu->page.no_back = menu->page.centred = true;
    const Pack *pack = game_pack_file(game);
    int episode = pack ? episode_of_level(pack, game->level_number) : 0;
    if (pack && pack->file.text[0])
        menu->page.words = pack_episode(pack, episode)->name.text;
    menu_figure(menu, "Time in all", false, "%s", clock_text(game->run_tics).text);
    if (summary.levels && game_levels_finished(game) > 1) // or they would repeat the tally
        menu->page.banner_height = MEDALLIONS_HEIGHT - (summary.lacks ? 0 : LINE_HEIGHT);
    menu_figure(menu, "Difficulty", false, "%s", difficulty_labels[game_easiest_difficulty(game)]);
    menu_figure(menu, "Deaths", game->deaths == 0, "%d", game->deaths);
    menu_figure(menu, "Score", true, "%d", game->world->player.inventory.score);
    bool is_last = !pack || episode >= pack->episode_count;
    if (menu_button(menu, is_last ? "The end" : "Onward"))
        show_story(app,
                   (Story){.credits = pack && is_last, .last_label = "The end", .then = end_game});
}

// The level is left behind for the pack's own picture.
static void draw_behind_victory(App *app, void *state, Image target)
{
    paint_backdrop(target, app_title_picture(app));
    ending_draw_behind(app, state, target);
}

static void draw_victory(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    Summary summary = game_summary(app->play.game);
    draw_ratios(app, summary.ratios, summary.lacks, NULL, figures_counted(state), target);
}

// The tally is the top screen again by now.
static void leave_level(App *app, int level_number, int difficulty)
{
    (void)level_number, (void)difficulty;
    static const ScreenKind victory = {sizeof(Ending), .update = ending_pass_time,
                                       .menu = list_victory, .behind = draw_behind_victory,
                                       .draw = draw_victory};
    if (app->play.game->state == GAME_WON)
        screen_push(app, &victory);
    else if (!ending_go_on(app) && app->play.game)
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
    list_ratios(menu, game->results[game->level_number].ratios, game->world, counted);
    run_report_list_misses(menu, card);
    run_report_list_setup(menu, game);
    const RealTime *real = &app->play.run.clock.real;
    if (real->pauses > 0)
        menu_figure(menu, "So far", false, "%s", pauses_text(real->pauses, real->paused_ms).text);
    run_report_list_aids(menu, game);
}

static void list_score(const Play *play, Menu *menu, double counted)
{
    const Game *game = play->game;
    bool is_best = play->new_bests & BEST_TIME;
    const LevelResult *result = &game->results[game->level_number];
    int bonus = part_of(result->bonus, counted, COUNTED_FIGURES - 1);
    menu->page.width = 340;
    menu->page.banner_height = MEDALLIONS_HEIGHT;
    menu_figure(menu, is_best ? "Time: a new best" : "Time",
                is_best || result->seconds < result->par_seconds, "%s",
                clock_text(result->tics).text);
    if (result->par_seconds)
        menu_figure(menu, "Par", false, "%s", minutes_text(result->par_seconds).text);
    if (tally_pays_bonus(game->world))
        menu_figure(menu, "Bonus", false, "%d", bonus);
    menu_figure(menu, "Score", counted >= COUNTED_FIGURES, "%d",
                game->world->player.inventory.score - result->bonus + bonus);
}

static void list_tally(App *app, void *state, Menu *menu)
{
    Ending *ending = state;
    const Game *game = app->play.game;
    double counted = figures_counted(ending);
    menu_title(menu, "Floor %d cleared", game->level_number);
    menu->page.dress = DRESS_TALLY;
    menu->page.words = ending->words.text;
    menu->page.no_back = menu->page.centred = true;
    if (app->play.run.timed && app->play.run.attempt)
        list_split(app, menu, counted);
    else
        list_score(&app->play, menu, counted);
    bool onward = menu_button(menu, "Onward");
    if (ending->stuck && menu_button(menu, "Quit to the title"))
        quit_to_title(app);
    if (!onward)
        return;
    if (counted < COUNTED_FIGURES)
        ending->head_start = COUNTED_FIGURES * SECONDS_A_FIGURE;
    else
        tell_what_follows(app);
}

static bool count_up(App *app, void *state, double seconds)
{
    Ending *ending = state;
    double before = ending->seconds;
    bool moves = ending_pass_time(app, state, seconds);
    if (before + ending->head_start >= COUNTED_FIGURES * SECONDS_A_FIGURE)
        return moves;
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

static void draw_tally(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    const Game *game = app->play.game;
    draw_ratios(app, game->results[game->level_number].ratios, tally_lacks(game->world),
                game->world, figures_counted(state), target);
}

void show_tally(App *app)
{
    static const ScreenKind kind = {
        sizeof(Ending),     .event = ending_handle_event, .update = count_up,
        .menu = list_tally, .behind = ending_draw_behind, .draw = draw_tally};
    Ending *ending = ending_push(app, &kind);
    if (ending) // a runner waits for no counting
        ending->head_start = app->play.run.timed ? COUNTED_FIGURES * SECONDS_A_FIGURE : 0;
    audio_player_try_classic_music(&app->audio, "tally");
}

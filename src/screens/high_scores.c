// The high scores of the maps in use, and the end of a game that may join them.
#include <stdio.h>
#include <string.h>

#include "core/text/text.h"
#include "play/final_score.h"
#include "screens/screens.h"

typedef struct {
    Scores scores;
    ScoreTable table;
    int episode; // 0 if the maps in use are not the table's
    Score entry; // of the game just ended
    int entry_place;
    int next_episode; // to offer, if there is such a one, after a victory; else 0
} ScorePage;

// With no score, the place is shown as empty.
static void list_place(Menu *menu, const Score *score, int new_place)
{
    int place = menu->page.figure_count + 1;
    char label[MENU_TEXT_SIZE];
    char reached[24] = "Victory";
    text_format(label, sizeof label, "%s%d   %s", place < 10 ? "  " : "", place,
                score ? score->player.text : "");
    if (score && !score->won)
        snprintf(reached, sizeof reached, "Floor %d", score->level_number);
    if (score)
        menu_figure(menu, label, place == new_place, "%s\t%s\t%d",
                    difficulty_labels[score->difficulty], reached, score->points);
    else
        menu_figure(menu, label, false, "-");
}

static void list(App *app, void *state, Menu *menu)
{
    ScorePage *page = state;
    const Pack *pack = level_set_pack(app->play.maps.set);
    menu_title(menu, "High scores");
    menu->page.width = 500;
    for (int i = 0; i < page->scores.count; i++)
        if (score_table_claims(&page->table, &page->scores.list[i]) &&
            menu->page.figure_count < SCORES_PER_SET)
            list_place(menu, &page->scores.list[i], page->entry_place);
    while (menu->page.figure_count < SCORES_PER_SET)
        list_place(menu, NULL, 0);
    if (pack->episode_count < 2 || !page->episode || page->episode > pack->episode_count)
        return;
    const Episode *next = page->next_episode && page->next_episode <= pack->episode_count
                              ? pack_episode(pack, page->next_episode)
                              : NULL;
    if (next && menu_entry(menu, "Play the next episode", next->name.text))
        show_difficulties(app, next->first, page->next_episode);
    int chosen = 1 + menu_choice(menu, "Scores of", pack_episode(pack, page->episode)->name.text,
                                 page->episode - 1, pack->episode_count - 1);
    if (chosen != page->episode) {
        page->table = score_table_of(&page->table.maps, pack, chosen);
        page->episode = chosen;
        page->entry_place = 0;
    }
}

static ScorePage *push_page(App *app)
{
    static const ScreenKind kind = {sizeof(ScorePage), .menu = list};
    Screen *screen = screen_push(app, &kind);
    if (!screen)
        return NULL;
    ScorePage *page = screen->state;
    Error error;
    page->episode = 1;
    page->table = score_table_of(&app->play.maps.identity, level_set_pack(app->play.maps.set), 1);
    if (!scores_read(&page->scores, app_home_path(app, SCORES_FILE).text, &error))
        app_report(app, error.text);
    return page;
}

void show_scores(App *app)
{
    push_page(app);
}

static void sign(App *app, const char *name)
{
    ScorePage *page = screen_below(app)->state;
    Error error;
    if (!scores_sign(&page->scores, &page->entry, name_of(name),
                     app_home_path(app, SCORES_FILE).text, &error))
        app_report(app, error.text);
}

static const char *likeliest_name(const App *app, const Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        if (strcmp(scores->list[i].player.text, NAMELESS) != 0)
            return scores->list[i].player.text;
    return app->settings.runner.text[0] ? app->settings.runner.text : NAMELESS;
}

void show_final_score(App *app)
{
    FinalScore final = final_score_of(&app->play);
    final_score_enter(&final, &app->play);
    show_title(app);
    app_play_title_music(app);
    ScorePage *page = push_page(app);
    if (!page)
        return;
    page->entry = final.score;
    page->entry_place = final.place;
    page->episode = final.episode;
    page->table = final.table;
    if (final.episode && final.score.won)
        page->next_episode = final.episode + 1;
    if (final.place)
        show_naming(app, (Question){"A high score", "Sign", .accept = sign},
                    likeliest_name(app, &page->scores));
}

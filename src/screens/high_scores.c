// The high scores of the maps in use, and the end of a game that may join them.
#include <stdio.h>

#include "core/text/text.h"
#include "screens/screens.h"
#include "store/scores.h"

#define SCORES_FILE "high-scores.ikscore"

typedef struct {
    Scores scores;
    ScoreTable table;
    int episode;   // 0 if the maps in use are not the table's
    bool readable; // a file that is not is never written over
    Score entry;   // of the game just ended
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
    page->readable = scores_read(&page->scores, app_home_path(app, SCORES_FILE).text, &error);
    page->episode = 1;
    page->table = score_table_of(&app->play.maps.identity, level_set_pack(app->play.maps.set), 1);
    if (!page->readable)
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
    page->entry.player = name_of(name);
    if (!scores_enter(&page->scores, &page->entry_place, &page->table, &page->entry,
                      app_home_path(app, SCORES_FILE).text, &error))
        app_report(app, error.text);
}

void show_final_score(App *app)
{
    const Game *game = app->play.game;
    bool fair = !(game->aids & ~(uint32_t)ORDINARY_AIDS) && !game->levels->modifiers.text[0];
    Score entry = {.maps = game->levels->origin,
                   .points = game->world->player.inventory.score,
                   .difficulty = game_easiest_difficulty(game),
                   .level_number = game->level_number,
                   .won = game->state == GAME_WON};
    const Pack *pack = game_pack_file(game);
    show_title(app);
    app_play_title_music(app);
    ScorePage *page = push_page(app);
    if (!page)
        return;
    page->entry = entry;
    Identity maps = identity_of(app->home.text, &entry.maps);
    page->episode = pack ? episode_of_level(pack, entry.level_number) : 0;
    page->table = score_table_of(&maps, pack, page->episode);
    if (pack && entry.won)
        page->next_episode = page->episode + 1;
    if (fair && page->readable && scores_place(&page->scores, &page->table, entry.points))
        show_naming(app, (Question){"A high score", "Sign", .accept = sign},
                    page->scores.count ? page->scores.list[0].player.text : "Nameless");
}

// "You win!", and then the pages of the episode's own text.
#include "screens/classic/scenes.h"
#include "screens/story.h"
#include "shell/menu_input.h"
#include "ui/classic/article.h"
#include "ui/classic/pages.h"

typedef struct {
    Beat beat;
    Bytes text;
    int page;      // of the text, from 1; 0 is the summary
    MenuMove move; // that the last key would be in a menu
} EndingScreen;

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (event->type == INPUT_PRESSED)
        ((EndingScreen *)state)->move = menu_move_of(event->input);
    return beat_handle_event(app, state, event, action);
}

static void end_game(App *app, int level_number, int difficulty)
{
    (void)level_number, (void)difficulty;
    show_final_score(app);
}

// A fan's set may have one. A victory had no tally, so the level's own page is still untold.
static void tell_own_ending(App *app)
{
    const Game *game = app->play.game;
    const Pack *pack = level_set_pack(app->play.maps.set);
    int episode = episode_of_level(pack, game->level_number);
    show_story(app, (Story){.after_level =
                                game->world->outcome == OUTCOME_VICTORY ? game->level_number : 0,
                            .ending_of_episode = episode,
                            .credits = episode == pack->episode_count,
                            .last_label = "The end",
                            .then = end_game});
}

static bool update(App *app, void *state, double seconds)
{
    EndingScreen *ending = state;
    if (!beat_pass(&ending->beat, seconds))
        return true;
    bool turns_back =
        ending->move == MOVE_LEFT || ending->move == MOVE_UP || ending->move == MOVE_PAGE_UP;
    bool leaves = ending->page > 0 && ending->move == MOVE_BACK;
    if (ending->page == 0)
        ending->beat.tics = 0;
    ending->page = ending->page > 0 && turns_back ? max_int(ending->page - 1, 1) : ending->page + 1;
    if (leaves || ending->page > article_page_count(ending->text))
        tell_own_ending(app);
    return true;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    const EndingScreen *ending = state;
    const Game *game = app->play.game;
    Canvas canvas = {.screens = app->hud.screens};
    if (ending->page == 0) {
        Summary summary = game_summary(game);
        page_draw_victory(&canvas, &summary);
        hud_draw_page(&app->hud, &canvas, game->world, game->world->player.inventory.score, target);
    } else {
        article_draw(&canvas, ending->text, ending->page - 1);
        paint_backdrop(target, (Image){0});
        canvas_show(&canvas, 0, CLASSIC_HEIGHT, canvas.screens->palette,
                    classic_screen_rect(app, target), target);
    }
    beat_fade_in(&ending->beat, target);
}

// Borrowed art tells another game's story, and an exit is not the deed that the text tells of.
static Bytes text_of(const App *app)
{
    const Game *game = app->play.game;
    const ClassicSet *set = level_set_classic(app->play.maps.set);
    int episode = set ? classic_set_level(set, game->level_number).episode : 0;
    if (app->launch.art || game->world->outcome != OUTCOME_VICTORY || episode < 1 ||
        episode > CLASSIC_ENDINGS)
        return (Bytes){0};
    return buffer_bytes(&app->hud.screens->endings[episode - 1]);
}

void show_classic_ending(App *app)
{
    static const ScreenKind kind = {sizeof(EndingScreen), .is_scene = true, .event = handle_event,
                                    .update = update, .draw = draw};
    Screen *screen = screen_push(app, &kind);
    if (screen)
        ((EndingScreen *)screen->state)->text = text_of(app);
    audio_player_try_classic_music(&app->audio, "victory");
}

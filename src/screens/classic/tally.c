// The 1992 tally. One key ends the counting, and another goes on.
#include "screens/classic/scenes.h"
#include "screens/games.h"
#include "screens/story.h"
#include "ui/classic/pages.h"

enum { COUNT_BEGINS_TIC = 30 }; // once the page is up

typedef struct {
    Beat beat;
    int tics_counted;
} TallyScreen;

static const LevelResult *result_of(const App *app)
{
    return &app->play.game->results[app->play.game->level_number];
}

static bool is_secret_floor(const App *app)
{
    const ClassicSet *set = level_set_classic(app->play.maps.set);
    return set && !classic_set_level(set, app->play.game->level_number).has_boss;
}

static void leave_level(App *app, int level_number, int difficulty)
{
    (void)level_number, (void)difficulty;
    Error error;
    if (app->play.game->state == GAME_WON) {
        show_classic_ending(app);
    } else if (!continue_game(app, &error)) {
        app_report(app, error.text);
        if (app->play.game)
            show_level_end(app); // which has a way out
    }
}

// A fan's set may have a story of its own.
static void go_on(App *app)
{
    const Game *game = app->play.game;
    show_story(app, (Story){.after_level = game->level_number,
                            .before_level = game_next_level(game),
                            .last_label = "Onward",
                            .then = leave_level});
}

static bool update(App *app, void *state, double seconds)
{
    TallyScreen *tally = state;
    bool skips = beat_pass(&tally->beat, seconds);
    if (skips && tally_count(result_of(app), tally->tics_counted).is_done) {
        go_on(app);
    } else if (skips) {
        tally->tics_counted = TALLY_END_TICS;
        audio_player_play(&app->audio, "tally-done");
    }
    while (!skips && tally->tics_counted <
                         min_int((int)tally->beat.tics - COUNT_BEGINS_TIC, TALLY_END_TICS)) {
        const char *sound = tally_count(result_of(app), ++tally->tics_counted).sound;
        if (sound)
            audio_player_play(&app->audio, sound);
    }
    return true;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    const TallyScreen *tally = state;
    const Game *game = app->play.game;
    TallyPage page = {result_of(app), app->hud.floor, is_secret_floor(app),
                      tally_count(result_of(app), tally->tics_counted), (int)tally->beat.tics};
    int score = game->world->player.inventory.score - (page.count.is_done ? 0 : page.result->bonus);
    Canvas canvas = {.screens = app->hud.screens};
    page_draw_tally(&canvas, &page);
    hud_draw_page(&app->hud, &canvas, game->world, score, target);
    beat_fade_in(&tally->beat, target);
}

void show_classic_tally(App *app)
{
    static const ScreenKind kind = {sizeof(TallyScreen), .is_scene = true,
                                    .event = beat_handle_event, .update = update, .draw = draw};
    screen_push(app, &kind);
    audio_player_try_classic_music(&app->audio, "tally");
}

#include "screens/ending.h"

#include "core/text/text.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "ui/occasion.h"

#define MOVING_SECONDS 20.0 // after which the page stands still, and costs nothing

static Name cause_of_death(const App *app)
{
    Name words = {""};
    if (app->hud.killer.words[0])
        text_format(words.text, sizeof words.text, "Killed by %s", app->hud.killer.words);
    return words;
}

Ending *ending_push(App *app, const ScreenKind *kind)
{
    const Game *game = app->play.game;
    Screen *screen = screen_push(app, kind);
    if (!screen)
        return NULL;
    Ending *ending = screen->state;
    ending->words =
        game->world->outcome == OUTCOME_DIED ? cause_of_death(app) : game_level_title(game);
    return ending;
}

bool ending_handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    if (action == ACTION_QUICK_LOAD)
        quick_load_game(app);
    return action == ACTION_QUICK_LOAD ||
           (event->type == INPUT_PRESSED && ((Ending *)state)->seconds < DEAF_SECONDS);
}

bool ending_pass_time(App *app, void *state, double seconds)
{
    (void)app;
    Ending *ending = state;
    bool moves = ending->seconds < MOVING_SECONDS;
    ending->seconds += moves ? seconds : 0;
    return moves;
}

void ending_draw_behind(App *app, void *state, Image target)
{
    occasion_draw_behind(screen_top(app)->menu.page.dress, ((Ending *)state)->seconds, target);
}

bool ending_go_on(App *app)
{
    Error error;
    bool done = continue_game(app, &error);
    if (!done)
        app_report(app, error.text);
    return done;
}

void show_level_end(App *app)
{
    if (maps_are_training(&app->play.maps) && !app->play.run.timed)
        show_training_end(app);
    else if (app->play.game->world->outcome == OUTCOME_DIED)
        show_death(app);
    else
        show_tally(app);
}

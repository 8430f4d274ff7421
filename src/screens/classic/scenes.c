#include "screens/classic/scenes.h"

#include "screens/games.h"
#include "view/finale.h"

enum { DEAF_TICS = 20, FADE_TICS = 30 };

bool classic_scenes_apply(const App *app)
{
    return app->hud.screens && !app->play.run.timed && app->play.maps.kind == MAPS_CUSTOM;
}

bool classic_finale_is_due(const App *app)
{
    return classic_scenes_apply(app) && app->play.game->state == GAME_WON &&
           finale_kind(app->play.game->world) != FINALE_NONE;
}

bool show_classic_end(App *app)
{
    const Game *game = app->play.game;
    Outcome outcome = (Outcome)game->world->outcome;
    if (!classic_scenes_apply(app) || outcome > OUTCOME_VICTORY)
        return false;
    if (outcome == OUTCOME_DIED)
        show_classic_death(app);
    else if (outcome == OUTCOME_VICTORY && game->state == GAME_WON)
        show_classic_finale(app);
    else
        show_classic_tally(app);
    return true;
}

bool beat_handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    Beat *beat = state;
    if (action == ACTION_QUICK_LOAD)
        quick_load_game(app);
    else if (event->type == INPUT_PRESSED && action != ACTION_SCREENSHOT && !event->momentary)
        beat->was_skipped |= beat->tics >= DEAF_TICS;
    return action == ACTION_QUICK_LOAD;
}

bool beat_pass(Beat *beat, double seconds)
{
    bool was_skipped = beat->was_skipped;
    beat->was_skipped = false;
    beat->tics += seconds * TICS_PER_SECOND;
    return was_skipped;
}

void beat_fade_in(const Beat *beat, Image target)
{
    if (beat->tics < FADE_TICS)
        paint_rect(target, rect_of_image(target),
                   with_alpha(0, (int)(255 * (1 - beat->tics / FADE_TICS))));
}

Rect classic_screen_rect(const App *app, Image target)
{
    return canvas_fit(rect_of_image(target), app->hud.options.tall_art);
}

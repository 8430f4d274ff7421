#include "screens/classic/arrival.h"

#include "screens/classic/scenes.h"
#include "ui/classic/pages.h"

enum { LOADING_TICS = 70, FILLING_TICS = 50 };

void arrival_begin(Arrival *arrival, const App *app)
{
    LevelStart start = app->play.start;
    bool from_a_screen = screen_top(app) != NULL; // and not straight from the command line
    if (!classic_scenes_apply(app))
        return;
    if (start == START_AFTER_DEATH)
        arrival->kind = ARRIVAL_FIZZLE;
    else if (from_a_screen && (start == START_NEW_GAME || start == START_NEXT_LEVEL))
        arrival->kind = ARRIVAL_LOADING;
}

void arrival_skip(Arrival *arrival)
{
    arrival->kind = ARRIVAL_OVER;
}

bool arrival_holds_play(Arrival *arrival, double seconds)
{
    arrival->tics += seconds * TICS_PER_SECOND;
    if (arrival->kind == ARRIVAL_FIZZLE)
        fizzle_advance(&arrival->fizzle, arrival->tics * FIZZLE_FAST);
    if (arrival->tics >= LOADING_TICS || fizzle_is_done(&arrival->fizzle))
        arrival_skip(arrival);
    return arrival->kind != ARRIVAL_OVER;
}

bool arrival_draw(const Arrival *arrival, App *app, Image target)
{
    const Hud *hud = &app->hud;
    const World *world = app->play.game->world;
    if (arrival->kind == ARRIVAL_FIZZLE) {
        fizzle_paint(&arrival->fizzle, true, canvas_colour(hud->screens, DEATH_COLOUR),
                     classic_screen_rect(app, target), hud_view(hud, target));
        hud_draw_surround(hud, world, target);
    } else if (arrival->kind == ARRIVAL_LOADING) {
        Canvas page = {.screens = hud->screens};
        page_draw_loading(&page, (int)(100 * arrival->tics / FILLING_TICS));
        hud_draw_page(hud, &page, world, world->player.inventory.score, target);
    }
    return arrival->kind != ARRIVAL_OVER;
}

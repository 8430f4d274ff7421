// The view fizzles to red, and stays so behind the page that asks what to do next.
#include "screens/classic/scenes.h"
#include "screens/play_screen.h"
#include "ui/classic/fizzle.h"

typedef struct {
    Beat beat;
    Fizzle fizzle;
} Death;

static bool update(App *app, void *state, double seconds)
{
    Death *death = state;
    bool skips = beat_pass(&death->beat, seconds);
    fizzle_advance(&death->fizzle, skips ? FIZZLE_STEPS : death->beat.tics * FIZZLE_SLOW);
    if (fizzle_is_done(&death->fizzle))
        show_level_end(app);
    return true;
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    Image view = hud_view(&app->hud, target);
    play_screen_draw_view(app, view);
    fizzle_paint(&((Death *)state)->fizzle, false, canvas_colour(app->hud.screens, DEATH_COLOUR),
                 classic_screen_rect(app, target), view);
    hud_draw_surround(&app->hud, app->play.game->world, target);
}

void show_classic_death(App *app)
{
    static const ScreenKind kind = {sizeof(Death),          .is_scene = true,
                                    .captures_mouse = true, .event = beat_handle_event,
                                    .update = update,       .draw = draw};
    screen_push(app, &kind);
}

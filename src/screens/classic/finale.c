// The victory run, or the boss's death again. view/finale.h has the camera and the figures.
#include "view/finale.h"

#include "screens/classic/scenes.h"
#include "screens/play_screen.h"
#include "ui/classic/fizzle.h"
#include "ui/classic/pages.h"

enum { CORPSE_TICS = 100, ENCORE_TICS = 300 };

typedef enum { PART_LEAVING, PART_ENCORE, PART_SCENE } Part; // the run has only the last

typedef struct {
    Beat beat; // of the part
    Part part;
    int tics_played;
    Finale finale;
    Fizzle fizzle;
} FinaleScreen;

static void begin_part(FinaleScreen *screen, Part part)
{
    screen->part = part;
    screen->beat = (Beat){0};
    screen->tics_played = 0;
    screen->fizzle = (Fizzle){0};
}

// The world stands still, but its flashes must fade and its sounds end.
static void play_tic(App *app, FinaleScreen *screen)
{
    Events events;
    events.count = 0;
    view_step(app->view, app->play.game->world, &events);
    if (screen->part == PART_SCENE)
        events.count = finale_event(&screen->finale, screen->tics_played, &events.list[0]);
    audio_player_step(&app->audio, app->play.game->world, &events);
    screen->tics_played++;
}

static bool update(App *app, void *state, double seconds)
{
    FinaleScreen *screen = state;
    bool skips = beat_pass(&screen->beat, seconds);
    double tics = screen->beat.tics;
    while (screen->tics_played < tics)
        play_tic(app, screen);
    if (screen->part == PART_LEAVING) {
        fizzle_advance(&screen->fizzle, (tics - CORPSE_TICS) * FIZZLE_SLOW);
        if (skips || fizzle_is_done(&screen->fizzle))
            begin_part(screen, PART_ENCORE);
    } else if (screen->part == PART_ENCORE) {
        if (skips || tics >= ENCORE_TICS)
            begin_part(screen, PART_SCENE);
    } else {
        fizzle_advance(&screen->fizzle, tics * FIZZLE_FAST);
        if (skips || tics >= screen->finale.tics)
            show_classic_ending(app);
    }
    return true;
}

static void draw_scene(App *app, FinaleScreen *screen, Image view)
{
    Cutaway cutaway = finale_pose(&screen->finale, (float)screen->beat.tics);
    ViewOptions options = app_view_options(app);
    options.above_bar = hud_has_bar(&app->hud);
    options.cutaway = &cutaway;
    if (!view_draw(app->view, app->renderer, screen->finale.world, options, view))
        paint_backdrop(view, (Image){0});
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    FinaleScreen *screen = state;
    const Hud *hud = &app->hud;
    const World *world = app->play.game->world;
    if (screen->part == PART_ENCORE) {
        Canvas page = {.screens = hud->screens};
        page_draw_encore(&page);
        hud_draw_page(hud, &page, world, world->player.inventory.score, target);
        return;
    }
    if (screen->part == PART_SCENE)
        draw_scene(app, screen, hud_view(hud, target));
    else
        play_screen_draw_view(app, hud_view(hud, target));
    hud_draw_surround(hud, world, target);
    if (screen->finale.kind == FINALE_REPLAY)
        fizzle_paint(&screen->fizzle, screen->part == PART_SCENE,
                     canvas_colour(hud->screens, CLASSIC_SURROUND),
                     classic_screen_rect(app, target),
                     hud_has_bar(hud) ? image_part(target, hud_layout(hud, target).above) : target);
}

static void close_finale(App *app, void *state)
{
    (void)app;
    finale_free(&((FinaleScreen *)state)->finale);
}

void show_classic_finale(App *app)
{
    static const ScreenKind kind = {
        sizeof(FinaleScreen), .is_scene = true, .captures_mouse = true, .event = beat_handle_event,
        .update = update,     .draw = draw,     .close = close_finale};
    Finale finale;
    Screen *screen = NULL;
    if (finale_create(&finale, app->play.game->world, app->assets, view_last_blow(app->view)))
        screen = screen_push(app, &kind);
    if (!screen) {
        finale_free(&finale);
        show_classic_ending(app);
        return;
    }
    FinaleScreen *scene = screen->state;
    scene->finale = finale;
    scene->part = finale.kind == FINALE_RUN ? PART_SCENE : PART_LEAVING;
}

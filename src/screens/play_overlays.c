#include "screens/play_overlays.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "ui/automap.h"
#include "ui/notice.h"
#include "ui/placard.h"
#include "ui/practice_overlay.h"
#include "ui/splits.h"

enum { OVERLAY_TOP = 44, OVERLAY_TOP_UNDER_MAP = 150 };
enum { NOTICE_TICS_PER_WARNING = 5 * TICS_PER_SECOND };
enum { MOST_NOTICES_SHOWN = 3 }; // more would cover the view

static const Point *ghost_position(const App *app)
{
    const GhostFigure *ghost = run_ghost(&app->play.run);
    return ghost ? &ghost->position : NULL;
}

bool play_overlays_have_map(const App *app)
{
    return app->map_is_open && app->play.game->state == GAME_PLAYING;
}

void play_overlays_draw_map(const App *app, Image target)
{
    if (!play_overlays_have_map(app))
        return;
    const Controls *controls = &app->controls;
    char hint[sizeof(InputName) * 4];
    snprintf(hint, sizeof hint, "%s and %s zoom, %s closes",
             controls_label(controls, ACTION_ZOOM_IN, app->pad_in_use).text,
             controls_label(controls, ACTION_ZOOM_OUT, app->pad_in_use).text,
             controls_label(controls, ACTION_MAP, app->pad_in_use).text);
    Level titled = app->play.game->level;
    titled.name = game_level_title(app->play.game);
    automap_draw_full(&app->hud, app->play.game->world, &titled, ghost_position(app), app->map_zoom,
                      hint, target);
}

// The clock and splits, if they are wanted. Returns how far to the right they reach, or 0.
static int draw_clock(const App *app, Image target)
{
    const Run *run = &app->play.run;
    const Attempt *attempt = run->attempt;
    if (!attempt || !(run->timed || app_setting(app, SETTING_CLOCK)))
        return 0;
    const Game *game = app->play.game;
    SplitsView view = {&attempt->card, game->run_tics,
                       .category = (Category)app_setting(app, SETTING_COMPARE_WITH)};
    const Loop *loop = &run->practice.loop;
    LapTimes laps = {max_int(game->run_tics - loop->from_tics, 0), loop->last_tics, loop->best_tics,
                     loop->laps};
    char speed[32] = "Stopped";
    if (run->practice.slowness != PRACTICE_STOPPED)
        snprintf(speed, sizeof speed, "Slowed to %d%%", practice_percents[run->practice.slowness]);
    if (run->timed) {
        view.laps = attempt->timeline.mark >= 0 ? &laps : NULL;
        view.speed = run->practice.slowness ? speed : NULL;
        view.aids = game->aids;
        view.pauses = run->clock.real.pauses;
        view.is_waiting = !run->clock.begun || run->practice.waits;
        view.best = &attempt->before.bests[view.category];
        view.attempts = attempt->before.attempts + 1;
        view.ghost_gap = run->race.ghost.has_gap ? &run->race.ghost.gap : NULL;
    }
    return splits_draw(&view, &app->hud, target);
}

static void draw_reload_banner(const Reload *reload, const Font *font, Image target)
{
    if (reload->banner.text[0])
        notice_draw_banner(reload->is_stale ? "Not reloaded: the last good map goes on"
                                            : "Reloaded, but:",
                           reload->banner.text, reload->is_stale, font, target);
}

// What the maps need that we lack, at the start of a game.
static void draw_notice_of_maps(const App *app, Image target)
{
    const Game *game = app->play.game;
    const LevelNotes *notice = level_set_notice(app->play.maps.set);
    int shown = min_int(notice->warning_count, MOST_NOTICES_SHOWN);
    if (game->run_tics >= shown * NOTICE_TICS_PER_WARNING || app->play.run.timed)
        return;
    Buffer text = {0};
    for (int i = 0; i < shown; i++) {
        const char *words = notice->warnings[i].text; // after a semicolon comes advice for mappers
        buffer_print(&text, "%s%c%.*s.", i ? " " : "", toupper((uint8_t)words[0]),
                     (int)strcspn(words + 1, ";"), words + 1);
    }
    if (shown < notice->warning_count)
        buffer_print(&text, " \"ironkeep check\" lists %d more.", notice->warning_count - shown);
    if (!text.failed)
        notice_draw_banner("About these maps", (char *)text.data, false, &app->hud.font, target);
    buffer_free(&text);
}

void play_overlays_draw(App *app, Image target)
{
    const Game *game = app->play.game;
    Hud *hud = &app->hud;
    bool full_map = play_overlays_have_map(app);
    bool corner_map = !full_map && app_setting(app, SETTING_CORNER_MAP);
    if (corner_map)
        automap_draw_corner(hud, game->world, &game->level, ghost_position(app), app->map_zoom,
                            target);
    hud->options.crosshair = full_map ? CROSSHAIR_NONE : app_crosshair(app);
    hud_draw(hud, game->world, target);
    int clock_edge = draw_clock(app, target);
    if (!full_map)
        placard_draw(&game->level, game->world, hud, clock_edge, target);
    if (app->play.run.practice.has_overlay) {
        Overlay overlay = overlay_of(game->world, app->play.run.practice.stride);
        int top = corner_map ? OVERLAY_TOP_UNDER_MAP : OVERLAY_TOP;
        overlay_draw(&overlay, &hud->font, top * hud_scale(hud, target) / ui_scale(target), target);
    }
    draw_notice_of_maps(app, target);
    draw_reload_banner(&app->play.reload, &hud->font, target);
}

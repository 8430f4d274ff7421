#include "screens/attract.h"

#include <math.h>

#include "platform/data_folder.h"
#include "screens/classic/title.h"
#include "store/demos.h"
#include "store/recorder.h"
#include "ui/hud_bar.h"
#include "ui/menu_paint.h"
#include "ui/widgets.h"

#define FADE_SECONDS 0.6
#define RUNS_FOLDER "assets/attract"

enum { CAPTION_SHADE = 340 };

void attract_stop(Attract *attract, double now)
{
    if (attract->playing)
        replay_viewer_close(&attract->viewer);
    *attract = (Attract){
        .idle_since = now, .shown = attract->shown, .has_no_demos = attract->has_no_demos};
}

static bool read_next_run(Buffer *out, Attract *attract, Error *error)
{
    Path folder = data_path(RUNS_FOLDER);
    Listing runs;
    if (!folder_list(&runs, folder.text, error))
        return false;
    bool done =
        runs.count > 0 &&
        file_read(out, path_join(folder.text, runs.names[attract->shown++ % runs.count]).text,
                  error);
    listing_free(&runs);
    return done;
}

// The viewer takes a set of its own.
static bool begin_demo(Attract *attract, const App *app)
{
    Error error;
    Demos demos = {0};
    Buffer file = {0};
    LevelSet *set = level_set_open(level_set_path(app->play.maps.set), &error);
    const ClassicFiles *files = set ? level_set_classic_files(set) : NULL;
    attract->playing =
        files && demos_read(&demos, files, &error) && demos.count > 0 &&
        recorder_play_inputs(&file, set, &demos.list[attract->shown++ % demos.count], &error);
    demos_free(&demos);
    if (!attract->playing)
        level_set_close(set);
    bool done = attract->playing &&
                replay_viewer_open_with_art(&attract->viewer, buffer_bytes(&file), set,
                                            app->launch.art, app_look(app), false, &error);
    buffer_free(&file);
    attract->has_no_demos = !done;
    return done;
}

// A run that is missing or damaged is no reason to trouble the player: the picture stays.
static bool begin_run(Attract *attract, const App *app)
{
    Buffer file;
    Error error;
    if (classic_title_applies(app))
        return begin_demo(attract, app);
    if (!read_next_run(&file, attract, &error))
        return false;
    attract->playing = true;
    bool done = replay_viewer_open(&attract->viewer, buffer_bytes(&file), NULL, app_look(app),
                                   false, &error);
    buffer_free(&file);
    return done;
}

static bool advance_run(Attract *attract, double seconds)
{
    attract->steps_owed +=
        seconds * TICS_PER_SECOND / attract->viewer.playback.game->setup.step_tics;
    while (attract->steps_owed >= 1) {
        Events events;
        Error error;
        attract->steps_owed--;
        if (!replay_viewer_step(&attract->viewer, &events, &error))
            return false;
    }
    return true;
}

bool attract_update(Attract *attract, App *app, bool focused, double now, double seconds)
{
    bool was_showing = attract->playing || attract->darkness > 0;
    if (!focused ||
        !(classic_title_applies(app) ? !attract->has_no_demos : app_uses_campaign(app))) {
        attract_stop(attract, now);
        return was_showing;
    }
    bool leaving = attract->playing ? playback_at_end(&attract->viewer.playback)
                                    : now - attract->idle_since >= ATTRACT_WAIT_SECONDS;
    double fade = seconds / FADE_SECONDS;
    attract->darkness = (float)fmin(fmax(attract->darkness + (leaving ? fade : -fade), 0), 1);

    bool goes_on = true;
    if (leaving && attract->darkness >= 1)
        goes_on = !attract->playing && begin_run(attract, app);
    else if (attract->playing)
        goes_on = advance_run(attract, seconds);
    if (!goes_on) {
        attract_stop(attract, now);
        attract->darkness = 1;
    }
    return was_showing || leaving;
}

static void draw_run(Attract *attract, App *app, Image target)
{
    const Game *game = attract->viewer.playback.game;
    ViewOptions options = app_view_options(app);
    options.lag = (float)(1 - attract->steps_owed);
    if (classic_title_applies(app)) {
        attract->viewer.hud.options =
            (HudOptions){HUD_CLASSIC, options.tall_art, .crosshair = CROSSHAIR_NONE};
        options.above_bar = true;
        options.aim_marker = false;
        view_draw(attract->viewer.view, app->renderer, game->world, options,
                  hud_view(&attract->viewer.hud, target));
        hud_draw_surround(&attract->viewer.hud, game->world, target);
        return;
    }
    if (!view_draw(attract->viewer.view, app->renderer, game->world, options, target))
        paint_backdrop(target, (Image){0});
    int scale = menu_scale(target);
    int top = target.height - (LINE_HEIGHT + 8) * scale;
    Rect shade = {target.width - CAPTION_SHADE * scale, top - 2 * scale, 2 * CAPTION_SHADE * scale,
                  (LINE_HEIGHT + 4) * scale};
    paint_band(target, shade, scale, 0xE0080610);
    paint_text(target, text_style(&app->hud.font, scale, INK_SOFT, ALIGN_RIGHT),
               target.width - 12 * scale, top, "A bot plays %s", game->level.name.text);
}

void attract_draw(Attract *attract, App *app, Image target)
{
    if (attract->playing)
        draw_run(attract, app, target);
    else if (classic_title_applies(app))
        paint_image(target, rect_of_image(target), app_title_picture(app), UINT32_MAX);
    else
        paint_backdrop(target, app_title_picture(app));
    if (attract->darkness > 0)
        paint_rect(target, (Rect){0, 0, target.width, target.height},
                   with_alpha(0, (int)(attract->darkness * 255)));
}

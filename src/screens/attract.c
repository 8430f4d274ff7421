#include "screens/attract.h"

#include <math.h>

#include "platform/data_folder.h"
#include "ui/menu_paint.h"
#include "ui/widgets.h"

#define FADE_SECONDS 0.6
#define RUNS_FOLDER "assets/attract"

enum { CAPTION_SHADE = 340 };

void attract_stop(Attract *attract, double now)
{
    if (attract->playing)
        replay_viewer_close(&attract->viewer);
    *attract = (Attract){.idle_since = now, .shown = attract->shown};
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

// A run that is missing or damaged is no reason to trouble the player: the picture stays.
static bool begin_run(Attract *attract, const App *app)
{
    Buffer file;
    Error error;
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
    attract->steps_owed += seconds * TICS_PER_SECOND;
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
    if (!focused || !app_uses_campaign(app)) {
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
    else
        paint_backdrop(target, app_title_picture(app));
    if (attract->darkness > 0)
        paint_rect(target, (Rect){0, 0, target.width, target.height},
                   with_alpha(0, (int)(attract->darkness * 255)));
}

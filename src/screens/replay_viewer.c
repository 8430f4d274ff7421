#include "screens/replay_viewer.h"

#include "platform/data_folder.h"
#include "play/map_messages.h"
#include "ui/hud_bar.h"
#include "ui/placard.h"
#include "ui/run_report.h"
#include "ui/splits.h"

enum {
    SEEK_BYTES = 48 * 1024 * 1024,
    LINGER_TICS = TICS_PER_SECOND,
    NOTE_TICS = 8 * TICS_PER_SECOND
};

static bool show_world(ReplayViewer *viewer, int level_before, Error *error)
{
    const Game *game = viewer->playback.game;
    viewer->steps_lingered = 0;
    viewer->stride = (Point){0, 0};
    hud_clear(&viewer->hud);
    if (game->level_number == level_before) {
        view_reset(viewer->view, game->world);
        return true;
    }
    viewer->changed_level = true;
    hud_say(&viewer->hud, "%s", game_level_title(game).text);
    viewer->hud.floor = level_set_floor(viewer->set, game->level_number);
    hud_use_content(&viewer->hud, viewer->assets, game->level.content);
    viewer->view = view_cache_get(&viewer->views, viewer->most_views, viewer->assets, game,
                                  viewer->look, error);
    print_asset_warnings(viewer->assets);
    return viewer->view != NULL;
}

bool replay_viewer_seek(ReplayViewer *viewer, int position, Error *error)
{
    Playback *playback = &viewer->playback;
    int level_before = viewer->view ? playback->game->level_number : 0;
    return timeline_seek(&playback->timeline, playback->game, position, error) &&
           show_world(viewer, level_before, error);
}

static bool load_every_level(ReplayViewer *viewer, Error *error)
{
    const Playback *playback = &viewer->playback;
    for (int i = 0;
         i < min_int(playback->card.leg_count, viewer->most_views) && !viewer->views.has_evicted;
         i++) {
        int32_t tics = playback->card.legs[i].start_tics - viewer->first_tic;
        if (!replay_viewer_seek(viewer, tics / playback->game->setup.step_tics + 1, error))
            return false;
    }
    return true;
}

bool replay_viewer_open(ReplayViewer *out, Bytes file, LevelSet *set, int look, bool seekable,
                        Error *error)
{
    return replay_viewer_open_with_art(out, file, set, NULL, look, seekable, error);
}

bool replay_viewer_open_with_art(ReplayViewer *out, Bytes file, LevelSet *set, const char *art,
                                 int look, bool seekable, Error *error)
{
    *out = (ReplayViewer){.set = set, .most_views = seekable ? VIEW_CACHE_MOST : 1};
    Playback *playback = &out->playback;
    if (!playback_open(playback, file, set, SEEK_BYTES, error))
        return false;
    out->first_tic = playback->game->run_tics;
    if (playback_check(playback, &out->warning))
        out->warning.text[0] = '\0';
    playback->timeline.count = playback->timeline.position;

    out->assets = data_open_art(set, art, error);
    if (!out->assets || !hud_load(&out->hud, out->assets, error))
        return false;
    assets_want_stand_ins(out->assets);
    out->look = look < 0 ? view_default_look(out->assets) : (Look)look;
    return load_every_level(out, error) && replay_viewer_seek(out, 0, error);
}

void replay_viewer_drop_views(ReplayViewer *viewer)
{
    view_cache_clear(&viewer->views);
    viewer->view = NULL;
}

void replay_viewer_close(ReplayViewer *viewer)
{
    replay_viewer_drop_views(viewer);
    hud_free(&viewer->hud);
    assets_close(viewer->assets);
    playback_close(&viewer->playback);
    level_set_close(viewer->set);
}

static bool is_lingering(const ReplayViewer *viewer)
{
    const Game *game = viewer->playback.game;
    return game->state != GAME_PLAYING &&
           viewer->steps_lingered * game->setup.step_tics < LINGER_TICS;
}

bool replay_viewer_has_ended(const ReplayViewer *viewer)
{
    int32_t lingered = viewer->steps_lingered * viewer->playback.game->setup.step_tics;
    return playback_at_end(&viewer->playback) && !is_lingering(viewer) &&
           (!replay_viewer_has_result(viewer) || lingered >= LINGER_TICS + viewer->result_tics);
}

bool replay_viewer_has_result(const ReplayViewer *viewer)
{
    return playback_at_end(&viewer->playback) && !is_lingering(viewer) &&
           viewer->playback.card.finished;
}

void replay_viewer_draw_result(const ReplayViewer *viewer, Image target)
{
    const Playback *playback = &viewer->playback;
    RunReport report = {&playback->card, playback->game, .real = playback->replay.claim.real};
    run_report_draw(&report, playback->replay.start.runner.text, &viewer->hud.font, target);
}

bool replay_viewer_step(ReplayViewer *viewer, Events *events, Error *error)
{
    Playback *playback = &viewer->playback;
    Game *game = playback->game;
    int level_before = game->level_number;
    events->count = 0;
    if (is_lingering(viewer) || playback_at_end(playback)) {
        viewer->steps_lingered++;
    } else {
        bool goes_on = game->state != GAME_PLAYING;
        if (goes_on && !(game_continue(game, error) && show_world(viewer, level_before, error)))
            return false;
        Point before = game->world->player.position;
        if (!timeline_advance(&playback->timeline, game, events, error))
            return false;
        viewer->stride = point_subtract(game->world->player.position, before);
    }
    view_step(viewer->view, game->world, events);
    hud_step(&viewer->hud, game->world, events);
    speech_step(&viewer->hud.speech, &game->level, game->world, events);
    return true;
}

void replay_viewer_draw(ReplayViewer *viewer, Renderer *renderer, ViewOptions options, Image target)
{
    const Game *game = viewer->playback.game;
    options.above_bar = hud_has_bar(&viewer->hud);
    Image view = hud_view(&viewer->hud, target);
    if (viewer->view && view_draw(viewer->view, renderer, game->world, options, view))
        feedback_draw_damage(&viewer->hud.feedback, view_camera(viewer->view, options, view),
                             &viewer->hud.font, hud_scale(&viewer->hud, target), view);
    else
        paint_backdrop(target, (Image){0});
    hud_draw(&viewer->hud, game->world, target);
    SplitsView splits = {&viewer->playback.card, game->run_tics, game->aids,
                         .pauses = viewer->playback.replay.claim.real.pauses, .replayed = game};
    int clock_edge = splits_draw(&splits, &viewer->hud, target);
    if (assets_have_stand_ins(viewer->assets) && game->run_tics - viewer->first_tic < NOTE_TICS)
        paint_text(target, text_style(&viewer->hud.font, ui_scale(target), INK_GOLD, ALIGN_CENTRE),
                   target.width / 2, 38 * ui_scale(target),
                   "These maps' own pictures are not here, so ours stand in");
    placard_draw(&game->level, game->world, &viewer->hud, clock_edge, target);
}

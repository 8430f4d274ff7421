// A replay on show, in the window or for a video: its game, maps, pictures and HUD. It shares only
// pictures, so it can be opened over a game in play.
#pragma once
#include "shell/view_cache.h"
#include "store/playback.h"
#include "ui/hud.h"

typedef struct {
    Playback playback; // its scorecard is of the whole run
    LevelSet *set;
    Assets *assets;
    Hud hud;
    Look look;
    ViewCache views;
    int most_views;
    View *view;
    int32_t first_tic;
    int steps_lingered; // on a death or an exit
    int result_tics;    // for the owner to set: how much longer it lasts, once its result is up
    Point stride;       // of the player, in the last step
    bool changed_level; // for the owner to clear, once it has changed the sound
    Error warning;      // why it stops early, if it does
} ReplayViewer;

// Takes the set. `look` is a Look, or -1 to suit the art. With `seekable`, it loads the pictures of
// every level ahead, so far as the budget goes. It must not move in memory, and is safe to close
// after a failure.
bool replay_viewer_open(ReplayViewer *out, Bytes file, LevelSet *set, int look, bool seekable,
                        Error *error);
bool replay_viewer_open_with_art(ReplayViewer *out, Bytes file, LevelSet *set, const char *art,
                                 int look, bool seekable, Error *error);
void replay_viewer_close(ReplayViewer *viewer);

// Gives back its share of the budget for pictures, until the next seek.
void replay_viewer_drop_views(ReplayViewer *viewer);

// A step of the run, or of the pause after a death or an exit.
bool replay_viewer_step(ReplayViewer *viewer, Events *events, Error *error);
bool replay_viewer_seek(ReplayViewer *viewer, int position, Error *error);
bool replay_viewer_has_ended(const ReplayViewer *viewer);

// Whether it is a finished run whose last moment has passed.
bool replay_viewer_has_result(const ReplayViewer *viewer);
void replay_viewer_draw_result(const ReplayViewer *viewer, Image target);

// With the HUD, the clock and placards. `options.lag` is the caller's to set.
void replay_viewer_draw(ReplayViewer *viewer, Renderer *renderer, ViewOptions options,
                        Image target);

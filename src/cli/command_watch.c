#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/from_options.h"
#include "cli/run_files.h"
#include "cli/video.h"
#include "platform/data_folder.h"
#include "play/maps.h"
#include "screens/screens.h"
#include "shell/loop.h"
#include "shell/startup.h"
#include "store/demos.h"
#include "store/recorder.h"

// Both give a replay and its maps, or NULL.
static LevelSet *open_demo(Buffer *file, const Options *options, Error *error)
{
    LevelSet *set = level_set_open(options->operands[0], error);
    Inputs demo = {0};
    bool done = set && demo_read(&demo, set, option_int(options, OPTION_DEMO, 0), error) &&
                recorder_play_inputs(file, set, &demo, error);
    inputs_free(&demo);
    if (done)
        return set;
    level_set_close(set);
    return NULL;
}

static LevelSet *open_replay(Buffer *file, const Options *options, Error *error)
{
    const char *path = options->operands[0];
    const char *maps = option_text(options, OPTION_MAPS);
    return run_file_read(file, path, maps, error)
               ? run_file_open_maps(buffer_bytes(file), path, maps, options, error)
               : NULL;
}

// An app with no window, only so that a video looks as the player's own game does.
static bool read_looks(int *look, ViewOptions *view, const Options *options, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return error_no_memory(error);
    app->launch = options_launch(options);
    app->home = launch_home(&app->launch);
    app_read_settings(app);
    *look = app_chosen_look(app);
    *view = app_view_options(app);
    view->aim_marker = false;
    free(app);
    return true;
}

// Both take the set.
static bool encode(Bytes file, LevelSet *set, const Options *options, Error *error)
{
    int look = -1;
    ViewOptions view;
    if (!read_looks(&look, &view, options, error)) {
        level_set_close(set);
        return false;
    }
    ReplayViewer viewer;
    bool done = replay_viewer_open_with_art(&viewer, file, set, option_text(options, OPTION_ART),
                                            look, false, error) ||
                error_prefix(error, "%s: ", options->operands[0]);
    if (done && viewer.warning.text[0])
        fprintf(stderr, "ironkeep: %s: %s\n", options->operands[0], viewer.warning.text);
    viewer.hud.options.style = (HudStyle)option_int(options, OPTION_HUD, HUD_MODERN);
    done = done && video_write(&viewer, options, view, error);
    replay_viewer_close(&viewer);
    return done;
}

static bool show(Bytes file, LevelSet *set, const Options *options, Error *error)
{
    LevelSet *bundled = level_set_open(data_path(CAMPAIGN_FOLDER).text, error);
    Launch launch = options_launch(options);
    App *app = bundled ? app_open(&launch, &screen_hooks, bundled, error) : NULL;
    if (!app)
        level_set_close(set);
    bool done = app &&
                (watch_replay(app, file, set, error) ||
                 error_prefix(error, "%s: ", options->operands[0])) &&
                app_run(app, error);
    app_close(app);
    return done;
}

Status command_watch(const Options *options, Error *error)
{
    bool is_demo = option_given(options, OPTION_DEMO);
    if (is_demo && option_given(options, OPTION_MAPS))
        return usage_error(error, "--maps is for a replay; a demo's maps come first");
    Buffer file = {0};
    LevelSet *set = (is_demo ? open_demo : open_replay)(&file, options, error);
    bool done = set && (option_given(options, OPTION_VIDEO) ? encode : show)(buffer_bytes(&file),
                                                                             set, options, error);
    buffer_free(&file);
    return status_of(done);
}

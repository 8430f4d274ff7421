// Watching a replay: pause, single steps, speed, and seeking by key, pad or pointer.
#include <stdio.h>
#include <stdlib.h>

#include "platform/system.h"
#include "play/map_messages.h"
#include "play/takeover.h"
#include "screens/games.h"
#include "screens/replay_viewer.h"
#include "screens/screens.h"
#include "screens/watch_controls.h"
#include "ui/hud_bar.h"
#include "ui/practice_overlay.h"
#include "ui/replay_bar.h"

enum { OVERLAY_TOP = 44, OVERLAY_TOP_UNDER_INPUTS = 124 };
enum { NORMAL_SPEED = 3, SKIP_TICS = 5 * TICS_PER_SECOND, HELP_SECONDS = 5, AFTERGLOW_TICS = 10 };

static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 16};

typedef struct {
    ReplayViewer *viewer;
    Buffer file;
    int speed;
    double steps_owed, seconds_open;
    bool paused, hidden, dragging, has_overlay;
    float bar_left, bar_width, bar_top; // as parts of the window
} Watch;

static void leave_on_fault(App *app, const Error *error)
{
    app_report(app, error->text);
    screen_pop(app);
}

static void seek(App *app, Watch *watch, int position)
{
    Error error;
    watch->steps_owed = 0;
    if (!replay_viewer_seek(watch->viewer, position, &error))
        leave_on_fault(app, &error);
}

// Going back from just inside a level leads to the one before, as with tracks of music.
static int level_position(const ReplayViewer *viewer, bool onward)
{
    const Playback *playback = &viewer->playback;
    int32_t now = playback->game->run_tics;
    int32_t target = onward ? scorecard_leg(&playback->card)->end_tics : viewer->first_tic;
    for (int i = 0; i < playback->card.leg_count; i++) {
        int32_t start = playback->card.legs[i].start_tics;
        if (onward ? i > 0 && start >= now && start < target : start < now - TICS_PER_SECOND)
            target = start;
    }
    return (target - viewer->first_tic) / playback->game->setup.step_tics + 1;
}

static void take_over(App *app, const Watch *watch)
{
    const ReplayViewer *viewer = watch->viewer;
    int32_t tic =
        replay_viewer_has_ended(viewer) ? TAKEOVER_NEAR_END : viewer->playback.game->run_tics;
    Error error;
    LevelSet *set = level_set_open(level_set_path(viewer->set), &error);
    if (!set || !take_over_replay(app, buffer_bytes(&watch->file), set, tic, &error))
        app_report(app, error.text);
}

static void use_control(App *app, Watch *watch, WatchControl control)
{
    const Playback *playback = &watch->viewer->playback;
    int position = playback->timeline.position;
    int skip = SKIP_TICS / playback->game->setup.step_tics;
    bool ended = replay_viewer_has_ended(watch->viewer);
    if (control == CONTROL_PAUSE)
        watch->paused = !watch->paused && !ended;
    watch->hidden ^= control == CONTROL_HIDE;
    watch->speed += (control == CONTROL_FASTER) - (control == CONTROL_SLOWER);
    watch->speed = clamp_int(watch->speed, 0, COUNT_OF(speeds) - 1);

    if (control == CONTROL_START || (control == CONTROL_PAUSE && ended)) {
        seek(app, watch, 0);
    } else if (control == CONTROL_SKIP_BACK || control == CONTROL_SKIP_ON) {
        seek(app, watch, position + (control == CONTROL_SKIP_ON ? skip : -skip));
    } else if (control == CONTROL_STEP_BACK || control == CONTROL_STEP_ON) {
        watch->paused = true;
        seek(app, watch, position + (control == CONTROL_STEP_ON ? 1 : -1));
    } else if (control == CONTROL_LEVEL_BACK || control == CONTROL_LEVEL_ON) {
        seek(app, watch, level_position(watch->viewer, control == CONTROL_LEVEL_ON));
    } else if (control == CONTROL_TAKE_OVER) {
        take_over(app, watch);
    } else if (control == CONTROL_LEAVE) {
        screen_pop(app);
    }
}

static bool handle_event(App *app, void *state, const InputEvent *event, Action action)
{
    Watch *watch = state;
    watch->has_overlay ^= action == ACTION_OVERLAY;
    float along = (event->x - watch->bar_left) / watch->bar_width;
    if (event->input == MOUSE_LEFT) {
        bool pressed = event->type == INPUT_PRESSED;
        watch->dragging =
            pressed && !watch->hidden && event->y >= watch->bar_top && along >= 0 && along <= 1;
        if (pressed && !watch->dragging)
            use_control(app, watch, CONTROL_PAUSE);
    }
    if (watch->dragging && (event->type == INPUT_MOUSE_MOVED || event->input == MOUSE_LEFT))
        seek(app, watch, (int)(along * (float)watch->viewer->playback.timeline.count));
    if (event->type != INPUT_PRESSED)
        return false;
    use_control(app, watch, watch_control_of(event->input));
    return !actions_have(app->settings.bindings[event->input], ACTION_SCREENSHOT);
}

static bool is_running(const Watch *watch)
{
    return !watch->paused && !watch->dragging && !replay_viewer_has_ended(watch->viewer);
}

static bool update(App *app, void *state, double seconds)
{
    Watch *watch = state;
    ReplayViewer *viewer = watch->viewer;
    const Game *game = viewer->playback.game;
    if (viewer->changed_level)
        audio_player_start_level(&app->audio, game);
    viewer->changed_level = false;
    print_asset_warnings(viewer->assets);
    if (!is_running(watch))
        return false;
    watch->seconds_open += seconds;
    watch->steps_owed += seconds * speeds[watch->speed] * TICS_PER_SECOND / game->setup.step_tics;
    while (watch->steps_owed >= 1) {
        Events events;
        Error error;
        watch->steps_owed--;
        if (!replay_viewer_step(viewer, &events, &error)) {
            leave_on_fault(app, &error);
            break;
        }
        audio_player_step(&app->audio, game->world, &events);
    }
    return true;
}

// A turn of the wheel or a tap may last one step, which a frame could miss. A paused step is exact.
static Command shown_command(const Watch *watch)
{
    const Playback *playback = &watch->viewer->playback;
    const Timeline *timeline = &playback->timeline;
    Command shown = timeline->position ? timeline->commands[timeline->position - 1] : (Command){0};
    int steps = is_running(watch) ? AFTERGLOW_TICS / playback->game->setup.step_tics : 0;
    for (int i = max_int(timeline->position - steps, 0); i < timeline->position; i++) {
        shown.weapons |= timeline->commands[i].weapons;
        shown.buttons |= timeline->commands[i].buttons & BUTTON_SLOW;
    }
    return shown;
}

static void draw_bar(const App *app, const Watch *watch, int foot, Image target)
{
    const ReplayViewer *viewer = watch->viewer;
    const Playback *playback = &viewer->playback;
    char words[48];
    const char *verb = watch->paused ? "Paused" : "Playing";
    snprintf(words, sizeof words, "%s at %gx", verb, speeds[watch->speed]);
    WatchHelp help = watch_help(app->pad_in_use);
    bool has_result = replay_viewer_has_result(viewer);
    bool helps_now = !has_result && (!is_running(watch) || watch->seconds_open < HELP_SECONDS);
    ReplayBar shown = {
        .card = &playback->card,
        .tics = playback->game->run_tics,
        .command = shown_command(watch),
        .step_tics = playback->game->setup.step_tics,
        .state = replay_viewer_has_ended(viewer) ? "The end" : words,
        .hides_inputs = has_result,
        .foot = foot,
        .help = helps_now ? help.text : NULL,
    };
    replay_bar_draw(&shown, &viewer->hud.font, target);
}

static void draw(App *app, void *state, const Menu *menu, Image target)
{
    (void)menu;
    Watch *watch = state;
    ReplayViewer *viewer = watch->viewer;
    const Playback *playback = &viewer->playback;
    ViewOptions options = app_view_options(app);
    options.lag = is_running(watch) ? (float)(1 - watch->steps_owed) : 0;
    viewer->hud.options = app->hud.options;
    replay_viewer_draw(viewer, app->renderer, options, target);

    int foot = hud_view(&viewer->hud, target).height;
    Rect bar = replay_bar_rect(target, foot);
    watch->bar_left = (float)bar.x / (float)target.width;
    watch->bar_width = (float)bar.width / (float)target.width;
    watch->bar_top = (float)(bar.y - 3 * bar.height) / (float)target.height;
    if (watch->has_overlay) {
        Overlay overlay = overlay_of(playback->game->world, viewer->stride);
        overlay_draw(&overlay, &viewer->hud.font,
                     watch->hidden ? OVERLAY_TOP : OVERLAY_TOP_UNDER_INPUTS, target);
    }
    if (watch->hidden)
        return;
    if (replay_viewer_has_result(viewer))
        replay_viewer_draw_result(viewer, target);
    draw_bar(app, watch, foot, target);
}

static void free_viewer(ReplayViewer *viewer)
{
    if (viewer)
        replay_viewer_close(viewer);
    free(viewer);
}

static void close_watch(App *app, void *state)
{
    Watch *watch = state;
    if (app->audio.soundscape.assets == watch->viewer->assets) {
        audio_player_use_assets(&app->audio, app->assets);
        if (app->play.game)
            audio_player_start_level(&app->audio, app->play.game);
        else
            audio_player_play_music(&app->audio, "title");
    }
    free_viewer(watch->viewer);
    buffer_free(&watch->file);
}

static ReplayViewer *open_viewer(App *app, Bytes file, LevelSet *set, Error *error)
{
    ReplayViewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        level_set_close(set);
        error_no_memory(error);
        return NULL;
    }
    if (replay_viewer_open_with_art(viewer, file, set, app->launch.art, app_chosen_look(app), true,
                                    error))
        return viewer;
    free_viewer(viewer);
    return NULL;
}

// One that is being watched gives way to the new one, unless that fails to open.
static bool watch_from(App *app, Bytes file, LevelSet *set, int32_t tic, Error *error)
{
    static const ScreenKind kind = {.state_size = sizeof(Watch),
                                    .is_scene = true,
                                    .event = handle_event,
                                    .update = update,
                                    .draw = draw,
                                    .close = close_watch};
    Screen *screen = screens_are_changing(app) ? NULL : screen_top(app);
    Watch *before = screen && screen->kind == &kind ? screen->state : NULL;
    if (before)
        replay_viewer_drop_views(before->viewer);
    ReplayViewer *viewer = open_viewer(app, file, set, error);
    if (!viewer) {
        if (before)
            seek(app, before, before->viewer->playback.timeline.position);
        return false;
    }
    if (!before && !(screen = screen_push(app, &kind))) {
        free_viewer(viewer);
        return error_no_memory(error);
    }
    audio_player_use_assets(&app->audio, viewer->assets);
    Watch *watch = screen->state;
    free_viewer(watch->viewer);
    buffer_free(&watch->file);
    *watch = (Watch){viewer, .speed = NORMAL_SPEED, .bar_width = 1, .bar_top = 1};
    buffer_append(&watch->file, file.data, file.size);
    if (tic > viewer->first_tic)
        seek(app, watch, (tic - viewer->first_tic) / viewer->playback.game->setup.step_tics);
    app->pacer = pacer_from(system_seconds());
    if (viewer->warning.text[0])
        app_report(app, viewer->warning.text);
    return true;
}

bool watch_replay(App *app, Bytes file, LevelSet *set, Error *error)
{
    return watch_from(app, file, set, 0, error);
}

void show_replay(App *app, const char *path)
{
    show_replay_at(app, path, 0);
}

void show_replay_at(App *app, const char *path, int32_t tic)
{
    Buffer file;
    Error error;
    if (file_read(&file, path, &error)) {
        LevelSet *set =
            maps_open_for_replay(buffer_bytes(&file), path, app->home.text, app->data.text, &error);
        if (set && watch_from(app, buffer_bytes(&file), set, tic, &error))
            error.text[0] = '\0';
        else
            error_prepend(&error, "%s: ", path);
    }
    if (error.text[0])
        app_report(app, error.text);
    buffer_free(&file);
}

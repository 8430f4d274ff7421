// The run is played twice: once for its sound track, and then for the frames.
#include "cli/video.h"

#include <stdlib.h>
#include <string.h>

#include "cli/from_options.h"
#include "core/interrupt.h"
#include "core/portable.h"
#include "platform/encoder.h"
#include "platform/workers.h"
#include "play/map_messages.h"
#include "shell/audio_player.h"

enum {
    SAMPLES_PER_TIC = VIDEO_SAMPLE_RATE / TICS_PER_SECOND,
    BAR_LENGTH = 30,
    RESULT_TICS = 3 * TICS_PER_SECOND
};

static_assert((int)VIDEO_SAMPLE_RATE == (int)SPEAKER_RATE, "the track is the speaker's sound");

static bool take_step(ReplayViewer *viewer, Events *events, Error *error)
{
    return interrupt_asked() ? error_set(error, "interrupted")
                             : replay_viewer_step(viewer, events, error);
}

static bool write_tic_of_sound(Speaker *speaker, Encoder *encoder, Error *error)
{
    int16_t stereo[2 * SAMPLES_PER_TIC];
    speaker_record(speaker, stereo, SAMPLES_PER_TIC);
    return encoder_add_sound(encoder, stereo, SAMPLES_PER_TIC, error);
}

// As play sounds with the default volumes. Counts the steps, with those that linger.
static bool write_sound(ReplayViewer *viewer, Encoder *encoder, int *steps, Error *error)
{
    const Game *game = viewer->playback.game;
    AudioPlayer audio = {0};
    Settings defaults = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        defaults.values[setting] = setting_defs[setting].initial;
    bool done = audio_player_open_recorder(&audio, viewer->assets, error);
    audio_player_set_volumes(&audio, &defaults);
    for (*steps = 0; done && (*steps == 0 || !replay_viewer_has_ended(viewer)); ++*steps) {
        Events events = {0};
        done = take_step(viewer, &events, error);
        if (viewer->changed_level)
            audio_player_start_level(&audio, game);
        viewer->changed_level = false;
        audio_player_step(&audio, game->world, &events);
        for (int tic = 0; done && tic < game->setup.step_tics; tic++)
            done = write_tic_of_sound(audio.speaker, encoder, error);
    }
    audio_player_close(&audio);
    print_asset_warnings(viewer->assets);
    return done;
}

// A terminal gets one line, redrawn; a log gets a line for each tenth.
static void show_progress(int done, int total)
{
    bool terminal = stream_is_terminal(stderr);
    int64_t parts = terminal ? 100 : 10;
    if (parts * done / total == parts * (done - 1) / total)
        return;
    char bar[BAR_LENGTH + 1] = "";
    memset(bar, '.', BAR_LENGTH);
    memset(bar, '#', (size_t)((int64_t)BAR_LENGTH * done / total));
    fprintf(stderr, "[%s] %3d%%%c", bar, (int)((int64_t)100 * done / total),
            terminal && done < total ? '\r' : '\n');
}

static bool write_frames(ReplayViewer *viewer, Encoder *encoder, Image frame, int steps,
                         const Options *options, ViewOptions view, Error *error)
{
    double steps_per_frame =
        (double)TICS_PER_SECOND / VIDEO_FRAMES_PER_SECOND / viewer->playback.game->setup.step_tics;
    int count = max_int((int)(steps / steps_per_frame), 1);
    Launch launch = options_launch(options);
    Workers workers = launch_workers(&launch);
    Renderer *renderer = renderer_create(&workers);
    bool done = renderer || error_no_memory(error);
    for (int number = 0, played = 0; done && number < count; number++) {
        Events events;
        for (; done && played <= number * steps_per_frame; played++)
            done = take_step(viewer, &events, error);
        view.lag = (float)(played - number * steps_per_frame);
        replay_viewer_draw(viewer, renderer, view, frame);
        if (replay_viewer_has_result(viewer))
            replay_viewer_draw_result(viewer, frame);
        done = done && encoder_add_frame(encoder, frame, error);
        if (done)
            show_progress(number + 1, count);
    }
    renderer_free(renderer);
    workers_stop(&workers);
    return done;
}

bool video_write(ReplayViewer *viewer, const Options *options, ViewOptions view, Error *error)
{
    Image frame = {0};
    const char *path = option_text(options, OPTION_VIDEO);
    if (!options_create_image(&frame, options, 1280, 720, error))
        return false;
    frame.pitch = frame.width -= frame.width % 2;
    frame.height -= frame.height % 2;
    interrupt_watch();
    viewer->result_tics = RESULT_TICS;
    Encoder encoder;
    int steps = 0;
    bool done = encoder_open(&encoder, path, error);
    if (done && !encoder.plays_in_browsers)
        fputs("note: not every browser opens this kind of file; all play .mp4 and .webm\n", stderr);
    done = done && write_sound(viewer, &encoder, &steps, error) &&
           replay_viewer_seek(viewer, 0, error) &&
           write_frames(viewer, &encoder, frame, steps, options, view, error);
    done = encoder_close(&encoder, done, error);
    if (!done && interrupt_asked()) // ffmpeg, too, gets a Ctrl+C, and may be the first to stop
        error_format(error, "%s: interrupted, so it was not written", path);
    image_free(&frame);
    return done;
}

// The run is played twice: once for its sound track, and then for the frames.
#include "app/video.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/startup.h"
#include "core/portable.h"
#include "platform/encoder.h"
#include "platform/speaker.h"
#include "platform/workers.h"
#include "view/soundscape.h"

#define MUSIC_GAIN 0.6F

enum { SAMPLES_PER_TIC = VIDEO_SAMPLE_RATE / TICS_PER_SECOND, BAR_LENGTH = 30 };

typedef struct {
    Soundscape soundscape;
    Mixer mixer;
    Name music_name;
    Sound music;
    int music_at;
} Studio;

static void change_music(Studio *studio, Name name)
{
    if (strcmp(name.text, studio->music_name.text) == 0)
        return;
    sound_free(&studio->music);
    adlib_close(studio->mixer.song);
    studio->mixer.song = soundscape_open_song(&studio->soundscape, name.text, VIDEO_SAMPLE_RATE);
    studio->mixer.song_volume = MUSIC_GAIN;
    studio->music_name = name;
    studio->music_at = 0;
    Buffer file = {0};
    Error ignored; // the game, too, goes on without music
    if (name.text[0] && !studio->mixer.song &&
        assets_sound(studio->soundscape.assets, path_join("music", name.text).text, &file))
        speaker_decode(&studio->music, buffer_bytes(&file), &ignored);
    buffer_free(&file);
}

static bool write_tic_of_sound(Studio *studio, FILE *track)
{
    int16_t stereo[2 * SAMPLES_PER_TIC] = {0};
    for (int i = 0; i < SAMPLES_PER_TIC && studio->music.count > 0; i++) {
        stereo[2 * i] = stereo[2 * i + 1] =
            (int16_t)(MUSIC_GAIN * (float)studio->music.samples[studio->music_at]);
        studio->music_at = (studio->music_at + 1) % studio->music.count;
    }
    mixer_add_to(&studio->mixer, stereo, SAMPLES_PER_TIC);
    return fwrite(stereo, sizeof stereo, 1, track) == 1;
}

// Counts the steps, with those that linger.
static bool write_sound(Theatre *theatre, FILE *track, int *steps, Error *error)
{
    const Game *game = theatre->playback.game;
    Speaker *decoders = speaker_open_silent(error);
    Studio studio = {{.assets = theatre->assets, .decode = speaker_decode},
                     .mixer = mixer_of_rate(VIDEO_SAMPLE_RATE)};
    bool done = decoders != NULL;
    for (*steps = 0; done && (*steps == 0 || !theatre_has_ended(theatre)); ++*steps) {
        Events events;
        done = theatre_step(theatre, &events, error);
        if (theatre->changed_level) {
            soundscape_load_level(&studio.soundscape, &game->level);
            change_music(&studio, soundscape_level_music(&studio.soundscape, &game->level,
                                                         game->level_number));
            theatre->changed_level = false;
        }
        soundscape_step(&studio.soundscape, &studio.mixer, game->world, &events);
        for (int tic = 0; done && tic < game->setup.step_tics; tic++)
            done = write_tic_of_sound(&studio, track) ||
                   error_set(error, "the sound track cannot be written: %s", strerror(errno));
    }
    sound_free(&studio.music);
    adlib_close(studio.mixer.song);
    soundscape_free(&studio.soundscape);
    speaker_close(decoders);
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

static bool write_frames(Theatre *theatre, Encoder *encoder, Image frame, int steps,
                         const Options *options, Error *error)
{
    double steps_per_frame =
        (double)TICS_PER_SECOND / VIDEO_FRAMES_PER_SECOND / theatre->playback.game->setup.step_tics;
    int count = max_int((int)(steps / steps_per_frame), 1);
    Workers workers = startup_workers(options);
    Renderer *renderer = renderer_create(&workers);
    bool done = renderer || error_no_memory(error);
    for (int number = 0, played = 0; done && number < count; number++) {
        Events events;
        for (; done && played <= number * steps_per_frame; played++)
            done = theatre_step(theatre, &events, error);
        ViewOptions view = {.lag = (float)(played - number * steps_per_frame),
                            .fov_degrees = startup_fov(options, 0)};
        theatre_draw(theatre, renderer, view, frame);
        done = done && encoder_add_frame(encoder, frame, error);
        show_progress(number + 1, count);
    }
    renderer_free(renderer);
    workers_stop(&workers);
    return done;
}

bool video_write(Theatre *theatre, const Options *options, Error *error)
{
    Image frame = {0};
    if (!encoder_is_installed(error) || !startup_create_image(&frame, options, 1280, 720, error))
        return false;
    frame.pitch = frame.width -= frame.width % 2;
    frame.height -= frame.height % 2;
    FILE *track = tmpfile();
    Encoder encoder = {0};
    int steps = 0;
    bool done = (track || error_set(error, "no temporary file can be made: %s", strerror(errno))) &&
                write_sound(theatre, track, &steps, error) && theatre_seek(theatre, 0, error) &&
                encoder_open(&encoder, option_text(options, OPTION_VIDEO), frame.width,
                             frame.height, track, error) &&
                write_frames(theatre, &encoder, frame, steps, options, error);
    done = encoder_close(&encoder, done, error);
    if (track)
        fclose(track);
    image_free(&frame);
    return done;
}

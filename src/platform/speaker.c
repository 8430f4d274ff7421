#include "platform/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "platform/music_tap.h"
#include "platform/sound_source.h"

#define DRIVER_HINT "SDL_AUDIODRIVER"

enum { CHANNELS = 2, BUFFER_FRAMES = 512, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

struct Speaker {
    SDL_mutex *lock;
    Mixer mixer;
    bool is_open;
    _Atomic bool is_lost, any_has_gone;
    const char *driver; // of the last device
    MusicTap *tap;      // of a recorder
    Mix_Music *music;
    Path music_file;
    float music_volume;
};

static void add_effects(void *speaker, Uint8 *stream, int size)
{
    mixer_add_to(speaker_lock(speaker), (int16_t *)(void *)stream, size / FRAME_BYTES);
    speaker_unlock(speaker);
}

// The event names a device only if it was open, and we open just one. Any thread may send it.
static int watch_for_loss(void *speaker, SDL_Event *event)
{
    if (event->type != SDL_AUDIODEVICEREMOVED || event->adevice.iscapture)
        return 0;
    ((Speaker *)speaker)->any_has_gone = true;
    if (event->adevice.which)
        ((Speaker *)speaker)->is_lost = true;
    return 0;
}

static void apply_music_volume(const Speaker *speaker)
{
    if (speaker->is_open)
        Mix_VolumeMusic((int)(speaker->music_volume * MIX_MAX_VOLUME + 0.9F));
}

// Opened here, so that the library goes by what the file holds and not by its name.
static bool start_stream(Speaker *speaker, Error *error)
{
    if (!speaker->is_open || !speaker->music_file.text[0])
        return true;
    SDL_RWops *file = sound_source_open(speaker->music_file.text);
    speaker->music = file ? Mix_LoadMUS_RW(file, SDL_TRUE) : NULL;
    return (speaker->music && Mix_PlayMusic(speaker->music, -1) == 0) ||
           error_set(error, "%s", Mix_GetError());
}

static void stop_stream(Speaker *speaker)
{
    Mix_FreeMusic(speaker->music);
    speaker->music = NULL;
    if (speaker->tap)
        music_tap_empty(speaker->tap);
}

// With `only_if_listed` no device is tried blindly, as ALSA prints a page at every failure.
static bool open_device(Speaker *speaker, bool only_if_listed, Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return error_set(error, "there is no sound device (%s)", SDL_GetError());
    speaker->is_lost = speaker->any_has_gone = false;
    SDL_AddEventWatch(watch_for_loss, speaker);
    speaker->is_open =
        (!only_if_listed || SDL_GetNumAudioDevices(false) != 0) &&
        Mix_OpenAudioDevice(SPEAKER_RATE, AUDIO_S16SYS, CHANNELS,
                            speaker->tap ? MUSIC_TAP_FRAMES : BUFFER_FRAMES, NULL, 0) == 0;
    if (!speaker->is_open) {
        error_format(error, "there is no sound device (%s)", SDL_GetError());
        SDL_DelEventWatch(watch_for_loss, speaker);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    speaker->driver = SDL_GetCurrentAudioDriver();
    if (speaker->tap)
        Mix_SetPostMix(music_tap_receive, speaker->tap);
    else
        Mix_SetPostMix(add_effects, speaker);
    apply_music_volume(speaker);
    return true;
}

// The whole of SDL's sound goes, since its link to a server that has ended is never made again.
static void close_device(Speaker *speaker)
{
    if (!speaker->is_open)
        return;
    Mix_SetPostMix(NULL, NULL);
    stop_stream(speaker);
    Mix_CloseAudio();
    SDL_DelEventWatch(watch_for_loss, speaker);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    speaker->is_open = false;
}

static Speaker *create_speaker(Error *error)
{
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker || !(speaker->lock = SDL_CreateMutex())) {
        free(speaker);
        error_no_memory(error);
        return NULL;
    }
    speaker->mixer = mixer_of_rate(SPEAKER_RATE);
    speaker->music_volume = 1;
    return speaker;
}

Speaker *speaker_open(Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Ironkeep"); // the one that sdl2-compat heeds
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Ironkeep");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_STREAM_NAME, "Music and effects");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_STREAM_ROLE, "game");
    Speaker *speaker = create_speaker(error);
    if (speaker)
        open_device(speaker, false, error);
    return speaker;
}

Speaker *speaker_open_recorder(Error *error)
{
    // Or SDL would turn Ctrl+C into an event, which nothing here reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Speaker *speaker = create_speaker(error);
    if (speaker && ((speaker->tap = music_tap_open()) || error_no_memory(error)) &&
        open_device(speaker, false, error))
        return speaker;
    speaker_close(speaker);
    return NULL;
}

void speaker_record(Speaker *speaker, int16_t *stereo, int frames)
{
    if (!speaker)
        return;
    music_tap_read(speaker->tap, stereo, frames);
    mixer_add_to(&speaker->mixer, stereo, frames);
}

// sdl2-compat never names our device. It moves the sound to another itself, for as long as one is
// left.
bool speaker_has_device(const Speaker *speaker)
{
    return speaker && speaker->is_open && !speaker->is_lost &&
           !(speaker->any_has_gone && SDL_GetNumAudioDevices(false) == 0);
}

bool speaker_reconnect(Speaker *speaker, bool same_system)
{
    if (!speaker)
        return false;
    close_device(speaker);
    mixer_stop_all(&speaker->mixer);
    SDL_SetHint(DRIVER_HINT, same_system && speaker->driver ? speaker->driver : "");
    Error reported_before;
    if (open_device(speaker, true, &reported_before))
        start_stream(speaker, &reported_before);
    return speaker->is_open;
}

static void stop_music(Speaker *speaker)
{
    stop_stream(speaker);
    speaker->music_file.text[0] = '\0';
    Adlib *song = speaker_lock(speaker)->song;
    speaker->mixer.song = NULL;
    speaker_unlock(speaker);
    adlib_close(song);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    close_device(speaker);
    stop_music(speaker);
    Mix_Quit();
    music_tap_close(speaker->tap);
    SDL_DestroyMutex(speaker->lock);
    free(speaker);
}

Mixer *speaker_lock(Speaker *speaker)
{
    if (!speaker)
        return NULL;
    SDL_LockMutex(speaker->lock);
    return &speaker->mixer;
}

void speaker_unlock(Speaker *speaker)
{
    if (speaker)
        SDL_UnlockMutex(speaker->lock);
}

bool speaker_play_music(Speaker *speaker, const char *path, Error *error)
{
    if (!speaker)
        return true;
    stop_music(speaker);
    speaker->music_file = path_of(path);
    return start_stream(speaker, error);
}

void speaker_play_song(Speaker *speaker, Adlib *song)
{
    if (!speaker) {
        adlib_close(song);
        return;
    }
    stop_music(speaker);
    speaker_lock(speaker)->song = song;
    speaker_unlock(speaker);
}

void speaker_set_volumes(Speaker *speaker, float effects, float music)
{
    if (!speaker)
        return;
    speaker->music_volume = music;
    apply_music_volume(speaker);
    speaker_lock(speaker)->volume = effects;
    speaker->mixer.song_volume = music;
    speaker_unlock(speaker);
}

// Our mixer plays any rate, and SDL's careful resampling would be a fifth of a level's loading.
// Only coarser files need it.
static bool take_as_it_is(Sound *out, Bytes file)
{
    enum { LOWEST_RATE = 16000 };
    SDL_AudioSpec format;
    Uint8 *data = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), SDL_TRUE, &format, &data,
                        &size))
        return false;
    bool suits = format.format == AUDIO_S16SYS && format.channels == 1 &&
                 format.freq >= LOWEST_RATE && format.freq <= SPEAKER_RATE;
    int count = (int)(size / sizeof(int16_t));
    int16_t *samples = suits && count > 0 ? calloc((size_t)count + 1, sizeof *samples) : NULL;
    if (samples) {
        memcpy(samples, data, (size_t)count * sizeof *samples);
        *out = (Sound){.samples = samples, .count = count, .rate = format.freq};
    }
    SDL_FreeWAV(data);
    return samples != NULL;
}

bool speaker_decode(Sound *out, Bytes file, Error *error)
{
    if (take_as_it_is(out, file))
        return true;
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), SDL_TRUE);
    if (!chunk)
        return error_set(error, "%s", Mix_GetError());
    int count = (int)(chunk->alen / FRAME_BYTES);
    const int16_t *stereo = (const int16_t *)(const void *)chunk->abuf;
    int16_t *samples = calloc((size_t)count + 1, sizeof *samples);
    for (int i = 0; samples && i < count; i++)
        samples[i] = (int16_t)((stereo[2 * i] + stereo[2 * i + 1]) / 2);
    Mix_FreeChunk(chunk);
    *out = samples ? (Sound){.samples = samples, .count = count, .rate = SPEAKER_RATE} : (Sound){0};
    return samples || error_no_memory(error);
}

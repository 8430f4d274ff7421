#include "platform/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum {
    PREFERRED_RATE = 44100,
    CHANNELS = 2,
    BUFFER_FRAMES = 512,
    FRAME_BYTES = CHANNELS * sizeof(int16_t)
};

struct Speaker {
    SDL_mutex *lock;
    Mixer mixer;
    Mix_Music *music;
    Buffer music_file; // streamed from, so it must outlive the music
    float music_volume;
};

int speaker_rate(void)
{
    int rate = 0;
    int channels = 0;
    Uint16 format = 0;
    return Mix_QuerySpec(&rate, &format, &channels) ? rate : PREFERRED_RATE;
}

static void add_effects(void *speaker, Uint8 *stream, int size)
{
    mixer_add_to(speaker_lock(speaker), (int16_t *)(void *)stream, size / FRAME_BYTES);
    speaker_unlock(speaker);
}

// Only the rate may differ from what is asked, and only if allowed: SDL converts the rest.
static bool open_device(int rate, int allowed_changes)
{
    return Mix_OpenAudioDevice(rate, AUDIO_S16SYS, CHANNELS, BUFFER_FRAMES, NULL,
                               allowed_changes) == 0;
}

Speaker *speaker_open(Error *error)
{
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker) {
        error_no_memory(error);
        return NULL;
    }
    speaker->lock = SDL_CreateMutex();
    if (!speaker->lock || !open_device(PREFERRED_RATE, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE)) {
        error_set(error, "there is no sound device (%s)", SDL_GetError());
        SDL_DestroyMutex(speaker->lock);
        free(speaker);
        return NULL;
    }
    speaker->mixer = mixer_of_rate(speaker_rate());
    speaker->music_volume = 1;
    Mix_SetPostMix(add_effects, speaker);
    return speaker;
}

Speaker *speaker_open_silent(Error *error)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    // Or SDL would turn Ctrl+C into an event, which nothing here reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return speaker_open(error);
}

static void apply_music_volume(const Speaker *speaker)
{
    Mix_VolumeMusic((int)(speaker->music_volume * MIX_MAX_VOLUME + 0.9F));
}

static bool start_stream(Speaker *speaker, Error *error)
{
    const Buffer *file = &speaker->music_file;
    if (file->size == 0)
        return true;
    speaker->music = Mix_LoadMUS_RW(SDL_RWFromConstMem(file->data, (int)file->size), SDL_TRUE);
    return (speaker->music && Mix_PlayMusic(speaker->music, -1) == 0) ||
           error_set(error, "%s", Mix_GetError());
}

static void stop_stream(Speaker *speaker)
{
    Mix_FreeMusic(speaker->music);
    speaker->music = NULL;
}

// The lost device is given up only for one that opens, since the decoders need some device.
bool speaker_reconnect(Speaker *speaker)
{
    if (!speaker)
        return false;
    SDL_AudioSpec wanted = {.freq = speaker->mixer.rate,
                            .format = AUDIO_S16SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES};
    SDL_AudioDeviceID trial = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!trial)
        return false;
    SDL_CloseAudioDevice(trial);
    stop_stream(speaker);
    Mix_CloseAudio();
    if (!open_device(wanted.freq, 0))
        return false;
    Mix_SetPostMix(add_effects, speaker);
    apply_music_volume(speaker);
    Error reported_before;
    start_stream(speaker, &reported_before);
    return true;
}

static void stop_music(Speaker *speaker)
{
    stop_stream(speaker);
    buffer_free(&speaker->music_file);
    Adlib *song = speaker_lock(speaker)->song;
    speaker->mixer.song = NULL;
    speaker_unlock(speaker);
    adlib_close(song);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    Mix_SetPostMix(NULL, NULL);
    stop_music(speaker);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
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

bool speaker_play_music(Speaker *speaker, Buffer file, Error *error)
{
    if (!speaker) {
        buffer_free(&file);
        return true;
    }
    stop_music(speaker);
    speaker->music_file = file;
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
    SDL_AudioSpec format;
    Uint8 *data = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), SDL_TRUE, &format, &data,
                        &size))
        return false;
    bool suits = format.format == AUDIO_S16SYS && format.channels == 1 &&
                 format.freq >= PREFERRED_RATE / 2 && format.freq <= speaker_rate();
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
    *out =
        samples ? (Sound){.samples = samples, .count = count, .rate = speaker_rate()} : (Sound){0};
    return samples || error_no_memory(error);
}

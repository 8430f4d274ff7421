#include "audio/mixer.h"

#include <math.h>
#include <string.h>

#define CEILING 31000.0F
#define HEADROOM 0.8F
#define GLIDE_SECONDS 0.01F
#define ATTACK_SECONDS 0.01F
#define RELEASE_SECONDS 0.15F
#define HUSH_DEPTH 0.9F
#define HUSH_GLIDE_SECONDS 0.4F
#define DULLEST_HERTZ 900.0F

enum { BLOCK_FRAMES = 512 };

Mixer mixer_of_rate(int rate)
{
    return (Mixer){.rate = rate, .volume = 1, .song_volume = 1, .speed = 1, .limit = 1};
}

// The power stays the same from side to side.
static float ear_gain(Hearing hearing, int ear)
{
    return hearing.loudness * sqrtf((1 + (ear ? hearing.pan : -hearing.pan)) / 2);
}

// Sounds fade as they go, so one that is nearly over is missed least.
static float importance(const Voice *voice)
{
    return voice->sound.samples
               ? voice->hearing.loudness * (float)(1 - voice->position / voice->sound.count)
               : 0;
}

int mixer_play(Mixer *mixer, Sound sound, float rate, Hearing hearing)
{
    int least = 0;
    for (int i = 1; i < MIXER_VOICES; i++)
        least = importance(&mixer->voices[i]) < importance(&mixer->voices[least]) ? i : least;
    if (sound.count < 2 || hearing.loudness <= importance(&mixer->voices[least]))
        return -1;
    mixer->voices[least] = (Voice){.sound = sound,
                                   .rate = rate,
                                   .hearing = hearing,
                                   .gains = {ear_gain(hearing, 0), ear_gain(hearing, 1)}};
    return least;
}

void mixer_move(Mixer *mixer, int voice, Hearing hearing)
{
    mixer->voices[voice].hearing = hearing;
}

bool mixer_is_playing(const Mixer *mixer, int voice)
{
    return mixer->voices[voice].sound.samples != NULL;
}

void mixer_stop_all(Mixer *mixer)
{
    memset(mixer->voices, 0, sizeof mixer->voices);
    memset(&mixer->echo, 0, sizeof mixer->echo);
    mixer->hush_seconds = 0;
}

// A Catmull-Rom curve, since straight lines would make a sound of 16 kHz harsh.
static float sample_between(Sound sound, int at, float part)
{
    float before = sound.samples[max_int(at - 1, 0)];
    float from = sound.samples[at];
    float to = sound.samples[at + 1];
    float after = sound.samples[min_int(at + 2, sound.count - 1)];
    float square = 2 * before - 5 * from + 4 * to - after;
    float cube = 3 * (from - to) + after - before;
    return from + part * (to - before + part * (square + part * cube)) / 2;
}

static void add_voice(const Mixer *mixer, Voice *voice, float (*block)[2], int frames)
{
    const float wanted[2] = {ear_gain(voice->hearing, 0), ear_gain(voice->hearing, 1)};
    float glide = 1 / (GLIDE_SECONDS * (float)mixer->rate);
    float openness = powf(fminf(2 * (float)M_PI * DULLEST_HERTZ / (float)mixer->rate, 1),
                          voice->hearing.dullness);
    double step = voice->rate * mixer->speed * voice->sound.rate / mixer->rate;
    sound_prepare(voice->sound, (int)(voice->position + step * frames) + 3);
    for (int i = 0; i < frames; i++, voice->position += step) {
        int at = (int)voice->position;
        if (at + 1 >= voice->sound.count) {
            *voice = (Voice){0};
            return;
        }
        float sample = sample_between(voice->sound, at, (float)(voice->position - at));
        voice->filtered += (sample - voice->filtered) * openness;
        for (int ear = 0; ear < 2; ear++) {
            voice->gains[ear] += (wanted[ear] - voice->gains[ear]) * glide;
            block[i][ear] += voice->filtered * voice->gains[ear];
        }
    }
}

// Moves the hush on by a block.
static void follow_hush(Mixer *mixer, int frames)
{
    float seconds = (float)frames / (float)mixer->rate;
    float most = seconds / HUSH_GLIDE_SECONDS;
    mixer->hush = mixer->hush_seconds > 0 ? fminf(mixer->hush + most, HUSH_DEPTH)
                                          : fmaxf(mixer->hush - most / 4, 0);
    mixer->hush_seconds = fmaxf(mixer->hush_seconds - seconds, 0);
}

static void add_block(Mixer *mixer, int16_t *stereo, int frames)
{
    int16_t song[BLOCK_FRAMES] = {0};
    if (mixer->song && mixer->song_volume > 0)
        adlib_read(mixer->song, song, frames);
    float block[BLOCK_FRAMES][2] = {{0}};
    for (int i = 0; i < MIXER_VOICES; i++)
        if (mixer_is_playing(mixer, i))
            add_voice(mixer, &mixer->voices[i], block, frames);
    echo_add(&mixer->echo, block, frames, mixer->rate);
    float hush_before = mixer->hush;
    follow_hush(mixer, frames);

    // Backward, so that the gain is already on its way down when a peak comes, and leaves it round.
    float allowed[BLOCK_FRAMES + 1];
    float attack = 1 / (ATTACK_SECONDS * (float)mixer->rate);
    allowed[frames] = 1;
    for (int i = frames - 1; i >= 0; i--) {
        float music = 1 - hush_before - (mixer->hush - hush_before) * (float)i / (float)frames;
        for (int ear = 0; ear < 2; ear++)
            block[i][ear] =
                music * ((float)stereo[2 * i + ear] + (float)song[i] * mixer->song_volume) +
                block[i][ear] * mixer->volume * HEADROOM;
        float peak = fmaxf(fmaxf(fabsf(block[i][0]), fabsf(block[i][1])), CEILING);
        allowed[i] = fminf(CEILING / peak, allowed[i + 1] * (1 + attack));
    }
    float release = 1 / (RELEASE_SECONDS * (float)mixer->rate);
    for (int i = 0; i < frames; i++) {
        mixer->limit = fminf(mixer->limit + (1 - mixer->limit) * release, allowed[i]);
        for (int ear = 0; ear < 2; ear++)
            stereo[2 * i + ear] = (int16_t)lrintf(block[i][ear] * mixer->limit);
    }
}

void mixer_add_to(Mixer *mixer, int16_t *stereo, int frames)
{
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        add_block(mixer, stereo + 2 * done, min_int(frames - done, BLOCK_FRAMES));
}

// Mixes sound effects, each with its own pan, rate and dullness, into whatever is already playing.
// A limiter gives the headroom, so any number of loud sounds neither clips nor crackles.
// It knows no device and no thread: whoever shares a mixer locks it.
#pragma once
#include "audio/echo.h"
#include "audio/sound.h"

enum { MIXER_VOICES = 32 };

typedef struct {
    float loudness; // 0 to 1
    float pan;      // -1 is left, and 1 right
    float dullness; // 0 to 1: how much treble is lost
} Hearing;

#define HEARING_CLOSE ((Hearing){.loudness = 1})

typedef struct {
    Sound sound; // no samples if the voice is free
    double position, rate;
    Hearing hearing;
    float gains[2]; // these glide toward what the hearing asks, so a turn of the head is smooth
    float filtered;
} Voice;

typedef struct {
    int rate;
    float volume; // of the effects, 0 to 1
    float speed;  // 1 is normal
    float limit;  // the limiter's gain
    Adlib *song;  // classic music at this rate, or NULL; whoever sets it closes it
    float song_volume;
    float hush_seconds; // for which the music holds back
    float hush;         // how far it has
    Echo echo;
    Voice voices[MIXER_VOICES];
} Mixer;

Mixer mixer_of_rate(int rate);

// Returns the voice, or -1 if every one is playing something louder. The samples must stay in
// place until it ends.
int mixer_play(Mixer *mixer, Sound sound, float rate, Hearing hearing);
void mixer_move(Mixer *mixer, int voice, Hearing hearing);
bool mixer_is_playing(const Mixer *mixer, int voice);
void mixer_stop_all(Mixer *mixer);

// Adds to `frames` pairs of left and right samples.
void mixer_add_to(Mixer *mixer, int16_t *stereo, int frames);

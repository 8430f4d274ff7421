// The sound device. SDL2_mixer decodes files and streams the music, and our own mixer adds the
// effects. Every function accepts NULL, so a machine with no sound device plays in silence.
#pragma once
#include "audio/mixer.h"
#include "core/bytes.h"
#include "core/error.h"

typedef struct Speaker Speaker;

// NULL on failure. There can be only one.
Speaker *speaker_open(Error *error);
Speaker *speaker_open_silent(Error *error); // with no device, for its decoders
void speaker_close(Speaker *speaker);

// A speaker whose device has gone plays on unheard. This moves it to the system's default device,
// if there is one.
bool speaker_reconnect(Speaker *speaker);

// Keeps the sound thread away from the mixer until it is unlocked. NULL with no speaker.
Mixer *speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

// Takes over the file, and plays it for ever; an empty one stops the music.
bool speaker_play_music(Speaker *speaker, Buffer file, Error *error);

// The same for classic music, which must have been opened at the device's rate.
void speaker_play_song(Speaker *speaker, Adlib *song);
int speaker_rate(void);

// Each from 0 to 1.
void speaker_set_volumes(Speaker *speaker, float effects, float music);

// WAV or OGG. Needs an open speaker. The caller frees the samples.
bool speaker_decode(Sound *out, Bytes file, Error *error);

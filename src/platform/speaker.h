// The sound device. SDL2_mixer decodes files and streams the music, and our own mixer adds the
// effects. A speaker outlives its devices: without one it is silent, and remembers its music.
// There can be only one. Every function accepts NULL, and then does nothing.
#pragma once
#include "audio/mixer.h"
#include "core/file.h"

enum { SPEAKER_RATE = 44100 }; // whatever the device's own, to which SDL converts

typedef struct Speaker Speaker;

// With no device it is still a speaker, and the error says why. NULL if memory runs out.
Speaker *speaker_open(Error *error);
void speaker_close(Speaker *speaker);

// One for a video, which makes its sound only as speaker_record asks for it. NULL on failure.
Speaker *speaker_open_recorder(Error *error);
void speaker_record(Speaker *speaker, int16_t *stereo, int frames);

// False once the device in use has gone. What happens to any other makes no difference.
bool speaker_has_device(const Speaker *speaker);

// Gives up any device, and takes the system's default one if there is one. With `same_system` it
// must be of the last one's sound system: a server that is restarting will want its card back.
bool speaker_reconnect(Speaker *speaker, bool same_system);

// Keeps the sound thread away from the mixer until it is unlocked. NULL with no speaker.
Mixer *speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

// Reads the file as it plays, for ever; an empty path stops the music.
bool speaker_play_music(Speaker *speaker, const char *path, Error *error);

// The same for classic music, which it takes over. It must have been opened at SPEAKER_RATE.
void speaker_play_song(Speaker *speaker, Adlib *song);

// Each from 0 to 1.
void speaker_set_volumes(Speaker *speaker, float effects, float music);

// WAV or OGG. Needs a speaker that has a device. The caller frees the samples.
bool speaker_decode(Sound *out, Bytes file, Error *error);

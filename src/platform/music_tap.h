// Takes the music from SDL2_mixer as fast as it is asked for, and not by the clock. The library
// plays only into a device, so the device is one that discards, and the music is paused between
// blocks. A video thus has the very samples of play, with its loop points and resampling.
#pragma once
#include "core/base.h"

enum { MUSIC_TAP_FRAMES = 32768 }; // the size of buffer to open the device with

typedef struct MusicTap MusicTap;

// Call before the device is opened. NULL if memory runs out.
MusicTap *music_tap_open(void);
void music_tap_close(MusicTap *tap);

// For Mix_SetPostMix.
void music_tap_receive(void *tap, uint8_t *stream, int size);

// Call when the music has stopped, before any other starts.
void music_tap_empty(MusicTap *tap);

// Pairs of left and right samples; silence if there is no music.
void music_tap_read(MusicTap *tap, int16_t *stereo, int frames);

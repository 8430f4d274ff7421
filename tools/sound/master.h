// The last steps for every sound: measuring loudness, setting it without clipping, and the file.
#pragma once
#include "core/error.h"
#include "dsp.h"

// One or two channels of the same length and rate.
typedef struct {
    Track channels[2];
    int count;
} Mix;

void mix_free(Mix *mix);

// LUFS of the loudest stretch of `window` seconds, weighted closely to ITU-R BS.1770.
double mix_loudness(Mix mix, double window);

// Sets that loudness, and limits the peaks to `ceiling_db`. The limiter treats the mix as a loop.
void mix_level(Mix mix, double lufs, double window, double ceiling_db);

// Writes FOLDER/NAME.wav with 16-bit samples, making the folder if need be.
bool mix_write(Mix mix, const char *folder, const char *name, Error *error);

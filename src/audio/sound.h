// A sound effect's samples, in mono. Copies of a Sound share them.
#pragma once
#include "audio/adlib.h"

typedef struct {
    int16_t *samples;
    int count;
    int rate;     // samples a second
    Adlib *maker; // if set, the samples are made while the sound first plays, and then kept
} Sound;

// Costs next to nothing, as no sample is made yet. False if adlib_open fails.
bool sound_of_score(Sound *out, Bytes score);

// Call before reading the first `count` samples.
void sound_prepare(Sound sound, int count);

void sound_free(Sound *sound);

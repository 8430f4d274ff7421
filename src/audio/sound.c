#include "audio/sound.h"

#include <limits.h>
#include <stdlib.h>

enum { SCORE_RATE = 44100 };

bool sound_of_score(Sound *out, Bytes score)
{
    Adlib *maker = adlib_open(score, ADLIB_EFFECT, SCORE_RATE);
    int64_t count = maker ? adlib_length(maker) : 0;
    int16_t *samples = maker && count < INT_MAX ? calloc((size_t)count + 1, sizeof *samples) : NULL;
    if (samples)
        *out = (Sound){samples, (int)count, SCORE_RATE, maker};
    else
        adlib_close(maker);
    return samples != NULL;
}

void sound_prepare(Sound sound, int count)
{
    int made = sound.maker ? (int)adlib_position(sound.maker) : sound.count;
    int wanted = min_int(count, sound.count);
    if (wanted > made)
        adlib_read(sound.maker, sound.samples + made, wanted - made);
}

void sound_free(Sound *sound)
{
    adlib_close(sound->maker);
    free(sound->samples);
    *sound = (Sound){0};
}

#include "audio/adlib.h"

#include <adplug/nukedopl.h>
#include <math.h>
#include <stdlib.h>

#define GAIN 4.0F          // to be about as loud as our own music and effects
#define LOWEST_HERTZ 15.0F // some of the chip's waves lie wholly above zero
#define KNEE 22000.0F      // louder samples are rounded off, so that no score can clip
#define CEILING 29000.0F

enum { WRITE_BYTES = 4, TICKS_PER_SECOND = 700, REGISTER_MODE = 0x01, MODE_ALL_WAVES = 0x20 };

// After the last write.
static const int fading_ticks[] = {[ADLIB_EFFECT] = TICKS_PER_SECOND / 4, [ADLIB_SONG] = 0};

struct Adlib {
    opl3_chip chip;
    AdlibUse use;
    int rate;
    Buffer score;
    Reader writes;
    int64_t score_ticks, next_write_tick;
    int64_t position;
    float drift;
};

bool adlib_is_built_in(void)
{
    return true;
}

static int64_t samples_in(const Adlib *adlib, int64_t ticks)
{
    return ticks * adlib->rate / TICKS_PER_SECOND;
}

Adlib *adlib_open(Bytes score, AdlibUse use, int rate)
{
    int64_t ticks = 0;
    for (Reader in = reader_at(score, 0); reader_left(&in) >= WRITE_BYTES;)
        ticks += read_u32(&in) >> 16;
    Adlib *adlib = ticks > 0 ? calloc(1, sizeof *adlib) : NULL;
    if (!adlib)
        return NULL;
    buffer_append(&adlib->score, score.data, score.size);
    if (adlib->score.failed) {
        adlib_close(adlib);
        return NULL;
    }
    adlib->use = use;
    adlib->rate = rate;
    adlib->writes = reader_at(buffer_bytes(&adlib->score), 0);
    adlib->score_ticks = ticks;
    OPL3_Reset(&adlib->chip, (uint32_t)rate);
    OPL3_WriteReg(&adlib->chip, REGISTER_MODE, MODE_ALL_WAVES);
    return adlib;
}

void adlib_close(Adlib *adlib)
{
    if (adlib)
        buffer_free(&adlib->score);
    free(adlib);
}

int64_t adlib_length(const Adlib *adlib)
{
    return samples_in(adlib, adlib->score_ticks + fading_ticks[adlib->use]);
}

int64_t adlib_position(const Adlib *adlib)
{
    return adlib->position;
}

// Buffered writes reach the chip a moment apart, as on the card, so that a note which is released
// and struck in the same tick sounds afresh.
static void make_due_writes(Adlib *adlib)
{
    while (samples_in(adlib, adlib->next_write_tick) <= adlib->position) {
        if (reader_left(&adlib->writes) < WRITE_BYTES) {
            if (adlib->use != ADLIB_SONG)
                return;
            adlib->writes.at = 0;
        }
        uint8_t chip_register = read_u8(&adlib->writes);
        uint8_t value = read_u8(&adlib->writes);
        OPL3_WriteRegBuffered(&adlib->chip, chip_register, value);
        adlib->next_write_tick += read_u16(&adlib->writes);
    }
}

static float fade(const Adlib *adlib)
{
    int64_t fading = samples_in(adlib, fading_ticks[adlib->use]);
    int64_t left = adlib_length(adlib) - adlib->position;
    return fading > 0 && left < fading ? fmaxf((float)left / (float)fading, 0) : 1;
}

static float round_off(float sample)
{
    float excess = fabsf(sample) - KNEE;
    float room = CEILING - KNEE;
    return excess > 0 ? copysignf(KNEE + room * tanhf(excess / room), sample) : sample;
}

void adlib_read(Adlib *adlib, int16_t *samples, int count)
{
    float settling = 2 * (float)M_PI * LOWEST_HERTZ / (float)adlib->rate;
    for (int i = 0; i < count; i++, adlib->position++) {
        make_due_writes(adlib);
        int16_t stereo[2]; // an AdLib card has the same on both sides
        OPL3_GenerateResampled(&adlib->chip, stereo);
        float sample = (float)stereo[0] - adlib->drift;
        // Left to shrink for ever in a silence, the drift would become a slow denormal number.
        adlib->drift += fabsf(sample) < 0.01F ? 0 : sample * settling;
        samples[i] = (int16_t)lrintf(round_off(sample * GAIN * fade(adlib)));
    }
}

#include "master.h"
#include "core/file.h"
#include <stdio.h>

void mix_free(Mix *mix)
{
    for (int c = 0; c < mix->count; c++)
        track_free(&mix->channels[c]);
}

static Track track_like(Track track)
{
    return track_make((double)track.count / track.rate, track.rate);
}

// The ear's weighting: 4 dB more above 1.7 kHz, and little below 40 Hz.
static void add_weighted_power(Track power, Track track)
{
    Filter levels = {0}, rumble = {0};
    filter_tune(&levels, 1682, M_SQRT1_2, track.rate);
    filter_tune(&rumble, 38, 0.5, track.rate);
    Filter knee = levels;
    for (int i = 0; i < track.count; i++) {
        double in = track.samples[i];
        double lift = 0.585 * filter_step(&levels, HIGH, in) + 0.259 * filter_step(&knee, BAND, in);
        double heard = filter_step(&rumble, HIGH, in + lift);
        power.samples[i] += heard * heard;
    }
}

double mix_loudness(Mix mix, double window)
{
    Track power = track_like(mix.channels[0]);
    for (int c = 0; c < mix.count; c++)
        add_weighted_power(power, mix.channels[c]);
    int span = (int)lround(window * power.rate);
    double sum = 0, most = 0;
    for (int i = 0; i < power.count; i++) {
        sum += power.samples[i] - (i >= span ? power.samples[i - span] : 0);
        most = fmax(most, sum);
    }
    track_free(&power);
    return 10 * log10(most / span) - 0.691;
}

// Lets each cut die away gradually in one direction. Two laps carry it across the loop's seam.
static void spread_cuts(Track cuts, int direction, double seconds)
{
    double kept = exp(-1 / (seconds * cuts.rate));
    double cut = 0;
    for (int i = 0; i < 2 * cuts.count; i++) {
        double *slot = &cuts.samples[wrap_int(i * direction, cuts.count)];
        cut = *slot = fmax(*slot, cut > 1e-9 ? cut * kept : 0);
    }
}

static void limit(Mix mix, double ceiling)
{
    Track cuts = track_like(mix.channels[0]);
    for (int c = 0; c < mix.count; c++)
        for (int i = 0; i < cuts.count; i++) {
            double size = fabs(mix.channels[c].samples[i]);
            if (size > ceiling)
                cuts.samples[i] = fmax(cuts.samples[i], 1 - ceiling / size);
        }
    spread_cuts(cuts, -1, 0.001);
    spread_cuts(cuts, 1, 0.015);
    for (int c = 0; c < mix.count; c++)
        for (int i = 0; i < cuts.count; i++)
            mix.channels[c].samples[i] *= 1 - cuts.samples[i];
    track_free(&cuts);
}

// Limiting takes some loudness back, so it goes round again; but only a few times, since a click
// would be crushed before it was loud enough.
void mix_level(Mix mix, double lufs, double window, double ceiling_db)
{
    for (int round = 0; round < 4; round++) {
        double missing_db = lufs - mix_loudness(mix, window);
        if (round > 0 && missing_db < 0.1)
            break;
        for (int c = 0; c < mix.count; c++)
            track_scale(mix.channels[c], gain_of_db(missing_db));
        limit(mix, gain_of_db(ceiling_db));
    }
}

static void encode_wav(Buffer *out, Mix mix)
{
    enum { PCM = 1, BITS = 16, FORMAT_BYTES = 16, HEADER_BYTES = 36 };
    Track first = mix.channels[0];
    int frame_bytes = mix.count * BITS / 8;
    buffer_print(out, "RIFF");
    buffer_u32(out, HEADER_BYTES + first.count * frame_bytes);
    buffer_print(out, "WAVEfmt ");
    buffer_u32(out, FORMAT_BYTES);
    buffer_u16(out, PCM);
    buffer_u16(out, mix.count);
    buffer_u32(out, first.rate);
    buffer_u32(out, first.rate * frame_bytes);
    buffer_u16(out, frame_bytes);
    buffer_u16(out, BITS);
    buffer_print(out, "data");
    buffer_u32(out, first.count * frame_bytes);
    for (int i = 0; i < first.count; i++)
        for (int c = 0; c < mix.count; c++)
            buffer_u16(out, (uint16_t)lround(mix.channels[c].samples[i] * INT16_MAX));
}

bool mix_write(Mix mix, const char *folder, const char *name, Error *error)
{
    char file_name[128];
    snprintf(file_name, sizeof file_name, "%s.wav", name);
    Path path = path_join(folder, file_name);
    Buffer wav = {0};
    encode_wav(&wav, mix);
    bool ok = wav.failed
                  ? error_no_memory(error)
                  : folder_make(folder, error) && file_write(path.text, buffer_bytes(&wav), error);
    buffer_free(&wav);
    return ok;
}

#include "dsp.h"
#include <stdio.h>
#include <stdlib.h>

Track track_make(double seconds, int rate)
{
    Track track = {.count = (int)lround(seconds * rate), .rate = rate};
    track.samples = calloc((size_t)track.count + 1, sizeof *track.samples);
    if (!track.samples) {
        fputs("ironkeep-sound: there is not enough memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return track;
}

void track_free(Track *track)
{
    free(track->samples);
    *track = (Track){0};
}

double track_peak(Track track)
{
    double peak = 0;
    for (int i = 0; i < track.count; i++)
        if (fabs(track.samples[i]) > peak)
            peak = fabs(track.samples[i]);
    return peak;
}

void track_scale(Track track, double gain)
{
    for (int i = 0; i < track.count; i++)
        track.samples[i] *= gain;
}

void track_mix(Track out, Track source, double at, double gain)
{
    int first = (int)lround(at * out.rate);
    int count = min_int(source.count, out.count - first);
    for (int i = 0; i < count; i++)
        out.samples[first + i] += source.samples[i] * gain;
}

void track_saturate(Track track, double drive)
{
    track_scale(track, 1 / or_one(track_peak(track)));
    if (drive <= 0)
        return;
    for (int i = 0; i < track.count; i++)
        track.samples[i] = tanh(track.samples[i] * drive);
    track_scale(track, 1 / tanh(drive));
}

double saw_at(double phase, double step)
{
    double ramp = 2 * phase - 1;
    double after = 1 - phase / step;
    double before = 1 - (1 - phase) / step;
    if (after > 0)
        return ramp + after * after;
    return before > 0 ? ramp - before * before : ramp;
}

void filter_tune(Filter *filter, double hz, double q, int rate)
{
    filter->slope = tan(M_PI * fmin(hz / rate, 0.45));
    filter->damping = 1 / q;
    filter->scale = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

double filter_step(Filter *filter, Pass pass, double in)
{
    double slope = filter->slope;
    double high = (in - (filter->damping + slope) * filter->band - filter->low) * filter->scale;
    double band = filter->band + slope * high;
    double low = filter->low + slope * band;
    filter->band = band + slope * high;
    filter->low = low + slope * band;
    double outputs[] = {
        [UNFILTERED] = in, [LOW] = low, [BAND] = band * filter->damping, [HIGH] = high};
    return outputs[pass];
}

void track_filter(Track track, Pass pass, double hz, double q)
{
    Filter filter = {0};
    filter_tune(&filter, hz, q, track.rate);
    for (int i = 0; i < track.count; i++)
        track.samples[i] = filter_step(&filter, pass, track.samples[i]);
}

// An all-pass filter: smears each click into many without colouring the sound.
static void diffuse(Track track, double seconds)
{
    Track line = track_make(seconds, track.rate);
    for (int i = 0; i < track.count; i++) {
        double *slot = &line.samples[i % line.count];
        double fed = track.samples[i] + 0.6 * *slot;
        track.samples[i] = *slot - 0.6 * fed;
        *slot = fed;
    }
    track_free(&line);
}

enum { ECHOES = 8 };

// Shares every echo among all the others and keeps their energy: a Hadamard transform.
static void scatter(double echoes[ECHOES])
{
    for (int span = 1; span < ECHOES; span *= 2)
        for (int i = 0; i < ECHOES; i++)
            if (!(i & span)) {
                double a = echoes[i], b = echoes[i + span];
                echoes[i] = (a + b) * M_SQRT1_2;
                echoes[i + span] = (a - b) * M_SQRT1_2;
            }
}

// A feedback delay network. Longer reverberation gets a larger room.
void room_add(Track out, Track dry, double seconds, double gain, int side)
{
    static const double paths[ECHOES] = {0.0233, 0.0293, 0.0347, 0.0419,
                                         0.0479, 0.0563, 0.0641, 0.0733};
    Track in = track_make((double)out.count / out.rate, out.rate);
    track_mix(in, dry, 0, gain / sqrt(ECHOES));
    track_filter(in, HIGH, 170, M_SQRT1_2);
    track_filter(in, LOW, 6000, M_SQRT1_2);
    for (int i = 0; i < 4; i++)
        diffuse(in, paths[2 * i + side] / 6.1);

    Track lines[ECHOES];
    double kept[ECHOES], dulled[ECHOES] = {0};
    double brightness = 1 - exp(-TAU * 6500 / out.rate);
    for (int k = 0; k < ECHOES; k++) {
        double delay = paths[k] * sqrt(seconds) * (1 + 0.043 * side);
        lines[k] = track_make(delay, out.rate);
        kept[k] = gain_of_db(-60 * delay / seconds);
    }
    for (int i = 0; i < out.count; i++) {
        double echoes[ECHOES];
        for (int k = 0; k < ECHOES; k++) {
            dulled[k] = blend(dulled[k], lines[k].samples[i % lines[k].count], brightness);
            echoes[k] = dulled[k] * kept[k];
            out.samples[i] += k % 3 ? echoes[k] : -echoes[k];
        }
        scatter(echoes);
        for (int k = 0; k < ECHOES; k++)
            lines[k].samples[i % lines[k].count] = echoes[k] + in.samples[i];
    }
    for (int k = 0; k < ECHOES; k++)
        track_free(&lines[k]);
    track_free(&in);
}

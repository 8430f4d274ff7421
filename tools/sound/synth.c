#include "synth.h"

enum {
    MAX_PARTIALS = 8,
    CONTROL_SAMPLES = 8, // pitch and filter move this often
};

typedef struct {
    double ratios[MAX_PARTIALS];
    double tilt;    // a partial's level is its ratio to this power
    double damping; // how much sooner the high partials die
} Spectrum;

static const Spectrum spectra[] = {
    [SINE] = {.ratios = {1}},
    [IRON] = {.ratios = {1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43, 6.79}, .tilt = -0.4, .damping = 4},
    [BELL] = {.ratios = {1, 2, 3.01, 4.17, 5.43, 6.8}, .tilt = -1.1, .damping = 1.6},
    [WIRE] = {.ratios = {1, 2, 3, 4.004, 5.01, 6.02, 7.03, 9.05}, .tilt = -1.1, .damping = 1.8},
    [PIPE] = {.ratios = {1, 2, 3, 4, 6, 8, 12, 16}, .tilt = -0.8},
};

// Adds one steady, or dying, oscillator that follows the layer's bend and vibrato.
static void add_oscillator(Track out, const Layer *layer, double hz, double level, double damping,
                           Random *random)
{
    bool in_unison = layer->unison > 1;
    double phase = in_unison ? random_real(random, 0, 1) : 0;
    double vibrato_hz = in_unison ? random_real(random, 4.6F, 6) : 5.4;
    double kept = exp(-damping / out.rate);
    double step = 0;
    for (int i = 0; i < out.count && level > 1e-5; i++) {
        if (i % CONTROL_SAMPLES == 0) {
            double time = (double)i / out.rate;
            step = hz / out.rate;
            if (layer->bend > 0)
                step *= pow(layer->bend, exp(-time / layer->bend_time));
            if (layer->vibrato > 0)
                step *= 1 + layer->vibrato * fmin(time * 2.5, 1) * sin(TAU * vibrato_hz * time);
        }
        double value =
            layer->wave == SAW || layer->wave == SQUARE ? saw_at(phase, step) : sin(TAU * phase);
        if (layer->wave == SQUARE)
            value -= saw_at(phase + (phase < 0.5 ? 0.5 : -0.5), step);
        out.samples[i] += step < 0.47 ? value * level : 0;
        level *= kept;
        phase += step;
        phase -= (int)phase;
    }
}

static void add_tone(Track out, const Layer *layer, double hz, Random *random)
{
    const Spectrum *spectrum = &spectra[layer->wave >= IRON ? layer->wave : SINE];
    int copies = max_int(layer->unison, 1);
    for (int copy = 0; copy < copies; copy++) {
        double detune = 1 + 0.0035 * (copy - (copies - 1) / 2.0);
        // Equal copies would cancel each other entirely as they beat.
        double share = copy == copies / 2 ? 1 : 0.6;
        for (int k = 0; k < MAX_PARTIALS && spectrum->ratios[k] > 0; k++) {
            double ratio = spectrum->ratios[k];
            add_oscillator(out, layer, hz * detune * ratio, share * pow(ratio, spectrum->tilt),
                           spectrum->damping * (ratio - 1), random);
        }
    }
}

static void add_noise(Track out, double density, Random *random)
{
    for (int i = 0; i < out.count; i++)
        if (i == out.rate / 1000 || random_real(random, 0, 1) < density)
            out.samples[i] += random_real(random, -1, 1);
}

static void apply_filter(Track track, const Layer *layer)
{
    Filter filter = {0};
    double q = layer->q > 0 ? layer->q : M_SQRT1_2;
    filter_tune(&filter, layer->cutoff, q, track.rate);
    for (int i = 0; i < track.count; i++) {
        if (layer->sweep > 0 && i % CONTROL_SAMPLES == 0) {
            double left = exp(-i / (layer->sweep_time * track.rate));
            filter_tune(&filter, layer->cutoff * pow(layer->sweep, left), q, track.rate);
        }
        track.samples[i] = filter_step(&filter, layer->pass, track.samples[i]);
    }
}

static void apply_shake(Track track, const Layer *layer, Random *random)
{
    int span = (int)(track.rate / layer->shake_hz);
    double from = 0, to = 1;
    for (int i = 0; i < track.count; i++) {
        if (i % span == 0) {
            from = to;
            to = 1 - layer->shake * random_real(random, 0, 1);
        }
        track.samples[i] *= blend(from, to, (double)(i % span) / span);
    }
}

static void apply_envelope(Track track, double attack, double hold, double decay)
{
    double kept = gain_of_db(-60 / (decay * track.rate));
    double level = 1;
    for (int i = 0; i < track.count; i++) {
        double time = (double)i / track.rate;
        if (time < attack)
            level = sin(time / attack * M_PI_2);
        else
            level = time < hold ? 1 : level * kept;
        track.samples[i] *= level;
    }
}

static void layer_play(Track out, const Layer *layer, Note note, Random *random)
{
    double attack = fmax(layer->attack, 0.0004);
    double hold = layer->held ? fmax(attack, note.seconds - 0.02) : attack + layer->hold;
    Track track = track_make(hold + layer->decay, out.rate);
    if (layer->wave == NOISE || layer->wave == GRIT)
        add_noise(track, layer->wave == GRIT ? layer->hz / out.rate : 1, random);
    else
        add_tone(track, layer, layer->hz * or_one(note.pitch), random);
    if (layer->pass != UNFILTERED)
        apply_filter(track, layer);
    if (layer->drive > 0)
        track_saturate(track, layer->drive);
    if (layer->shake > 0)
        apply_shake(track, layer, random);
    apply_envelope(track, attack, hold, layer->decay);
    track_mix(out, track, note.at + layer->at,
              gain_of_db(layer->db + note.db) / or_one(track_peak(track)));
    track_free(&track);
}

void patch_play(Track out, const Patch *patch, Note note, Random *random)
{
    for (int i = 0; i < PATCH_LAYERS && patch->layers[i].wave != NO_WAVE; i++) {
        const Layer *layer = &patch->layers[i];
        Note again = note;
        for (int repeat = 0; repeat <= layer->repeats; repeat++) {
            layer_play(out, layer, again, random);
            again.at += layer->gap;
            again.db -= layer->fade_db;
        }
    }
}

Random random_named(const char *name)
{
    Random random = {0};
    for (; *name; name++)
        random.state = random.state * 131 + (uint8_t)*name;
    return random;
}

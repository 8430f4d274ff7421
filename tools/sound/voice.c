#include "voice.h"

enum { FORMANTS = 4 };

static const double formants_hz[][FORMANTS] = {
    [AH] = {800, 1250, 2600, 3500}, [AW] = {640, 950, 2550, 3400},  [EH] = {610, 1800, 2550, 3550},
    [EE] = {350, 2200, 2900, 3650}, [OH] = {510, 860, 2450, 3300},  [OO] = {350, 760, 2300, 3250},
    [UH] = {620, 1200, 2450, 3400}, [ER] = {480, 1350, 1750, 3250},
};
static const double widths_hz[FORMANTS] = {130, 140, 210, 300};

// Neighbours have opposite signs, or they would cancel between their peaks.
static const double formant_gains[FORMANTS] = {1, -1.1, 0.9, -0.6};

typedef struct {
    double phase;
    double stretch, strength; // of the present pulse
    double drift;
    bool odd;
} Folds;

// A strained voice is irregular: no two pulses match, and every second one is weak and late.
static double folds_step(Folds *folds, double step, double rasp, Random *random)
{
    step *= 1 + folds->stretch;
    folds->phase += step;
    if (folds->phase >= 1) {
        folds->phase -= 1;
        folds->odd = !folds->odd;
        folds->drift = 0.9 * folds->drift + random_real(random, -0.012F, 0.012F);
        double jitter = random_real(random, -0.07F, 0.07F);
        folds->stretch = folds->drift + rasp * (jitter + (folds->odd ? -0.03 : 0.03));
        folds->strength = 1 - rasp * (random_real(random, 0, 0.5F) + (folds->odd ? 0.35 : 0));
    }
    return saw_at(folds->phase, step) * folds->strength;
}

static void speak(Track out, const Throat *throat, const Pose *pose, Random *random)
{
    Folds folds = {.strength = 1};
    Filter mouth[FORMANTS] = {0};
    for (int i = 0; i < out.count; i++) {
        double time = (double)i / out.rate;
        if (time > pose[1].at)
            pose++;
        double share = (time - pose[0].at) / (pose[1].at - pose[0].at);
        share = blend(share, share * share * (3 - 2 * share), 0.6);
        double hz = throat->hz * blend(pose[0].pitch, pose[1].pitch, share);
        double buzz = blend(pose[0].buzz, pose[1].buzz, share);
        double breath = blend(pose[0].breath, pose[1].breath, share);
        double source = buzz * folds_step(&folds, hz / out.rate, throat->rasp, random);
        // While the folds buzz, air escapes in puffs.
        double air = breath + buzz * folds.phase * (0.15 + 0.7 * throat->rasp);
        source += air * random_real(random, -1, 1);
        for (int k = 0; k < FORMANTS; k++) {
            double centre =
                blend(formants_hz[pose[0].vowel][k], formants_hz[pose[1].vowel][k], share);
            filter_tune(&mouth[k], centre / throat->size, centre / widths_hz[k], out.rate);
            out.samples[i] += formant_gains[k] * filter_step(&mouth[k], BAND, source);
        }
        out.samples[i] += 0.06 * buzz * sin(TAU * folds.phase); // the chest
        if (throat->motor_hz > 0)
            out.samples[i] *= sin(TAU * throat->motor_hz * time);
    }
}

void voice_play(Track out, const Throat *throat, const Pose cry[CRY_POSES], Random *random)
{
    double seconds = 0;
    for (int i = 0; i < CRY_POSES; i++)
        seconds = fmax(seconds, cry[i].at);
    Track track = track_make(seconds, out.rate);
    speak(track, throat, cry, random);
    if (throat->mask_hz > 0) {
        int delay = (int)(track.rate / throat->mask_hz);
        for (int i = delay; i < track.count; i++)
            track.samples[i] += 0.45 * track.samples[i - delay];
    }
    track_saturate(track, 0.9 + 1.2 * throat->rasp);
    track_filter(track, LOW, 6000, M_SQRT1_2);
    track_mix(out, track, 0, 1);
    track_free(&track);
}

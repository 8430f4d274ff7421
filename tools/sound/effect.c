#include "effect.h"
#include "notation.h"

enum { EFFECT_RATE = 32000, LONGEST_SECONDS = 6 };

static const double loudness_window_seconds = 0.4;
static const double ceiling_db = -1.2;
static const double inaudible_db = -46; // below the effect's own peak

static const struct {
    double lufs;
    double drive;
    double room_seconds, room_db;
} classes[] = {
    [WEAPON] = {.lufs = -13, .drive = 2.2, .room_seconds = 0.7, .room_db = -11},
    [BLAST] = {.lufs = -11, .drive = 2.2, .room_seconds = 1.2, .room_db = -10},
    [VOICE] = {.lufs = -15, .room_seconds = 0.6, .room_db = -12},
    [GIANT] = {.lufs = -14, .room_seconds = 1.1, .room_db = -12},
    [GHOST] = {.lufs = -18, .room_seconds = 1.8, .room_db = -4},
    [WORLD] = {.lufs = -17, .drive = 1.2, .room_seconds = 0.7, .room_db = -11},
    [PICKUP] = {.lufs = -19, .room_seconds = 0.5, .room_db = -14},
    [MENU] = {.lufs = -22, .room_seconds = 0.25, .room_db = -16},
};

static bool part_play(Track out, const Part *part, Random *random, Error *error)
{
    Note note = {.at = part->at, .db = part->db, .pitch = part->pitch};
    if (!part->tune) {
        patch_play(out, part->patch, note, random);
        return true;
    }
    Phrase phrase;
    if (!phrase_read(&phrase, part->tune, error))
        return false;
    for (int i = 0; i < phrase.count; i++) {
        int key = 0;
        if (!key_read(&key, phrase.words[i].text, error))
            return false;
        note.at = part->at + phrase.words[i].at * part->bar_seconds;
        note.seconds = phrase.words[i].length * part->bar_seconds;
        note.pitch = key_pitch(key);
        patch_play(out, part->patch, note, random);
    }
    return true;
}

// Cuts the tail where it is too quiet to matter, and fades what is left of it to nothing.
static void trim_tail(Track *track)
{
    double quiet = track_peak(*track) * gain_of_db(inaudible_db);
    while (track->count > 1 && fabs(track->samples[track->count - 1]) < quiet)
        track->count--;
    int fade = min_int(track->count / 4, track->rate / 12);
    for (int i = 0; i < fade; i++)
        track->samples[track->count - 1 - i] *= (double)i / fade;
}

// Limiting a lopsided wave leaves an offset. Taking it out as an arch keeps both ends at zero.
static void remove_offset(Track track)
{
    double mean = 0;
    for (int i = 0; i < track.count; i++)
        mean += track.samples[i] / track.count;
    for (int i = 0; i < track.count; i++)
        track.samples[i] -= mean * (1 - cos(TAU * i / track.count));
}

bool effect_render(Mix *out, const Effect *effect, Error *error)
{
    Random random = random_named(effect->name);
    Track track = track_make(LONGEST_SECONDS, EFFECT_RATE);
    if (effect->throat)
        voice_play(track, effect->throat, effect->cry, &random);
    patch_play(track, &effect->patch, (Note){0}, &random);
    for (int i = 0; i < EFFECT_PARTS && effect->parts[i].patch; i++)
        if (!part_play(track, &effect->parts[i], &random, error)) {
            track_free(&track);
            return error_prefix(error, "%s, part %d: ", effect->name, i + 1);
        }

    EffectClass kind = effect->kind;
    track_saturate(track, classes[kind].drive);
    room_add(track, track, classes[kind].room_seconds, gain_of_db(classes[kind].room_db), 0);
    track_filter(track, HIGH, 32, M_SQRT1_2);
    track_filter(track, LOW, 12000, M_SQRT1_2);
    trim_tail(&track);
    *out = (Mix){.channels = {track}, .count = 1};
    mix_level(*out, classes[kind].lufs + effect->db, loudness_window_seconds, ceiling_db);
    remove_offset(track);
    return true;
}

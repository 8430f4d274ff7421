#include "effect.h"
#include "notation.h"
#include <string.h>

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
    [FOOTSTEP] = {.lufs = -30, .room_seconds = 0.15, .room_db = -24},
    [AMBIENCE] = {.lufs = -33, .room_seconds = 1.2, .room_db = -8},
};

static bool part_play(Track out, const Part *part, Random *random, Error *error)
{
    Note note = {.at = part->at, .db = part->db, .pitch = part->pitch};
    if (!part->tune) {
        patch_play(out, part->patch, note, random);
        return true;
    }
    Phrase phrase;
    if (!phrase_read(&phrase, part->tune, COMMON_TIME, error))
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

static void halve_rate(Track *track)
{
    for (int pass = 0; pass < 3; pass++)
        track_filter(*track, LOW, 0.2 * track->rate, M_SQRT1_2);
    track->count /= 2;
    track->rate /= 2;
    for (int i = 0; i < track->count; i++)
        track->samples[i] = track->samples[2 * i];
}

static void copy_cry(Pose out[CRY_POSES], const Effect *effect)
{
    for (int i = 0; i < CRY_POSES; i++) {
        out[i] = effect->line ? effect->line[i] : effect->cry[i];
        out[i].at *= or_one(effect->pace);
    }
}

bool effect_is_alert(const Effect *effect)
{
    const char *ending = strrchr(effect->name, '-');
    return effect->throat && ending && strcmp(ending, "-alert") == 0;
}

// The second is a quick question and the third a drawn-out order, each on other vowels.
Effect effect_take(const Effect *effect, int take, const char *name)
{
    static const struct {
        double pace, first_pitch, last_pitch;
        Vowel vowels[ER + 1];
    } takes[ALERT_TAKES - 1] = {
        {0.75, 0.8, 1.4, {EH, UH, AH, EH, ER, UH, EH, AH}},
        {1.2, 1.2, 0.75, {OH, AH, AW, OO, EH, EE, AW, OH}},
    };
    Effect other = *effect;
    copy_cry(other.cry, effect);
    other.name = name;
    other.line = NULL;
    other.pace = takes[take - 2].pace;
    other.narrow = true;
    double seconds = 0;
    for (int i = 0; i < CRY_POSES; i++)
        seconds = fmax(seconds, other.cry[i].at);
    for (Pose *pose = other.cry; pose < other.cry + CRY_POSES; pose++) {
        pose->vowel = takes[take - 2].vowels[pose->vowel];
        pose->pitch *=
            blend(takes[take - 2].first_pitch, takes[take - 2].last_pitch, pose->at / seconds);
    }
    return other;
}

bool effect_render(Mix *out, const Effect *effect, Error *error)
{
    Random random = random_named(effect->name);
    Track track = track_make(LONGEST_SECONDS, EFFECT_RATE);
    Pose cry[CRY_POSES];
    copy_cry(cry, effect);
    if (effect->throat)
        voice_play(track, effect->throat, cry, &random);
    patch_play(track, &effect->patch, (Note){0}, &random);
    for (int i = 0; i < EFFECT_PARTS && effect->parts[i].patch; i++)
        if (!part_play(track, &effect->parts[i], &random, error)) {
            track_free(&track);
            return error_prefix(error, "%s, part %d: ", effect->name, i + 1);
        }

    EffectClass kind = effect->kind;
    track_saturate(track, classes[kind].drive);
    double room_seconds = classes[kind].room_seconds * (effect->narrow ? 0.5 : 1);
    room_add(track, track, room_seconds, gain_of_db(classes[kind].room_db), 0);
    track_filter(track, HIGH, 32, M_SQRT1_2);
    track_filter(track, LOW, 12000, M_SQRT1_2);
    if (effect->narrow)
        halve_rate(&track);
    trim_tail(&track);
    *out = (Mix){.channels = {track}, .count = 1};
    mix_level(*out, classes[kind].lufs + effect->db, loudness_window_seconds, ceiling_db);
    remove_offset(track);
    return true;
}

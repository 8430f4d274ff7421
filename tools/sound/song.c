#include "song.h"
#include "core/text/text.h"
#include "harmony.h"
#include <string.h>

enum { MUSIC_RATE = 44100, TAIL_SECONDS = 8, SIDES = 2 };

static const double music_lufs = -20;
static const double ceiling_db = -2; // leaves room for the encoder's overshoot
static const double passage_seconds = 3;
static const double soft_stroke_db = -8;

// One player's way through the song.
typedef struct {
    const Song *song;
    const Player *player;
    Mix stem;
    Random random;
    Harmony harmony; // of the present section,
    int first_bar;   // which starts here
} Take;

static double bar_seconds(const Song *song)
{
    return song->beats_per_bar * 60 / song->beats_per_minute;
}

static Mix stereo_make(double seconds)
{
    return (Mix){{track_make(seconds, MUSIC_RATE), track_make(seconds, MUSIC_RATE)}, SIDES};
}

static bool is_stroke(Word word)
{
    return strcmp(word.text, "x") == 0 || strcmp(word.text, "o") == 0;
}

typedef struct {
    int keys[CHORD_TONES];
    int count;
} Voicing;

static bool voicing_read(Voicing *out, const Take *take, Word word, Error *error)
{
    static const int degrees[] = {1, 3, 5, 8, 10, 12};
    int low = CONCERT_A;
    if (take->player->low && !key_read(&low, take->player->low, error))
        return false;
    *out = (Voicing){.keys = {low}, .count = 1};
    if (is_stroke(word))
        return true;

    const Chord *chord = harmony_chord_at(&take->harmony, word.at);
    if (strcmp(word.text, "*") == 0) {
        out->count = CHORD_TONES;
        for (int i = 0; i < CHORD_TONES; i++)
            out->keys[i] = low + wrap_int(chord->root + chord->intervals[i] - low, OCTAVE);
        return true;
    }
    int degree = 0;
    for (int i = 0; i < COUNT_OF(degrees); i++)
        if (text_to_int(word.text, degrees[i], degrees[i], &degree)) {
            out->keys[0] += wrap_int(chord->root - low, OCTAVE) +
                            chord->intervals[i % CHORD_TONES] + i / CHORD_TONES * OCTAVE;
            return true;
        }
    return key_read(&out->keys[0], word.text, error);
}

// Short notes off the beat are lighter, and no two notes are quite alike.
static double accent_db(Take *take, Word word)
{
    double beats = take->song->beats_per_bar;
    bool light = fabs(remainder(word.at * beats, 1)) > 0.01 && word.length * beats < 0.6;
    return (light ? -1.5 : 0) + (word.text[0] == 'o' ? soft_stroke_db : 0) +
           random_real(&take->random, -0.7F, 0.7F);
}

static bool word_play(Take *take, const Line *line, Word word, Error *error)
{
    Voicing voicing;
    if (!voicing_read(&voicing, take, word, error))
        return false;
    Note note = {
        .at = (take->first_bar + word.at) * bar_seconds(take->song),
        .seconds = word.length * bar_seconds(take->song),
        .db = line->db + accent_db(take, word) - line->rise_db * (1 - word.at / take->harmony.bars),
    };
    for (int i = 0; i < voicing.count; i++) {
        if (!is_stroke(word) && !harmony_check(&take->harmony, voicing.keys[i], word, error))
            return false;
        note.pitch = key_pitch(voicing.keys[i] + line->octave * OCTAVE);
        for (int side = 0; side < take->stem.count; side++)
            patch_play(take->stem.channels[side], take->player->patch, note, &take->random);
    }
    return true;
}

static bool line_play(Take *take, const Line *line, Error *error)
{
    Phrase phrase;
    if (!phrase_read(&phrase, line->notes, take->song->beats_per_bar, error))
        return false;
    if (take->harmony.bars % phrase.bars != 0)
        return error_set(error, "its %d bars do not fit the section's %d", phrase.bars,
                         take->harmony.bars);
    for (int bar = 0; bar < take->harmony.bars; bar += phrase.bars)
        for (int i = 0; i < phrase.count; i++) {
            Word word = phrase.words[i];
            word.at += bar;
            if (!word_play(take, line, word, error))
                return error_prefix(error, "bar %d: ", (int)word.at + 1);
        }
    return true;
}

static bool take_play(Take *take, Error *error)
{
    const Song *song = take->song;
    for (int s = 0; s < SONG_SECTIONS && song->sections[s]; s++) {
        const Section *section = song->sections[s];
        if (!harmony_read(&take->harmony, section->chords, song->scale, song->beats_per_bar, error))
            return false;
        for (int i = 0; i < SECTION_LINES; i++)
            if (section->lines[i].player == take->player &&
                !line_play(take, &section->lines[i], error))
                return error_prefix(error, "section %d, line %d, ", s + 1, i + 1);
        take->first_bar += take->harmony.bars;
    }
    return true;
}

// Levels are set by measuring, so a score's balance does not depend on how a patch is built.
static void take_mix(Mix out, Track hall, const Take *take)
{
    const Player *player = take->player;
    double gain = gain_of_db(player->db - mix_loudness(take->stem, passage_seconds));
    double echo_seconds = 0.75 * 60 / take->song->beats_per_minute;
    for (int side = 0; side < SIDES; side++) {
        Track stem = take->stem.channels[player->wide ? side : 0];
        double panned = cos((1 + (side ? -player->pan : player->pan)) * M_PI_4);
        double level = gain * (player->wide ? M_SQRT2 : 1) * panned;
        track_mix(out.channels[side], stem, 0, level);
        track_mix(hall, stem, 0.02, level * player->hall);
        for (int repeat = 1 + side; player->echo > 0 && repeat <= 4; repeat += SIDES)
            track_mix(out.channels[side], stem, repeat * echo_seconds,
                      level * player->echo * pow(0.6, repeat - 1));
    }
}

typedef struct {
    const Player *players[SONG_SECTIONS * SECTION_LINES];
    int count;
    double seconds;
} Plan;

static bool plan_make(Plan *plan, const Song *song, Error *error)
{
    *plan = (Plan){0};
    for (int s = 0; s < SONG_SECTIONS && song->sections[s]; s++) {
        const Section *section = song->sections[s];
        Harmony harmony;
        if (!harmony_read(&harmony, section->chords, song->scale, song->beats_per_bar, error))
            return error_prefix(error, "section %d: ", s + 1);
        plan->seconds += harmony.bars * bar_seconds(song);
        for (int i = 0; i < SECTION_LINES && section->lines[i].player; i++) {
            int seat = 0;
            while (seat < plan->count && plan->players[seat] != section->lines[i].player)
                seat++;
            plan->players[seat] = section->lines[i].player;
            plan->count = max_int(plan->count, seat + 1);
        }
    }
    return true;
}

// What still rings after the last bar is heard under the first.
static void wrap_tail(Track *track, double seconds)
{
    int count = (int)lround(seconds * track->rate);
    for (int i = count; i < track->count; i++)
        track->samples[i % count] += track->samples[i];
    track->count = count;
}

static bool band_play(Mix out, const Song *song, const Plan *plan, Error *error)
{
    double seconds = plan->seconds + TAIL_SECONDS;
    Track hall = track_make(seconds, MUSIC_RATE);
    bool ok = true;
    for (int i = 0; ok && i < plan->count; i++) {
        Take take = {song, plan->players[i], .random = random_named(song->name)};
        take.random.state += (uint64_t)i;
        take.stem.count = take.player->wide ? SIDES : 1;
        for (int side = 0; side < take.stem.count; side++)
            take.stem.channels[side] = track_make(seconds, MUSIC_RATE);
        ok = take_play(&take, error);
        if (ok)
            take_mix(out, hall, &take);
        mix_free(&take.stem);
    }
    for (int side = 0; ok && side < SIDES; side++)
        room_add(out.channels[side], hall, song->hall_seconds, 0.7, side);
    track_free(&hall);
    return ok;
}

bool song_render(Mix *out, const Song *song, Error *error)
{
    Plan plan;
    if (!plan_make(&plan, song, error))
        return error_prefix(error, "%s, ", song->name);
    *out = stereo_make(plan.seconds + TAIL_SECONDS);
    if (!band_play(*out, song, &plan, error)) {
        mix_free(out);
        return error_prefix(error, "%s, ", song->name);
    }
    for (int side = 0; side < SIDES; side++) {
        track_filter(out->channels[side], HIGH, 30, M_SQRT1_2);
        wrap_tail(&out->channels[side], plan.seconds);
    }
    mix_level(*out, music_lufs, plan.seconds, ceiling_db);
    return true;
}

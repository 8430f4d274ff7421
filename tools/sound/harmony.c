#include "harmony.h"
#include <math.h>
#include <string.h>

static const double rounding_bars = 1e-6;
static const double lingering_bars = 0.35;

static PitchSet set_of(int key)
{
    return 1U << wrap_int(key, OCTAVE);
}

static bool chord_read(Chord *out, Word word, Error *error)
{
    static const struct {
        const char *suffix;
        int middle;
    } qualities[] = {{"", 4}, {"m", 3}, {"sus", 5}};

    const char *suffix = word.text;
    int root = pitch_class_read(&suffix);
    for (int i = 0; root >= 0 && i < COUNT_OF(qualities); i++) {
        if (strcmp(suffix, qualities[i].suffix) != 0)
            continue;
        *out = (Chord){word.at, word.length, root, .intervals = {0, qualities[i].middle, 7}};
        for (int tone = 0; tone < CHORD_TONES; tone++)
            out->tones |= set_of(root + out->intervals[tone]);
        return true;
    }
    return error_set(error, "found '%s'; expected a chord such as Eb, Dm or Asus", word.text);
}

bool harmony_read(Harmony *out, const char *chords, const char *scale, int beats, Error *error)
{
    Phrase phrase;
    if (!phrase_read(&phrase, chords, beats, error))
        return error_prefix(error, "chords, ");
    if (phrase.count == 0)
        return error_set(error, "there are no chords");
    *out = (Harmony){.count = phrase.count, .bars = phrase.bars};
    for (int i = 0; i < phrase.count; i++)
        if (!chord_read(&out->chords[i], phrase.words[i], error))
            return false;
    for (; *scale; scale += strspn(scale, " ")) {
        int pitch_class = pitch_class_read(&scale);
        if (pitch_class < 0)
            return error_set(error, "found '%s' in the scale; expected a note's letter", scale);
        out->scale |= set_of(pitch_class);
    }
    return true;
}

const Chord *harmony_chord_at(const Harmony *harmony, double bar)
{
    int i = harmony->count - 1;
    while (i > 0 && harmony->chords[i].at > bar + rounding_bars)
        i--;
    return &harmony->chords[i];
}

bool harmony_check(const Harmony *harmony, int key, Word word, Error *error)
{
    for (int i = 0; i < harmony->count; i++) {
        const Chord *chord = &harmony->chords[i];
        double overlap =
            fmin(word.at + word.length, chord->at + chord->length) - fmax(word.at, chord->at);
        if (overlap < rounding_bars || chord->tones & set_of(key))
            continue;
        if (!(harmony->scale & set_of(key)))
            return error_set(error, "'%s' is in neither the chord nor the scale", word.text);
        if (overlap > lingering_bars && chord->tones & (set_of(key - 1) | set_of(key + 1)))
            return error_set(error, "'%s' lingers a semitone from the chord", word.text);
    }
    return true;
}

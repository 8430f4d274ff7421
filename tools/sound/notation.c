#include "notation.h"
#include "core/text/text.h"
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TICKS_PER_BEAT = 24 };

static const char *next_word(const char *at)
{
    at += strcspn(at, " |");
    return at + strspn(at, " ");
}

static bool is_word(const char *at)
{
    return *at != '\0' && *at != '|';
}

static bool bar_read(Phrase *phrase, const char *bar, int ticks, bool *sounding, Error *error)
{
    bar += strspn(bar, " ");
    int count = 0;
    for (const char *at = bar; is_word(at); at = next_word(at))
        count++;
    if (count == 0 || ticks % count != 0)
        return error_set(error, "it has %d words; the count must divide %d", count, ticks);

    for (int i = 0; i < count; i++, bar = next_word(bar)) {
        if (*bar == '-') {
            if (*sounding)
                phrase->words[phrase->count - 1].length += 1.0 / count;
            continue;
        }
        *sounding = *bar != '.';
        if (!*sounding)
            continue;
        if (phrase->count == PHRASE_MAX_WORDS)
            return error_set(error, "a phrase holds at most %d words", PHRASE_MAX_WORDS);
        Word *word = &phrase->words[phrase->count++];
        *word = (Word){.at = phrase->bars + (double)i / count, .length = 1.0 / count};
        snprintf(word->text, sizeof word->text, "%.*s", (int)strcspn(bar, " |"), bar);
    }
    return true;
}

bool phrase_read(Phrase *out, const char *text, int beats, Error *error)
{
    out->count = out->bars = 0;
    bool sounding = false;
    do {
        if (!bar_read(out, text, beats * TICKS_PER_BEAT, &sounding, error))
            return error_prefix(error, "bar %d: ", out->bars + 1);
        out->bars++;
        text += strcspn(text, "|");
    } while (*text++ == '|');
    return true;
}

int pitch_class_read(const char **cursor)
{
    static const int naturals[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = tolower((unsigned char)**cursor) - 'a';
    if (letter < 0 || letter >= COUNT_OF(naturals))
        return -1;
    ++*cursor;
    int shift = (**cursor == '#') - (**cursor == 'b');
    *cursor += shift != 0;
    return wrap_int(naturals[letter] + shift, OCTAVE);
}

bool key_read(int *out, const char *name, Error *error)
{
    const char *cursor = name;
    int pitch_class = pitch_class_read(&cursor);
    int octave = 0;
    if (pitch_class < 0 || !text_to_int(cursor, 0, 8, &octave))
        return error_set(error, "found '%s'; expected a note such as c#4", name);
    *out = (octave + 1) * OCTAVE + pitch_class;
    return true;
}

double key_pitch(int key)
{
    return exp2((double)(key - CONCERT_A) / OCTAVE);
}

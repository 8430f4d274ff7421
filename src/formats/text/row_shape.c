#include "formats/text/row_shape.h"

#include <string.h>

#include "core/text/phrase.h"
#include "core/text/text.h"

enum { FEWEST_LETTERS = 3 };

static bool is_letter(uint8_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

Alphabet alphabet_of(const TextLines *lines)
{
    static const char *const walls[] = {"wall", "exit", "secret-exit"};
    Alphabet alphabet = {0};
    for (const char *wall = "#%HRXY"; *wall; wall++)
        alphabet.is_wall[(uint8_t)*wall] = true;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->lines[i];
        uint8_t character = (uint8_t)line->text[0];
        if (line->kind != LINE_LEGEND)
            continue;
        alphabet.has_symbols |= character >= 0x80;
        if (character >= 0x80)
            continue;
        Phrase phrase = phrase_of(line->value);
        alphabet.defined[character] |= line->layer == 0 || !is_letter(character);
        if (line->layer == 0)
            alphabet.is_wall[character] = phrase_take_any(&phrase, walls, COUNT_OF(walls));
    }
    return alphabet;
}

int row_length(const char *text)
{
    int length = 0;
    for (; *text; text++)
        length += (*text & 0xC0) != 0x80;
    return length;
}

static bool is_wall(const Alphabet *alphabet, char c)
{
    return (uint8_t)c < 0x80 ? alphabet->is_wall[(uint8_t)c] : alphabet->has_symbols;
}

bool row_is_closed(const Alphabet *alphabet, const char *text)
{
    while (*text == ' ' || (*text && is_wall(alphabet, *text)))
        text++;
    return *text == '\0';
}

bool row_is_rule(const Alphabet *alphabet, const char *text)
{
    return text[0] && strchr("-_~*", text[0]) && !alphabet->defined[(uint8_t)text[0]] &&
           strlen(text) >= 3 && text[strspn(text, (char[]){text[0], '\0'})] == '\0';
}

// It has a vowel, no letter three times running, and no small letter before a capital.
static bool is_word(const char *word, size_t length)
{
    bool has_vowel = false;
    for (size_t i = 0; i < length; i++) {
        has_vowel |= strchr("aeiouy", word[i] | 0x20) != NULL;
        if ((i >= 2 && word[i] == word[i - 1] && word[i] == word[i - 2]) ||
            (i >= 1 && word[i - 1] >= 'a' && word[i] < 'a'))
            return false;
    }
    return has_vowel && length >= FEWEST_LETTERS;
}

bool row_is_words(const Alphabet *alphabet, const char *text)
{
    const char *dots = strstr(text, "..");
    if (strpbrk(text, "#<>^@|") || text[0] == '.' || (dots && dots[strspn(dots, ".")]))
        return false;
    bool seen[128] = {false};
    bool has_word = false;
    int kinds = 0;
    int walls = 0;
    int letters = 0;
    for (const char *at = text; *at; at += *at != '\0') {
        const char *word = at;
        for (; is_letter((uint8_t)*at); at++, letters++) {
            kinds += !seen[(uint8_t)*at] && !alphabet->defined[(uint8_t)*at];
            seen[(uint8_t)*at] = true;
            walls += is_wall(alphabet, *at);
        }
        has_word |= is_word(word, (size_t)(at - word));
    }
    return has_word && kinds >= FEWEST_LETTERS && 2 * walls < letters;
}

const char *row_remark(const Alphabet *alphabet, const char *text)
{
    const char *last_hash = strrchr(text, '#');
    for (const char *at = last_hash ? last_hash : text; (at = strpbrk(at, " \t")); at++) {
        if (at == text || !is_wall(alphabet, at[-1]))
            continue;
        const char *words = at + strspn(at, " \t<->/");
        bool ends_in_wall = *words && is_wall(alphabet, words[strlen(words) - 1]);
        return !ends_in_wall && row_is_words(alphabet, words) ? words : NULL;
    }
    return NULL;
}

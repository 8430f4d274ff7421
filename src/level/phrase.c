#include "level/phrase.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "level/plain_text.h"
#include "level/spelling.h"

static const char *const file_endings[] = {".png", ".ogg", ".wav"};

static const struct {
    const char *name;
    Colour colour;
} colours[] = {
    {"white", 0xFFFFFF},  {"black", 0x000000}, {"grey", 0x808080},   {"gray", 0x808080},
    {"red", 0xFF4030},    {"green", 0x50FF70}, {"blue", 0x5080FF},   {"yellow", 0xFFE070},
    {"orange", 0xFF9838}, {"cyan", 0x60E8FF},  {"purple", 0xB060FF},
};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static void add_to_word(Phrase *phrase, size_t *length, char c)
{
    if (*length + 1 < sizeof phrase->word)
        phrase->word[(*length)++] = c;
}

void phrase_advance(Phrase *phrase)
{
    const char *at = phrase->next + strspn(phrase->next, " \t\r\n=:");
    size_t length = 0;
    phrase->start = at;
    phrase->quoted = *at == '"';
    phrase->ended = *at == '\0' || *at == ';' || strncmp(at, "//", 2) == 0 ||
                    (at[0] == '#' && strchr(" \t", at[1]));
    if (phrase->quoted) {
        for (at++; *at && *at != '"'; at++) {
            at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
            add_to_word(phrase, &length, *at);
        }
        at += *at == '"';
    } else if (*at == ',') {
        add_to_word(phrase, &length, *at++);
    } else if (!phrase->ended) {
        while (!strchr(" \t\r\n=:;,", *at) || (*at == ',' && is_digit(at[-1]) && is_digit(at[1])))
            add_to_word(phrase, &length, *at++);
    }
    phrase->word[length] = '\0';
    phrase->next = at;
}

Phrase phrase_of(const char *text)
{
    Phrase phrase = {.next = text};
    phrase_advance(&phrase);
    return phrase;
}

bool phrase_take(Phrase *phrase, const char *word)
{
    if (phrase->quoted || !word_is(phrase->word, word))
        return false;
    phrase_advance(phrase);
    return true;
}

bool phrase_pauses(const Phrase *phrase)
{
    return phrase->ended || *phrase->start == ',';
}

bool phrase_int(Phrase *phrase, const char *what, int low, int high, int *out, Error *error)
{
    if (!text_to_int(phrase->word, low, high, out))
        return error_set(error, "%s must be a whole number from %d to %d, not \"%s\"", what, low,
                         high, phrase->word);
    phrase_advance(phrase);
    return true;
}

bool phrase_decimal(Phrase *phrase, const char *what, double *out, Error *error)
{
    const char *at = phrase->word + (phrase->word[0] == '-' || phrase->word[0] == '+');
    double value = 0;
    double divisor = 1;
    int digits = 0;
    for (; is_digit(*at); digits++)
        value = value * 10 + (*at++ - '0');
    if (*at == '.' || *at == ',')
        for (at++; is_digit(*at); digits++) {
            value = value * 10 + (*at++ - '0');
            divisor *= 10;
        }
    if (digits == 0 || *at != '\0')
        return error_set(error, "%s must be a number such as 0.5, not \"%s\"", what, phrase->word);
    *out = (phrase->word[0] == '-' ? -value : value) / divisor;
    phrase_advance(phrase);
    return true;
}

bool colour_parse(const char *text, Colour *out)
{
    for (int i = 0; i < COUNT_OF(colours); i++) {
        if (word_is(text, colours[i].name)) {
            *out = colours[i].colour;
            return true;
        }
    }
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    bool short_form = length == 3 && *text == '#';
    if (digits[length] != '\0' || (length != 6 && length != 8 && !short_form))
        return false;
    Colour value = (Colour)strtoul(digits, NULL, 16) & 0xFFFFFF; // Tiled puts an alpha first
    *out = short_form ? ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11 : value;
    return true;
}

bool phrase_colour(Phrase *phrase, Colour *out, Error *error)
{
    if (!colour_parse(phrase->word, out)) {
        Spelling spelling = {.typed = phrase->word};
        for (int i = 0; i < COUNT_OF(colours); i++)
            spelling_offer(&spelling, colours[i].name);
        return spelling_refuse(&spelling, "a colour such as #FFA040", error);
    }
    phrase_advance(phrase);
    return true;
}

bool phrase_choice(Phrase *phrase, const char *const *words, int count, const char *what, int *out,
                   Error *error)
{
    if (phrase_pauses(phrase))
        return error_set(error, "%s is missing here, such as \"%s\"", what, words[0]);
    if (!word_choose(out, phrase->word, words, count, what, error))
        return false;
    phrase_advance(phrase);
    return true;
}

static size_t ending_length(const char *name)
{
    for (int i = 0; i < COUNT_OF(file_endings); i++)
        if (text_ends_any_case(name, file_endings[i]))
            return strlen(file_endings[i]);
    return 0;
}

static bool leaves_folder(const char *name)
{
    size_t length = strlen(name);
    return name[0] == '/' || strcmp(name, "..") == 0 || strncmp(name, "../", 3) == 0 ||
           strstr(name, "/../") || (length >= 3 && strcmp(name + length - 3, "/..") == 0);
}

bool phrase_asset(Phrase *phrase, Name *out, Error *error)
{
    char name[sizeof phrase->word];
    memcpy(name, phrase->word, sizeof name);
    if (!phrase->quoted)
        name[strlen(name) - ending_length(name)] = '\0';
    text_replace(name, '\\', '/');
    text_make_printable(name);
    if (phrase_pauses(phrase) || name[0] == '\0')
        return error_set(error, "a name is missing here");
    if (strlen(name) >= LEVEL_NAME_SIZE)
        return error_set(error, "the name is longer than the limit of %d bytes",
                         LEVEL_NAME_SIZE - 1);
    if (leaves_folder(name))
        return error_set(
            error, "\"%s\" leads outside the map's folder; put the file beside the map", name);
    *out = name_of(name);
    phrase_advance(phrase);
    return true;
}

bool phrase_sentence(Phrase *phrase, char out[LEVEL_PLACARD_SIZE], Error *error)
{
    static_assert(sizeof phrase->word > LEVEL_PLACARD_SIZE, "or a long text is cut unnoticed");
    if (!phrase->quoted)
        return error_set(error, "put the text in straight double quotes, as in \"Mind the step\"");
    if (strlen(phrase->word) >= LEVEL_PLACARD_SIZE)
        return error_set(error, "the text is longer than the limit of %d bytes",
                         LEVEL_PLACARD_SIZE - 1);
    // An escape in XML or JSON can spell a line break that reading the file has not yet met.
    Buffer text;
    if (!plain_text_decode(&text, bytes_of_text(phrase->word), error))
        return false;
    text_copy(out, LEVEL_PLACARD_SIZE, (char *)text.data);
    buffer_free(&text);
    text_replace(out, '\t', ' ');
    text_replace(out, '\n', ' ');
    text_make_printable(out);
    phrase_advance(phrase);
    return true;
}

void phrase_write_quoted(Buffer *out, const char *text)
{
    buffer_u8(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_u8(out, '\\');
        buffer_u8(out, (uint8_t)*text);
    }
    buffer_u8(out, '"');
}

void phrase_write_asset(Buffer *out, const char *name, bool is_keyword)
{
    bool plain = !is_keyword && ending_length(name) == 0;
    for (const char *at = name; *at; at++)
        plain &= (uint8_t)*at < 0x80 && !strchr(" =:;,#\"", *at);
    if (plain)
        buffer_print(out, "%s", name);
    else
        phrase_write_quoted(out, name);
}

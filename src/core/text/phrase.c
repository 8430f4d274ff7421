#include "core/text/phrase.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

// With those that cannot be used, so that a warning can find the file and say so.
static const char *const file_endings[] = {".png", ".ogg",  ".wav", ".jpg",  ".jpeg", ".bmp",
                                           ".gif", ".webp", ".mp3", ".flac", ".opus", ".mid"};

static const struct {
    const char *name;
    Colour colour;
} colours[] = {
    {"white", 0xFFFFFF},  {"black", 0x000000}, {"grey", 0x808080},   {"gray", 0x808080},
    {"red", 0xFF4030},    {"green", 0x50FF70}, {"blue", 0x5080FF},   {"yellow", 0xFFE070},
    {"orange", 0xFF9838}, {"cyan", 0x60E8FF},  {"purple", 0xB060FF}, {"pink", 0xFF88D0},
    {"brown", 0xA86C30},  {"gold", 0xFFC030},  {"silver", 0xC0C8D8},
};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// Word processors and phones curl quotation marks, each language in its own way.
static size_t curly_quote_length(const char *at)
{
    static const char *const marks[] = {"\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"};
    for (int i = 0; (uint8_t)*at >= 0x80 && i < COUNT_OF(marks); i++)
        if (strncmp(at, marks[i], strlen(marks[i])) == 0)
            return strlen(marks[i]);
    return 0;
}

static size_t quote_length(const char *at)
{
    return *at == '"' ? 1 : curly_quote_length(at);
}

static bool is_escape(const char *at)
{
    return at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
}

// Inside straight quotes, curly ones are text; they close only a word that nothing else does.
static const char *closing_quote(const char *open)
{
    const char *curly = NULL;
    const char *at = open + quote_length(open);
    for (; *at && *at != '"'; at += 1 + is_escape(at)) {
        if (!curly_quote_length(at))
            continue;
        const char *next = at + curly_quote_length(at);
        curly = at;
        if (*open != '"' && strchr(",;", next[strspn(next, " \t")]))
            return at;
    }
    return *at || !curly ? at : curly;
}

static void add_to_word(Phrase *phrase, size_t *length, char c)
{
    if (*length + 1 < sizeof phrase->word)
        phrase->word[(*length)++] = c;
}

static bool starts_comment(const char *at)
{
    return *at == ';' || strncmp(at, "//", 2) == 0 || (at[0] == '#' && strchr(" \t", at[1]));
}

static bool ends_word(const char *at)
{
    static const bool parts[UINT8_MAX + 1] = {
        ['\0'] = true, [' '] = true, ['\t'] = true, ['\r'] = true,
        ['\n'] = true, ['='] = true, [':'] = true,  [';'] = true};
    return parts[(uint8_t)*at] || (*at == ',' && !(is_digit(at[-1]) && is_digit(at[1])));
}

void phrase_advance(Phrase *phrase)
{
    const char *at = phrase->next + strspn(phrase->next, " \t\r\n=:");
    size_t length = 0;
    phrase->start = at;
    phrase->quoted = quote_length(at) > 0;
    phrase->unclosed = false;
    phrase->ended = *at == '\0' || starts_comment(at);
    if (phrase->quoted) {
        const char *close = closing_quote(at);
        phrase->unclosed = *close == '\0';
        for (at += quote_length(at); at < close; at++) {
            at += is_escape(at);
            add_to_word(phrase, &length, *at);
        }
        at += quote_length(at);
    } else if (*at == ',') {
        add_to_word(phrase, &length, *at++);
    } else if (!phrase->ended) {
        while (!ends_word(at))
            add_to_word(phrase, &length, *at++);
    }
    phrase->word[length] = '\0';
    phrase->next = at;
}

void phrase_rest(Phrase *phrase, bool is_prose, Buffer *out)
{
    Phrase ahead = *phrase;
    phrase_advance(&ahead);
    const char *at = phrase->start;
    buffer_extend(out, 0);
    if (phrase->quoted && ahead.ended) {
        const char *close = closing_quote(at);
        for (at += quote_length(at); at < close; at++) {
            at += is_escape(at);
            buffer_u8(out, (uint8_t)*at);
        }
        *phrase = ahead;
    } else if (!phrase->ended) {
        const char *end = NULL; // of the last word
        do {
            end = at + strcspn(at, is_prose ? " \t" : " \t;");
            at = end + strspn(end, " \t");
        } while (*at && !(is_prose ? *at == ';' : starts_comment(at)));
        buffer_append(out, phrase->start, (size_t)(end - phrase->start));
        *phrase = phrase_of(at);
    }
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

bool phrase_take_any(Phrase *phrase, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (phrase_take(phrase, words[i]))
            return true;
    return false;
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

const char *decimal_parse(const char *text, double *out)
{
    const char *at = text + (text[0] == '-' || text[0] == '+');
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
    *out = (text[0] == '-' ? -value : value) / divisor;
    return digits > 0 ? at : NULL;
}

bool phrase_decimal(Phrase *phrase, const char *what, double *out, Error *error)
{
    const char *end = decimal_parse(phrase->word, out);
    if (!end || *end)
        return error_set(error, "%s must be a number such as 0.5, not \"%s\"", what, phrase->word);
    phrase_advance(phrase);
    return true;
}

bool phrase_tiles(Phrase *phrase, const char *what, int low, int high, int *out, Error *error)
{
    static const char *const units[] = {"tiles", "tile"};
    if (!phrase_int(phrase, what, low, high, out, error))
        return false;
    phrase_take_any(phrase, units, COUNT_OF(units));
    return true;
}

int phrase_take_found(Phrase *phrase, int (*find)(const char *name, const void *context),
                      const void *context)
{
    Phrase ahead = *phrase;
    char joined[3 * sizeof ahead.word];
    size_t length = 0;
    int found = -1;
    for (int words = 0; words < 3 && !phrase_pauses(&ahead) && !ahead.quoted; words++) {
        size_t added = strlen(ahead.word);
        memcpy(joined + length, ahead.word, added + 1);
        length += added;
        phrase_advance(&ahead);
        int index = find(joined, context);
        if (index >= 0) {
            found = index;
            *phrase = ahead;
        }
    }
    return found;
}

typedef struct {
    const char *const *names;
    int count;
} NameList;

static int find_in_list(const char *name, const void *context)
{
    const NameList *list = context;
    return word_find(name, list->names, list->count);
}

int phrase_take_name(Phrase *phrase, const char *const *names, int count)
{
    return phrase_take_found(phrase, find_in_list, &(NameList){names, count});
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
    if ((*out = phrase_take_name(phrase, words, count)) >= 0)
        return true;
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
    if (strlen(name) >= NAME_SIZE)
        return error_set(error, "the name is longer than the limit of %d bytes", NAME_SIZE - 1);
    if (leaves_folder(name))
        return error_set(
            error, "\"%s\" leads outside the map's folder; put the file beside the map", name);
    *out = name_of(name);
    phrase_advance(phrase);
    return true;
}

bool phrase_sentence(Phrase *phrase, char *out, size_t size, Error *error)
{
    assert(size < sizeof phrase->word); // or a long text is cut unnoticed
    if (!phrase->quoted)
        return error_set(error, "put the text in double quotes, as in \"Mind the step\"");
    if (strlen(phrase->word) >= size)
        return error_set(error, "the text is longer than the limit of %zu bytes", size - 1);
    // An escape in XML or JSON can spell a line break that reading the file has not yet met.
    Buffer text;
    if (!plain_text_decode(&text, bytes_of_text(phrase->word), error))
        return false;
    text_copy(out, size, (char *)text.data);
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

#include "content/paragraphs.h"

#include <stdlib.h>
#include <string.h>

#include "content/keys.h"
#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

enum { MOST_PARAGRAPHS = MOST_KINDS, MOST_ENTRIES = 64 * MOST_PARAGRAPHS };

typedef struct {
    Paragraphs *out;
    const ContentSource *source;
    bool is_open;    // the lines belong to the last paragraph
    bool continues;  // its last value ended in a comma
    int last_number; // of its last line
    Error *error;
} Cutter;

TextPlace entry_place(const Entry *entry, const char *at)
{
    return line_place(&(Line){.start = entry->start, .number = entry->line}, at);
}

static bool is_letter(char c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (uint8_t)c >= 0x80;
}

// "Red Key" and "red_key" are both "red-key".
static bool read_name(char out[DEFINITION_NAME_SIZE], const char *typed, Error *error)
{
    size_t length = 0;
    for (const char *at = typed; *at; at++) {
        bool parts = strchr(" \t_-\"", *at);
        if (!parts && !is_letter(*at) && !(length > 0 && *at >= '0' && *at <= '9'))
            return error_set(error,
                             "a name starts with a letter, and has only letters, digits and "
                             "hyphens; \"%s\" does not",
                             typed);
        if (parts && (length == 0 || out[length - 1] == '-'))
            continue;
        if (length == DEFINITION_NAME_SIZE - 1)
            return error_set(error, "the name is longer than the limit of %d bytes",
                             DEFINITION_NAME_SIZE - 1);
        out[length++] = (char)(parts ? '-' : *at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at);
    }
    out[length > 0 && out[length - 1] == '-' ? length - 1 : length] = '\0';
    Phrase alone = phrase_of(out);
    return (!alone.quoted && !word_is(out, "none") && !word_is(out, "and")) ||
           error_set(error, "\"%s\" cannot be a name", typed);
}

// The type that a heading starts with, or -1; `rest` is left after that word.
static int heading_type(char *text, char **rest)
{
    char word[16];
    text += 1 + strspn(text + 1, " \t");
    size_t length = strcspn(text, " \t:]");
    text_copy(word, length < sizeof word ? length + 1 : sizeof word, text);
    *rest = text + length + strspn(text + length, " \t:");
    return word_is(word, "ammo") ? DEF_AMMUNITION : word_find(word, def_type_names, DEF_TYPE_COUNT);
}

static bool open_paragraph(Cutter *cutter, const Line *line, DefType type, char *name)
{
    Paragraphs *out = cutter->out;
    Paragraph paragraph = {type, .place = line_place(line, line->text),
                           .first_entry = out->entry_count};
    char *close = strchr(name, ']');
    if (!close)
        return error_set(cutter->error, "this heading has no closing ]");
    if (!phrase_of(close + 1).ended)
        return error_set(cutter->error, "\"%s\" follows the heading; put it on a line of its own",
                         phrase_of(close + 1).start);
    *close = '\0';
    if (!read_name(paragraph.name, type == DEF_PLAYER && !*name ? "player" : name, cutter->error))
        return false;
    if (type == DEF_PLAYER && strcmp(paragraph.name, "player") != 0)
        return error_set(cutter->error, "[player] takes no name");
    if (!paragraph.name[0])
        return error_set(cutter->error, "the heading needs a name, as in [%s my-%s]",
                         def_type_names[type], def_type_names[type]);
    if (out->count == MOST_PARAGRAPHS)
        return error_set(cutter->error, "there are more definitions than the limit of %d",
                         MOST_DEFINITIONS);
    Paragraph *list = array_grow(out->list, out->count, sizeof *list);
    if (!list)
        return error_no_memory(cutter->error);
    out->list = list;
    list[out->count++] = paragraph;
    cutter->is_open = true;
    return true;
}

static bool ends_in_comma(const char *value)
{
    bool comma = false;
    for (Phrase phrase = phrase_of(value); !phrase.ended; phrase_advance(&phrase))
        comma = phrase_pauses(&phrase);
    return comma;
}

static bool add_entry(Cutter *cutter, const Line *line, char *key, char *value)
{
    Paragraphs *out = cutter->out;
    if (out->entry_count == MOST_ENTRIES)
        return error_set(cutter->error, "the definitions have more lines than the limit of %d",
                         MOST_ENTRIES);
    Entry *entries = array_grow(out->entries, out->entry_count, sizeof *entries);
    if (!entries)
        return error_no_memory(cutter->error);
    out->entries = entries;
    entries[out->entry_count++] = (Entry){line->number, line->start, key, value};
    out->list[out->count - 1].entry_count++;
    cutter->continues = ends_in_comma(value);
    return true;
}

static bool is_own_key(const Cutter *cutter, const char *key)
{
    return word_is(key, "like") || key_find(cutter->out->list[cutter->out->count - 1].type, key);
}

// A line such as "health 75" must not pass for a row of the map.
static bool refuse_bare_key(Cutter *cutter, const Line *line)
{
    Phrase words = phrase_of(line->text);
    if (!is_own_key(cutter, words.word))
        return true;
    return error_set(cutter->error, "a colon is missing after \"%s\"", words.word);
}

static bool take_line(Cutter *cutter, Line *line)
{
    bool has_key = strchr(":=", line->text[strcspn(line->text, ":=;")]) &&
                   line->text[strcspn(line->text, ":=;")];
    if (cutter->continues && !has_key && line->number == cutter->last_number + 1)
        return add_entry(cutter, line, NULL, line->text);
    line_divide(line);
    const char *second = line->text;
    text_next(&second);
    bool is_key = line->value && is_letter(line->text[0]) && *second;
    const ContentSource *source = cutter->source;
    cutter->is_open = is_key && (is_own_key(cutter, line->text) || !source->is_other_key ||
                                 !source->is_other_key(line->text));
    if (!line->value)
        return refuse_bare_key(cutter, line);
    return !cutter->is_open || add_entry(cutter, line, line->text, line->value);
}

static bool is_comment(const char *text)
{
    const char *words = text + strspn(text, "#");
    bool is_remark =
        words > text && words - text <= 2 && !strchr(words, '#') &&
        (words[0] == ' ' ? is_letter(words[1]) : is_letter(words[0]) && strchr(words, ':'));
    return text[0] == ';' || strncmp(text, "//", 2) == 0 || is_remark;
}

static bool sort_line(Cutter *cutter, Line *line)
{
    if (line->text[0] != '[')
        return !cutter->is_open || is_comment(line->text) || take_line(cutter, line);
    char *name = NULL;
    int type = heading_type(line->text, &name);
    cutter->is_open = cutter->continues = false;
    return type < 0 || open_paragraph(cutter, line, type, name);
}

bool paragraphs_take(Paragraphs *out, char *text, const ContentSource *source, TextPlace *fault,
                     Error *error)
{
    *out = (Paragraphs){0};
    if (!strchr(text, '['))
        return true;
    buffer_append(&out->text, text, strlen(text));
    if (out->text.failed)
        return error_no_memory(error);
    Cutter cutter = {out, source, .error = error};
    char *rest = (char *)out->text.data;
    for (Line line = {0}; line_next(&line, &rest);) {
        size_t length = strlen(line.start);
        if (!sort_line(&cutter, &line)) {
            *fault = line_place(&line, line.text);
            return false;
        }
        if (cutter.is_open)
            memset(text + (line.start - (char *)out->text.data), ' ', length);
        cutter.last_number = line.number;
    }
    return true;
}

void paragraphs_free(Paragraphs *paragraphs)
{
    buffer_free(&paragraphs->text);
    free(paragraphs->list);
    free(paragraphs->entries);
    *paragraphs = (Paragraphs){0};
}

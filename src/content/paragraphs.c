#include "content/paragraphs.h"

#include <stdlib.h>
#include <string.h>

#include "content/names.h"
#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

const Key like_key = {.name = "like", .type = VALUE_KIND};

typedef struct {
    Paragraphs *out;
    const ContentSource *source;
    Paragraph *paragraph; // the last, unless a heading of another sort has come since
    int ended_on;         // the line that ended it; 0 while it goes on
    char *list_end;       // of its last value, if that goes on in the next line
    int last_line;
    Error *error;
} Cutter;

TextPlace entry_place(const Entry *entry, const char *at)
{
    Line line = entry->line;
    for (char *cursor = line.start; cursor < at; cursor++)
        if (*cursor == '\n')
            line = (Line){.start = cursor + 1, .number = line.number + 1};
    return line_place(&line, at);
}

const Entry *paragraph_entry(const Paragraph *paragraph, const char *key)
{
    for (int i = 0; i < paragraph->entry_count; i++)
        if (strcmp(paragraph->entries[i].key->name, key) == 0)
            return &paragraph->entries[i];
    return NULL;
}

TextPlace paragraph_place(const Paragraph *paragraph, const char *key)
{
    const Entry *entry = paragraph_entry(paragraph, key);
    return entry ? entry_place(entry, entry->line.text) : paragraph->place;
}

bool paragraphs_add(Paragraphs *paragraphs, DefType type, const char *name, TextPlace place,
                    Error *error)
{
    Paragraph paragraph = {type, .place = place};
    text_copy(paragraph.name, sizeof paragraph.name, name);
    if (paragraphs->count == MOST_KINDS)
        return error_set(error, "there are more definitions than the limit of %d",
                         MOST_DEFINITIONS);
    Paragraph *list = array_grow(paragraphs->list, paragraphs->count, sizeof *list);
    if (!list)
        return error_no_memory(error);
    paragraphs->list = list;
    list[paragraphs->count++] = paragraph;
    return true;
}

// The type that a heading starts with, or -1; `rest` is left after that word.
static int heading_type(char *text, char **rest)
{
    char word[16];
    text += 1 + strspn(text + 1, " \t");
    size_t length = strcspn(text, " \t:=]");
    text_copy(word, length < sizeof word ? length + 1 : sizeof word, text);
    *rest = text + length + strspn(text + length, " \t:=");
    return word_is(word, "ammo") ? DEF_AMMUNITION : word_find(word, def_type_names, DEF_TYPE_COUNT);
}

static bool read_heading_name(char name[DEFINITION_NAME_SIZE], DefType type, char *typed,
                              Error *error)
{
    char *close = strchr(typed, ']');
    if (!close)
        return error_set(error, "this heading has no closing ]");
    Phrase rest = phrase_of(close + 1);
    if (!rest.ended)
        return error_set(error, "\"%s\" follows the heading; put it on a line of its own",
                         rest.start);
    *close = '\0';
    if (type == DEF_PLAYER)
        return *typed ? error_set(error, "[player] takes no name")
                      : name_read(name, def_type_names[type], error);
    if (!*typed)
        return error_set(error, "the heading needs a name, as in [%s my-%s]", def_type_names[type],
                         def_type_names[type]);
    return name_read(name, typed, error) &&
           (name[0] > '9' || name[0] < '0' || error_set(error, "a name starts with a letter"));
}

// "[use boss-attacks]"
static bool is_use(const char *text)
{
    text += 1 + strspn(text + 1, " \t");
    char word[8];
    size_t length = strcspn(text, " \t:=]");
    text_copy(word, length < sizeof word ? length + 1 : sizeof word, text);
    return text[length] && word_is(word, "use");
}

static bool take_use(Cutter *cutter, const Line *line)
{
    static const char *const sets[] = {"boss-attacks"};
    char name[DEFINITION_NAME_SIZE];
    char *typed = NULL;
    int set = 0;
    heading_type(line->text, &typed);
    cutter->out->boss_attacks = line_place(line, line->text);
    if (*typed == ']')
        return error_set(cutter->error, "say what to use, as in [use %s]", sets[0]);
    return read_heading_name(name, DEF_ENEMY, typed, cutter->error) &&
           word_choose(&set, name, sets, COUNT_OF(sets), "a set of definitions", cutter->error);
}

static bool take_heading(Cutter *cutter, const Line *line)
{
    char name[DEFINITION_NAME_SIZE];
    char *typed = NULL;
    int type = heading_type(line->text, &typed);
    cutter->paragraph = NULL;
    cutter->list_end = NULL;
    cutter->ended_on = 0;
    if (type < 0)
        return !is_use(line->text) || take_use(cutter, line);
    if (!read_heading_name(name, type, typed, cutter->error) ||
        !paragraphs_add(cutter->out, type, name, line_place(line, line->text), cutter->error))
        return false;
    cutter->paragraph = &cutter->out->list[cutter->out->count - 1];
    return true;
}

// Where its comment starts, if the text is a list that has more to come; or else NULL.
static char *unfinished_end(char *text)
{
    bool goes_on = true;
    Phrase phrase = phrase_of(text);
    for (; !phrase.ended; phrase_advance(&phrase))
        goes_on = phrase_pauses(&phrase);
    return goes_on ? text + (phrase.start - text) : NULL;
}

// The lines become one value where they lie, with their breaks back and their comments gone.
static void continue_list(Cutter *cutter, const Line *line)
{
    for (char *at = cutter->list_end; at < line->start; at++)
        *at = *at && *at != '\n' ? ' ' : '\n';
    cutter->list_end = unfinished_end(line->text);
}

static bool add_entry(Cutter *cutter, const Line *line, const Key *key)
{
    Paragraph *paragraph = cutter->paragraph;
    const Entry *earlier = paragraph_entry(paragraph, key->name);
    if (earlier)
        return error_set(cutter->error, "\"%s\" was given on line %d already; remove one of them",
                         key->name, earlier->line.number);
    Entry *entries = array_grow(paragraph->entries, paragraph->entry_count, sizeof *entries);
    if (!entries)
        return error_no_memory(cutter->error);
    paragraph->entries = entries;
    entries[paragraph->entry_count++] = (Entry){key, *line};
    cutter->list_end = key_takes_list(key) ? unfinished_end(line->value) : NULL;
    return true;
}

static const Key *find_key(DefType type, const char *typed)
{
    return word_is(typed, like_key.name) ? &like_key : key_find(type, typed);
}

static bool refuse_key(DefType type, const char *typed, Error *error)
{
    const TypeSpec *spec = &type_specs[type];
    Spelling spelling = {.typed = typed};
    spelling_offer(&spelling, like_key.name);
    for (int i = 0; i < spec->key_count; i++)
        spelling_offer(&spelling, spec->keys[i].name);
    char what[32];
    text_format(what, sizeof what, "a key of any %s", def_type_names[type]);
    return spelling_refuse(&spelling, what, error);
}

// As opposed to a legend's one character, or a place.
static bool is_word(const char *text)
{
    return name_has_letter(text_next(&text)) && *text;
}

static bool take_line(Cutter *cutter, Line *line)
{
    const Paragraph *paragraph = cutter->paragraph;
    line_divide(line);
    bool is_theirs = !line->value || !is_word(line->text) ||
                     (cutter->source->is_other_key && cutter->source->is_other_key(line->text));
    const Key *key =
        find_key(paragraph->type, line->value ? line->text : phrase_of(line->text).word);
    if (cutter->ended_on)
        return is_theirs || !key ||
               error_set(cutter->error,
                         "\"%s\" belongs to no definition, as line %d is no part of \"%s\" and "
                         "ends it; move that line",
                         key->name, cutter->ended_on, paragraph->name);
    if (key && !line->value) // or "health 75" would pass for a row of the map
        return error_set(cutter->error, "a colon is missing after \"%s\"", key->name);
    if (key)
        return add_entry(cutter, line, key);
    cutter->ended_on = line->number;
    cutter->list_end = NULL;
    return is_theirs || refuse_key(paragraph->type, line->text, cutter->error);
}

// One that starts with '#' must not be a row of a map, or the legend's entry for a wall.
static bool is_comment(const char *text)
{
    const char *words = text + strspn(text, "#");
    const char *after = words + strspn(words, " \t");
    bool has_words = name_has_letter((uint8_t)*after);
    bool has_divider = strchr(":=", words[strcspn(words, ":=;")]) && words[strcspn(words, ":=;")];
    bool is_remark = words - text <= 2 && after > words && !strchr(words, '#');
    return text[0] == ';' || strncmp(text, "//", 2) == 0 ||
           (words > text && has_words && (has_divider || is_remark));
}

static bool sort_line(Cutter *cutter, Line *line)
{
    if (line->text[0] == '[')
        return take_heading(cutter, line);
    if (line->number > cutter->last_line + 1)
        cutter->list_end = NULL;
    if (!cutter->paragraph || is_comment(line->text))
        return true;
    char divider = line->text[strcspn(line->text, ":=;")];
    if (!cutter->list_end || divider == ':' || divider == '=')
        return take_line(cutter, line);
    continue_list(cutter, line);
    return true;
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
    char *copy = (char *)out->text.data;
    char *rest = copy;
    for (Line line = {0}; line_next(&line, &rest); cutter.last_line = line.number) {
        size_t length = strlen(line.start);
        if (!sort_line(&cutter, &line)) {
            *fault = line_place(&line, line.text);
            return false;
        }
        if ((cutter.paragraph && !cutter.ended_on) || out->boss_attacks.line == line.number)
            memset(text + (line.start - copy), ' ', length);
    }
    return true;
}

void paragraphs_free(Paragraphs *paragraphs)
{
    for (int i = 0; i < paragraphs->count; i++)
        free(paragraphs->list[i].entries);
    free(paragraphs->list);
    buffer_free(&paragraphs->text);
    *paragraphs = (Paragraphs){0};
}

#include "game/modifiers.h"

#include <stdlib.h>
#include <string.h>

#include "content/builder.h"
#include "content/retune.h"
#include "content/soundness.h"
#include "core/hash.h"
#include "core/text/lines.h"
#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "game/shuffle.h"

// Built in like the base, and cut into lines where it lies.
static char list_text[] = {
#include "game/modifiers_text.inc"
    0};

typedef struct {
    ModifierDef defs[MOST_MODIFIERS];
    char rules[MOST_MODIFIERS][MODIFIERS_TEXT_SIZE / 4]; // under a heading, as they are stored
    int count;
} List;

static void append(char *out, size_t size, const char *before, const char *text)
{
    size_t used = strlen(out);
    text_format(out + used, size - used, "%s%s", used ? before : "", text);
}

// The name in a line such as "[shuffle]", or NULL.
static const char *heading_of(Line *line)
{
    if (line->text[0] != '[')
        return NULL;
    line->text[strcspn(line->text, "]")] = '\0';
    return line->text + 1;
}

static void list_line(List *list, Line *line)
{
    const char *heading = heading_of(line);
    if (heading) {
        assert(list->count < MOST_MODIFIERS);
        text_format(list->rules[list->count], sizeof list->rules[0], "[%s]", heading);
        list->defs[list->count++].name = heading;
        return;
    }
    line_divide(line);
    if (!line->value)
        return;
    ModifierDef *def = &list->defs[list->count - 1];
    if (word_is(line->text, "label")) {
        def->label = line->value;
    } else if (word_is(line->text, "about")) {
        def->about = line->value;
    } else if (word_is(line->text, "also-called")) {
        def->other_name = line->value;
    } else {
        append(list->rules[list->count - 1], sizeof list->rules[0], "\n", line->text);
        append(list->rules[list->count - 1], sizeof list->rules[0], ": ", line->value);
    }
}

static const List *the_list(void)
{
    static List list;
    char *rest = list.count ? NULL : list_text;
    for (Line line = {0}; line_next(&line, &rest);)
        list_line(&list, &line);
    return &list;
}

int modifier_count(void)
{
    return the_list()->count;
}

const ModifierDef *modifier_def(int number)
{
    return &the_list()->defs[number];
}

static int find_modifier(const char *name, const void *unused)
{
    (void)unused;
    for (int i = 0; i < modifier_count(); i++) {
        const ModifierDef *def = modifier_def(i);
        if (word_is(name, def->name) || (def->other_name && word_is(name, def->other_name)))
            return i;
    }
    return -1;
}

bool modifier_set_add(ModifierSet *set, const char *names, Error *error)
{
    Phrase phrase = phrase_of(names);
    do {
        int number = phrase_take_found(&phrase, find_modifier, NULL);
        if (number < 0)
            return error_set(error, "\"%s\" is not a modifier; they are %s", phrase.word,
                             modifiers_of(~0U).names.text);
        *set |= 1U << number;
        phrase_take(&phrase, ",");
    } while (!phrase.ended);
    return true;
}

Modifiers modifiers_of(ModifierSet set)
{
    Modifiers out = {0};
    for (int i = 0; i < modifier_count(); i++) {
        if (set >> i & 1) {
            append(out.names.text, sizeof out.names.text, ", ", modifier_def(i)->name);
            append(out.text, sizeof out.text, "\n", the_list()->rules[i]);
        }
    }
    return out;
}

// The stored names always say that there are some, whatever the lines are.
bool modifiers_read(Modifiers *out, Bytes text, Error *error)
{
    *out = (Modifiers){0};
    if (text.size == 0)
        return true;
    if (text.size >= sizeof out->text || memchr(text.data, 0, text.size) || text.data[0] != '[')
        return error_set(error, "the file is damaged: its modifiers cannot be read");
    memcpy(out->text, text.data, text.size);
    Modifiers copy = *out;
    char *rest = copy.text;
    for (Line line = {0}; line_next(&line, &rest);) {
        const char *name = heading_of(&line);
        if (name && (!name[0] || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")]))
            return error_set(error, "the file is damaged: a modifier has no proper name");
        if (name)
            append(out->names.text, sizeof out->names.text, ", ", name);
    }
    return true;
}

bool modifiers_are_current(const Modifiers *modifiers)
{
    ModifierSet set = 0;
    Error ignored;
    return !modifiers->text[0] || (modifier_set_add(&set, modifiers->names.text, &ignored) &&
                                   strcmp(modifiers_of(set).text, modifiers->text) == 0);
}

uint64_t modifiers_hash(const Modifiers *modifiers)
{
    return modifiers->text[0] ? hash_bytes(bytes_of_text(modifiers->text)) : 0;
}

static bool modify_by_line(Level *level, Content *content, const Line *line, Shuffle shuffle,
                           Error *error)
{
    bool is_on = word_is(line->value, "yes");
    if (is_on && word_is(line->text, "level pistol-start"))
        level->progression.pistol_start = true;
    else if (is_on && word_is(line->text, "level shuffle-enemies"))
        shuffle_enemies(level, shuffle);
    else if (is_on && word_is(line->text, "level shuffle-supplies"))
        shuffle_supplies(level, shuffle);
    else
        return content_retune(content, line->text, line->value, error);
    return true;
}

bool level_modify(Level *out, const Level *level, const Modifiers *modifiers, int difficulty,
                  int seed, Error *error)
{
    Content *content = modifiers->text[0] ? content_copy(level->content) : NULL;
    *out = *level;
    out->content = modifiers->text[0] ? content : content_hold(level->content);
    out->things = calloc((size_t)level->thing_count + 1, sizeof *out->things);
    if (!out->content || !out->things)
        return error_no_memory(error);
    for (int i = 0; i < level->thing_count; i++)
        out->things[i] = level->things[i];

    Modifiers copy = *modifiers;
    char *rest = copy.text;
    for (Line line = {0}; line_next(&line, &rest);) {
        line_divide(&line);
        if (line.value && !modify_by_line(out, content, &line, (Shuffle){difficulty, seed}, error))
            return error_prefix(error, "its modifiers cannot be played by this release: ");
    }
    Unsoundness ignored;
    return !content || content_is_sound(content, &ignored, error) ||
           error_prefix(error, "its modifiers do not suit it: ");
}

void modified_level_free(Level *level)
{
    content_release(level->content);
    free(level->things);
    *level = (Level){0};
}

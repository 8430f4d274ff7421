#include "content/names.h"

#include <string.h>

#include "core/text/text.h"

// Dashes and quotation marks, as word processors make them.
static bool is_mark(uint32_t character)
{
    return (character >= 0x2010 && character <= 0x201F) || character == 0xAB || character == 0xBB;
}

bool name_has_letter(uint32_t character)
{
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') ||
           (character >= 0xC0 && character != TEXT_REPLACEMENT && !is_mark(character));
}

bool name_read(char out[DEFINITION_NAME_SIZE], const char *typed, Error *error)
{
    size_t length = 0;
    bool after_gap = false;
    for (const char *at = typed, *next = typed; *at; at = next) {
        uint32_t character = text_next(&next);
        if (is_mark(character) || strchr(" \t_-\"", *at)) {
            after_gap = length > 0;
            continue;
        }
        if (!name_has_letter(character) && (*at < '0' || *at > '9'))
            return error_set(error, "a name has only letters, digits and hyphens, unlike \"%s\"",
                             typed);
        if (length + after_gap + (size_t)(next - at) >= DEFINITION_NAME_SIZE)
            return error_set(error, "the name is longer than the limit of %d bytes",
                             DEFINITION_NAME_SIZE - 1);
        if (after_gap)
            out[length++] = '-';
        for (; at < next; at++)
            out[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at);
        after_gap = false;
    }
    out[length] = '\0';
    return (length > 0 && !word_is(out, "none") && !word_is(out, "and")) ||
           error_set(error, "\"%s\" cannot be a name", typed);
}

typedef struct {
    const Content *content;
    DefType type;
    int (*find)(const Content *content, DefType type, const char *name);
} Search;

static int find_kind(const char *name, const void *context)
{
    const Search *search = context;
    return search->find(search->content, search->type, name);
}

int kind_take(DefType type, const Content *content, Phrase *phrase)
{
    return phrase_take_found(phrase, find_kind, &(Search){content, type, content_find});
}

int kind_take_other_name(DefType type, const Content *content, Phrase *phrase)
{
    return phrase_take_found(phrase, find_kind, &(Search){content, type, content_find_other_name});
}

void content_offer_names(const Content *content, DefType type, Spelling *spelling)
{
    for (int kind = 0; kind < content_count(content, type); kind++)
        if (content_has(content, type, kind))
            spelling_offer(spelling, content_name(content, type, kind));
}

bool kind_read(int *out, DefType type, const Content *content, Phrase *phrase, Error *error)
{
    if (phrase_pauses(phrase))
        return error_set(error, "a name is missing here");
    phrase->quoted = false;
    if ((*out = kind_take(type, content, phrase)) != NO_KIND ||
        (*out = kind_take_other_name(type, content, phrase)) != NO_KIND)
        return true;
    for (DefType other = 0; other < DEF_TYPE_COUNT; other++)
        if (content_find(content, other, phrase->word) != NO_KIND)
            return error_set(error, "\"%s\" is a kind of %s, and a kind of %s is wanted here",
                             phrase->word, def_type_names[other], def_type_names[type]);
    char what[32];
    text_format(what, sizeof what, "a kind of %s", def_type_names[type]);
    Spelling spelling = {.typed = phrase->word};
    content_offer_names(content, type, &spelling);
    return spelling_refuse(&spelling, what, error);
}

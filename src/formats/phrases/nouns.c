#include "formats/phrases/nouns.h"

#include <stdio.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/phrases/spec_reader.h"
#include "formats/phrases/synonyms.h"

static bool is_known(const char *word)
{
    return spec_has_noun(word) || spec_has_synonym(word);
}

// "secret" is a pushwall, but "secret exit" is ours already.
static bool joins_next_word(const Phrase *first, const Phrase *next)
{
    char joined[2 * sizeof first->word];
    snprintf(joined, sizeof joined, "%s%s", first->word, next->word);
    return !phrase_pauses(next) && spec_has_noun(joined);
}

static void make_singular(Phrase *phrase)
{
    Phrase next = *phrase;
    phrase_advance(&next);
    if (!text_ends_any_case(phrase->word, "s") || is_known(phrase->word) ||
        joins_next_word(phrase, &next))
        return;
    Phrase singular = *phrase;
    singular.word[strlen(singular.word) - 1] = '\0';
    if (is_known(singular.word))
        *phrase = singular;
}

const char *noun_translate(Phrase *phrase)
{
    if (phrase->quoted)
        return NULL;
    make_singular(phrase);
    Phrase after = *phrase;
    const char *meaning = synonym_take(&noun_synonyms, &after);
    if (!meaning || joins_next_word(phrase, &after))
        return NULL;
    if (strchr(meaning, ' ')) {
        *phrase = after;
        return meaning;
    }
    text_copy(phrase->word, sizeof phrase->word, meaning);
    phrase->next = after.start;
    return NULL;
}

bool noun_refuse(const Phrase *phrase, Error *error)
{
    static const Synonym vague[] = {
        {"key", "\"gold-key\" or \"silver-key\""},
        {"lamp", "\"ceiling-lamp\" or \"floor-lamp\""},
        {"locked-door", "\"door gold\" or \"door silver\""},
        {"elevator", "\"door lift\" for its door, or \"exit\" for its switch"},
        {"lift", "\"door lift\" for its door, or \"exit\" for its switch"},
        {"boss", "a name such as \"warden\" or \"tyrant\""},
        {"enemy", "a name such as \"guard\" or \"dog\""},
        {"ghost", "a name such as \"red-wraith\""},
    };
    Phrase next = *phrase;
    const char *choices = synonym_take(&(Synonyms){vague, COUNT_OF(vague)}, &next);
    if (choices)
        return error_set(error, "which one? Write %s", choices);
    phrase_advance(&next);
    if (strspn(phrase->word, "0123456789") > 0)
        return error_set(error, "a phrase takes no count; name the thing once for each, with "
                                "commas between, or give a rectangle such as 3,4..5,4");
    Spelling spelling = {.typed = phrase->word};
    spec_offer_nouns(&spelling);
    synonyms_offer(&noun_synonyms, &spelling);
    if (!spelling_is_slip(&spelling) && !phrase_pauses(&next) && spec_has_noun(next.word))
        return error_set(error,
                         "\"%s\" is not a kind of tile, enemy or item; the kind comes first, "
                         "as in \"wall brick\" or \"door gold\"",
                         phrase->word);
    return spelling_refuse(&spelling, "a kind of tile, enemy or item", error);
}

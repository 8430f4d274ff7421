#include "formats/phrases/nouns.h"

#include <stdio.h>
#include <string.h>

#include "content/names.h"
#include "core/text/text.h"
#include "formats/phrases/spec_reader.h"
#include "formats/phrases/synonyms.h"

static bool is_known(const Content *content, const char *word)
{
    return spec_has_noun(content, word) || spec_has_synonym(content, word);
}

// "secret" is a pushwall, but "secret exit" is ours already.
static bool joins_next_word(const Content *content, const Phrase *first, const Phrase *next)
{
    char joined[2 * sizeof first->word];
    snprintf(joined, sizeof joined, "%s%s", first->word, next->word);
    return !phrase_pauses(next) && spec_has_noun(content, joined);
}

static void make_singular(const Content *content, Phrase *phrase)
{
    Phrase next = *phrase;
    phrase_advance(&next);
    if (!text_ends_any_case(phrase->word, "s") || is_known(content, phrase->word) ||
        joins_next_word(content, phrase, &next))
        return;
    Phrase singular = *phrase;
    singular.word[strlen(singular.word) - 1] = '\0';
    if (is_known(content, singular.word))
        *phrase = singular;
}

static const DefType placed_types[] = {DEF_ITEM, DEF_ENEMY};

// What the next words are another name for, if they are no name themselves. The longest counts.
static const char *take_other_name(const Content *content, Phrase *phrase)
{
    const Phrase start = *phrase;
    const char *meaning = synonym_take(&noun_synonyms, phrase);
    for (int i = 0; i < 2 * COUNT_OF(placed_types); i++) {
        bool is_own_name = i >= COUNT_OF(placed_types);
        DefType type = placed_types[i % COUNT_OF(placed_types)];
        Phrase after = start;
        int kind = (is_own_name ? kind_take : kind_take_other_name)(type, content, &after);
        if (kind != NO_KIND && after.start >= phrase->start) {
            meaning = is_own_name ? NULL : content_name(content, type, kind);
            *phrase = after;
        }
    }
    return meaning;
}

const char *noun_translate(const Content *content, Phrase *phrase)
{
    if (phrase->quoted)
        return NULL;
    make_singular(content, phrase);
    Phrase after = *phrase;
    const char *meaning = take_other_name(content, &after);
    if (!meaning || joins_next_word(content, phrase, &after))
        return NULL;
    if (strchr(meaning, ' ')) {
        *phrase = after;
        return meaning;
    }
    text_copy(phrase->word, sizeof phrase->word, meaning);
    phrase->next = after.start;
    return NULL;
}

static bool is_key(const Content *content, int kind)
{
    return item_def(content, kind)->unlocks != LOCK_NONE;
}

static bool is_lamp(const Content *content, int kind)
{
    return item_is_lamp(item_def(content, kind));
}

static bool is_boss(const Content *content, int kind)
{
    return actor_def(content, kind)->boss;
}

static bool is_common(const Content *content, int kind)
{
    return enemy_is_common(actor_def(content, kind));
}

static bool is_drifter(const Content *content, int kind)
{
    return actor_def(content, kind)->behaviour == BEHAVIOUR_DRIFTER;
}

// A word for many things gets the first two of them. False if it is no such word.
static bool ask_which(const Content *content, const char *word, Error *error)
{
    static const struct {
        const char *word;
        DefType type;
        bool (*fits)(const Content *content, int kind);
    } groups[] = {
        {"key", DEF_ITEM, is_key},        {"lamp", DEF_ITEM, is_lamp},
        {"boss", DEF_ENEMY, is_boss},     {"enemy", DEF_ENEMY, is_common},
        {"ghost", DEF_ENEMY, is_drifter},
    };
    const char *names[2];
    int count = 0;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        DefType type = groups[i].type;
        for (int kind = 0; word_is(word, groups[i].word) && kind < content_count(content, type);
             kind++)
            if (count < COUNT_OF(names) && content_has(content, type, kind) &&
                groups[i].fits(content, kind))
                names[count++] = content_name(content, type, kind);
    }
    if (count == COUNT_OF(names))
        error_format(error, "which one? Write a name such as \"%s\" or \"%s\"", names[0], names[1]);
    return count == COUNT_OF(names);
}

bool noun_refuse(const Content *content, const Phrase *phrase, Error *error)
{
    static const Synonym vague[] = {
        {"locked-door", "\"door gold\" or \"door silver\""},
        {"elevator", "\"door lift\" for its door, or \"exit\" for its switch"},
        {"lift", "\"door lift\" for its door, or \"exit\" for its switch"},
    };
    if (ask_which(content, phrase->word, error))
        return false;
    Phrase next = *phrase;
    const char *choices = synonym_take(&(Synonyms){vague, COUNT_OF(vague)}, &next);
    if (choices)
        return error_set(error, "which one? Write %s", choices);
    phrase_advance(&next);
    if (strspn(phrase->word, "0123456789") > 0)
        return error_set(error, "a phrase takes no count; name the thing once for each, with "
                                "commas between, or give a rectangle such as 3,4..5,4");
    Spelling spelling = {.typed = phrase->word};
    spec_offer_nouns(content, &spelling);
    synonyms_offer(&noun_synonyms, &spelling);
    if (!spelling_is_slip(&spelling) && !phrase_pauses(&next) && spec_has_noun(content, next.word))
        return error_set(error,
                         "\"%s\" is not a kind of tile, enemy or item; the kind comes first, "
                         "as in \"wall brick\" or \"door gold\"",
                         phrase->word);
    return spelling_refuse(&spelling, "a kind of tile, enemy or item", error);
}

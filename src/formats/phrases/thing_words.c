#include "formats/phrases/thing_words.h"

#include "formats/phrases/spec_reader.h"
#include "formats/phrases/synonyms.h"
#include "formats/phrases/trigger_reader.h"

static const char *const words[] = {"facing", "patrol",  "standing",
                                    "deaf",   "hearing", "difficulty"};

// One word such as "3", "2+", "0-1" or "0,2"; false if it is none of those.
static bool add_difficulties(const char *word, uint8_t *mask)
{
    for (const char *at = word; *at >= '0' && *at < '0' + DIFFICULTY_COUNT; at++) {
        int low = *at++ - '0';
        int high = low;
        if (*at == '+') {
            high = DIFFICULTY_COUNT - 1;
            at++;
        } else if (at[0] == '-' && at[1] >= '0' + low && at[1] < '0' + DIFFICULTY_COUNT) {
            high = at[1] - '0';
            at += 2;
        }
        *mask |= (uint8_t)((2 << high) - (1 << low));
        if (*at != ',')
            return *at == '\0';
    }
    return false;
}

static bool read_difficulties(uint8_t *mask, Phrase *phrase, Error *error)
{
    *mask = phrase_take(phrase, "all") ? EVERY_DIFFICULTY : 0;
    if (*mask || phrase_take(phrase, "none"))
        return true;
    for (;;) {
        if (!add_difficulties(phrase->word, mask))
            return error_set(error, "difficulties are 0 to 3, as in 2+ or 0-1 or 0,3; not \"%s\"",
                             phrase->word);
        phrase_advance(phrase);
        Phrase ahead = *phrase;
        phrase_take(&ahead, ",");
        if (ahead.word[0] < '0' || ahead.word[0] > '9')
            return true;
        *phrase = ahead;
    }
}

bool direction_read(int *out, int count, Phrase *phrase, Error *error)
{
    synonym_replace(&direction_synonyms, phrase);
    return phrase_choice(phrase, direction_names, count, "a direction", out, error);
}

static bool refuse_word(const Content *content, const Phrase *phrase, Error *error)
{
    if (spec_has_noun(content, phrase->word) || spec_has_synonym(content, phrase->word))
        return error_set(error, "a comma is missing before \"%s\"", phrase->word);
    Spelling spelling = {.typed = phrase->word};
    spelling_offer_all(&spelling, words, COUNT_OF(words));
    spelling_offer_all(&spelling, direction_names, NO_DIRECTION + 1);
    synonyms_offer(&thing_word_synonyms, &spelling);
    trigger_words_offer(&spelling);
    if (spelling_is_slip(&spelling))
        return spelling_refuse(&spelling, "a word for an enemy or item", error);
    return error_set(error,
                     "\"%s\" is not a word for an enemy or item; those are a direction such as "
                     "\"north\", \"patrol\", \"deaf\", \"hearing\" and \"difficulty 2+\"",
                     phrase->word);
}

// A later "facing" wins, so that a Tiled object's property can overrule its tile's class.
static bool read_direction(Thing *thing, bool *has_one, Phrase *phrase, Error *error)
{
    bool overrules = phrase_take(phrase, "facing");
    Phrase start = *phrase;
    int direction = 0;
    if (!direction_read(&direction, NO_DIRECTION + 1, phrase, error))
        return false;
    if (*has_one && !overrules && direction != thing->direction) {
        *phrase = start;
        return error_set(error, "it cannot face both %s and %s", direction_names[thing->direction],
                         direction_names[direction]);
    }
    thing->direction = (uint8_t)direction;
    *has_one = true;
    return true;
}

bool thing_words_have(const char *word)
{
    return word_find(word, words, COUNT_OF(words)) >= 0 ||
           word_find(word, direction_names, NO_DIRECTION) >= 0;
}

// Steps over a comma that parts two of these words, as in "guard, north, deaf".
static bool goes_on(Phrase *phrase)
{
    Phrase next = *phrase;
    if (!phrase_take(&next, ",") || next.quoted)
        return !phrase_pauses(phrase) && !trigger_clause_begins(phrase);
    const char *word = synonym_meaning(&thing_word_synonyms, next.word);
    if (!thing_words_have(word))
        return false;
    *phrase = next;
    return true;
}

bool thing_words_read(Thing *thing, const Content *content, Phrase *phrase, Error *error)
{
    bool done = true;
    for (bool has_direction = false; done && goes_on(phrase);) {
        synonym_replace(&thing_word_synonyms, phrase);
        synonym_replace(&direction_synonyms, phrase);
        if (!phrase->quoted && (word_is(phrase->word, "facing") ||
                                word_find(phrase->word, direction_names, NO_DIRECTION + 1) >= 0))
            done = read_direction(thing, &has_direction, phrase, error);
        else if (phrase_take(phrase, "difficulty"))
            done = read_difficulties(&thing->difficulties, phrase, error);
        else if (phrase_take(phrase, "patrol"))
            thing->patrols = true;
        else if (phrase_take(phrase, "standing"))
            thing->patrols = false;
        else if (phrase_take(phrase, "deaf"))
            thing->deaf = true;
        else if (phrase_take(phrase, "hearing"))
            thing->deaf = false;
        else if (phrase_take(phrase, "absent"))
            thing->absent = true;
        else if (phrase_take(phrase, "uncounted"))
            thing->uncounted = true;
        else
            done = refuse_word(content, phrase, error);
    }
    return done;
}

#include "formats/phrases/synonyms.h"

#include "core/text/text.h"

static const Synonym nouns[] = {
    {"player", "start"},
    {"player-start", "start"},
    {"secret", "pushwall"},
    {"secret-wall", "pushwall"},
    {"secret-door", "pushwall"},
    {"breakable", "cracked"},
    {"breakable-wall", "cracked"},
    {"bars", "grate"},
    {"lever", "switch"},
    {"gold-door", "door gold"},
    {"silver-door", "door silver"},
    {"lift-door", "door lift"},
    {"elevator-door", "door lift"},
    {"elevator-switch", "exit"},
    {"lift-switch", "exit"},
    {"secret-elevator", "secret-exit"},
    {"end-game", "victory"},
    {"turning-point", "turn"},
};

static const Synonym thing_words[] = {
    {"ambush", "deaf"},    {"ambushing", "deaf"}, {"patrols", "patrol"}, {"patrolling", "patrol"},
    {"moving", "patrol"},  {"walking", "patrol"}, {"stand", "standing"}, {"stands", "standing"},
    {"still", "standing"}, {"faces", "facing"},   {"looking", "facing"},
};

static const Synonym directions[] = {
    {"e", "east"},        {"right", "east"},    {"ne", "north-east"}, {"n", "north"},
    {"up", "north"},      {"nw", "north-west"}, {"w", "west"},        {"left", "west"},
    {"sw", "south-west"}, {"s", "south"},       {"down", "south"},    {"se", "south-east"},
};

static const Synonym events[] = {
    {"pressed", "used"}, {"pulled", "used"},      {"thrown", "used"},
    {"rung", "used"},    {"picked-up", "taken"},  {"collected", "taken"},
    {"dead", "killed"},  {"destroyed", "killed"}, {"stepped-on", "entered"},
};

static const Synonym actions[] = {
    {"shut", "close"},
    {"wake-up", "wake"},
    {"switch-on", "turn-on"},
    {"switch-off", "turn-off"},
};

static const Synonym keys[] = {
    {"title", "name"},        {"map-name", "name"},
    {"level-name", "name"},   {"authors", "author"},
    {"by", "author"},         {"made-by", "author"},
    {"created-by", "author"}, {"creator", "author"},
    {"designer", "author"},   {"mapper", "author"},
    {"created", "date"},      {"updated", "date"},
    {"about", "description"}, {"summary", "description"},
    {"note", "notes"},        {"comment", "notes"},
    {"comments", "notes"},    {"todo", "notes"},
    {"thanks", "credits"},    {"license", "licence"},
    {"copyright", "licence"}, {"contact", "email"},
    {"url", "website"},       {"homepage", "website"},
    {"par-time", "par"},      {"next-level", "next"},
    {"next-map", "next"},     {"next-secret", "secret-next"},
    {"song", "music"},        {"walls", "wall"},
    {"floors", "floor"},      {"ceilings", "ceiling"},
    {"fog-colour", "fog"},    {"fog-color", "fog"},
};

const Synonyms noun_synonyms = {nouns, COUNT_OF(nouns)};
const Synonyms thing_word_synonyms = {thing_words, COUNT_OF(thing_words)};
const Synonyms direction_synonyms = {directions, COUNT_OF(directions)};
const Synonyms event_synonyms = {events, COUNT_OF(events)};
const Synonyms action_synonyms = {actions, COUNT_OF(actions)};
const Synonyms key_synonyms = {keys, COUNT_OF(keys)};

const char *synonym_meaning(const Synonyms *synonyms, const char *word)
{
    for (int i = 0; i < synonyms->count; i++)
        if (word_is(word, synonyms->rows[i].typed))
            return synonyms->rows[i].meaning;
    return word;
}

const char *synonym_take(const Synonyms *synonyms, Phrase *phrase)
{
    const char *typed[COUNT_OF(keys)]; // the longest table
    assert(synonyms->count <= COUNT_OF(typed));
    for (int i = 0; i < synonyms->count; i++)
        typed[i] = synonyms->rows[i].typed;
    int found = phrase_take_name(phrase, typed, synonyms->count);
    return found < 0 ? NULL : synonyms->rows[found].meaning;
}

void synonyms_offer(const Synonyms *synonyms, Spelling *spelling)
{
    for (int i = 0; i < synonyms->count; i++)
        spelling_offer(spelling, synonyms->rows[i].typed);
}

void synonym_replace(const Synonyms *synonyms, Phrase *phrase)
{
    if (!phrase->quoted)
        text_copy(phrase->word, sizeof phrase->word, synonym_meaning(synonyms, phrase->word));
}

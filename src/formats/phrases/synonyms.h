// Other words for ours: those of the 1992 game's editors and fans, and everyday ones. They are read
// and never written. Those for enemies and items are in their definitions.
#pragma once
#include "core/text/phrase.h"
#include "core/text/spelling.h"

typedef struct {
    const char *typed, *meaning;
} Synonym;

typedef struct {
    const Synonym *rows;
    int count;
} Synonyms;

// A noun's meaning is the start of a clause, such as "door gold"; any other is one word.
extern const Synonyms noun_synonyms, thing_word_synonyms, direction_synonyms, key_synonyms;
extern const Synonyms event_synonyms, action_synonyms;

// The word itself if it is not among them.
const char *synonym_meaning(const Synonyms *synonyms, const char *word);

// If the next words spell a synonym, steps over them and returns its meaning; else NULL. The
// longest counts.
const char *synonym_take(const Synonyms *synonyms, Phrase *phrase);

void synonyms_offer(const Synonyms *synonyms, Spelling *spelling);

// If the current word is a synonym, it becomes its meaning.
void synonym_replace(const Synonyms *synonyms, Phrase *phrase);

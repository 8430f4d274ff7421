// The value of a key as text, both ways. What is written reads back as the very same value.
#pragma once
#include "content/keys.h"
#include "content/measures.h"
#include "core/text/spelling.h"

// Replaces the definition's value, or with "x2" multiplies it. Names are looked up in `content`.
// On failure the phrase stands on the word at fault.
bool value_read(void *definition, const Key *key, const Content *content, Phrase *phrase,
                Error *error);

void value_write(Buffer *out, const void *definition, const Key *key, const Content *content);

Measure value_measure(ValueType type);

// Steps over the name of a definition, or says which is the nearest.
bool kind_read(int *out, DefType type, const Content *content, Phrase *phrase, Error *error);

// The longest name that the next words spell, as "gold key" does; or NO_KIND, with no step taken.
int kind_take(DefType type, const Content *content, Phrase *phrase);

// The same for its other names.
int kind_take_other_name(DefType type, const Content *content, Phrase *phrase);

void content_offer_names(const Content *content, DefType type, Spelling *spelling);

// The value of a key as text, both ways. What is written reads back as the very same value.
#pragma once
#include "content/keys.h"
#include "content/measures.h"

// Replaces the definition's value, or with "x2" multiplies it. Names are looked up in `content`.
// On failure the phrase stands on the word at fault.
bool value_read(void *definition, const Key *key, const Content *content, Phrase *phrase,
                Error *error);

void value_write(Buffer *out, const void *definition, const Key *key, const Content *content);

Measure value_measure(ValueType type);

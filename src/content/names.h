// The names of definitions: how they are spelt, and how they are picked out of a phrase.
#pragma once
#include "content/content.h"
#include "core/text/phrase.h"
#include "core/text/spelling.h"

// Whether the character counts as a letter, in any alphabet.
bool name_has_letter(uint32_t character);

// "Red Key" and "red_key" are both "red-key".
bool name_read(char out[DEFINITION_NAME_SIZE], const char *typed, Error *error);

// Steps over the name of a definition, or says which is the nearest.
bool kind_read(int *out, DefType type, const Content *content, Phrase *phrase, Error *error);

// The longest name that the next words spell, as "gold key" does; or NO_KIND, with no step taken.
int kind_take(DefType type, const Content *content, Phrase *phrase);

// The same for its other names.
int kind_take_other_name(DefType type, const Content *content, Phrase *phrase);

void content_offer_names(const Content *content, DefType type, Spelling *spelling);

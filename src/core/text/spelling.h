// Words as people type them: in any letter case, with '-', '_' or ' ' between their parts, and
// sometimes misspelt.
#pragma once
#include "core/error.h"

// "North_East", "north east" and "northeast" are all "north-east".
bool word_is(const char *typed, const char *word);

// The same for any two ways of typing a word.
uint32_t word_hash(const char *typed);

// The word's index, or -1. The list may hold NULLs.
int word_find(const char *typed, const char *const *words, int count);

// The valid word most like a typed one. Start with only `typed` set, then offer each word.
typedef struct {
    const char *typed;
    const char *nearest; // NULL until a word is offered
    int edits;
} Spelling;

void spelling_offer(Spelling *spelling, const char *word);
void spelling_offer_all(Spelling *spelling, const char *const *words, int count);

// Whether the nearest word is so near that the typed one is probably a slip.
bool spelling_is_slip(const Spelling *spelling);

// Sets the error '"TYPED" is not WHAT; did you mean "NEAREST"?' and returns false.
bool spelling_refuse(const Spelling *spelling, const char *what, Error *error);

// Finds the word in the list, or refuses it as above. A short list is given whole.
bool word_choose(int *out, const char *typed, const char *const *words, int count, const char *what,
                 Error *error);

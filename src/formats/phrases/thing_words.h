// The words after an enemy or an item in a phrase: "north patrol deaf difficulty 2+".
#pragma once
#include "core/text/phrase.h"
#include "level/level.h"

// One of the first `count` of direction_names, or another word for it.
bool direction_read(int *out, int count, Phrase *phrase, Error *error);

// Reads to the end of the clause. On failure the phrase stands on the word at fault.
bool thing_words_read(Thing *thing, const Content *content, Phrase *phrase, Error *error);

bool thing_words_have(const char *word);

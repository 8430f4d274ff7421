// What maps call a definition: its name, its other names and its letter. A map names enemies, items
// and weapons' pickups alike, so one word must mean one thing.
#pragma once
#include "content/paragraphs.h"

// Whether a new definition may have the name.
bool map_word_is_free(const Content *content, DefType type, const char *name,
                      const ContentSource *source, Error *error);

// Once every paragraph is read: checks the other names and letters that they give, takes those
// letters from any kind that had them before, and makes the names known.
bool map_words_settle(Content *content, const Paragraphs *paragraphs, const ContentSource *source,
                      TextPlace *fault, Error *error);

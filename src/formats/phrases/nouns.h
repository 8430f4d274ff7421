// A clause that does not start with one of our own nouns: a plural, a synonym or a mistake.
#pragma once
#include "content/content.h"
#include "core/text/phrase.h"

// Leaves the phrase on our word for what was typed, and returns NULL. Where that takes several, as
// "gold-door" does, it steps over the typed words and returns ours: "door gold".
const char *noun_translate(const Content *content, Phrase *phrase);

// Says what is wrong with the current word as a noun, and returns false.
bool noun_refuse(const Content *content, const Phrase *phrase, Error *error);

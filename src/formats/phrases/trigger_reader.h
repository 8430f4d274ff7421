// Reads the clauses of names and triggers, such as "named gate" and "when used open gate".
// docs/triggers.md has the vocabulary.
#pragma once
#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "level/tile_spec.h"

// The words that start those clauses.
bool trigger_words_have(const char *word);
void trigger_words_offer(Spelling *spelling);

// Whether a name or a trigger begins here, so that the clause before has ended without a comma.
bool trigger_clause_begins(const Phrase *phrase);

// The phrase stands on one of those words. A trigger is added to the script's clauses, with the
// column of its place as an offset in bytes from `origin`, for the caller to put right.
bool trigger_clause_read(TileSpec *spec, Phrase *phrase, const char *origin, Script *script,
                         Error *error);

// Reads a phrase, such as "guard north patrol, floor floor-snow", as a tile spec.
// docs/map-format.md has the vocabulary.
#pragma once
#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "level/tile_spec.h"

extern const char *const axis_names[2];
extern const char *const part_names[PART_COUNT];
extern const char *const tile_kind_names[TILE_KIND_COUNT];

// Reads to the phrase's end, adding the textures that it names to the level. On failure the phrase
// stands on the word at fault.
bool spec_read(TileSpec *out, Phrase *phrase, Level *level, Error *error);

// Whether a clause can start with this word.
bool spec_has_noun(const Content *content, const char *word);

// Whether it is another word for one, such as "ss" for "trooper".
bool spec_has_synonym(const Content *content, const char *word);
void spec_offer_nouns(const Content *content, Spelling *spelling);

// Whether the word has a meaning where a texture's name could stand.
bool spec_has_keyword(const Content *content, const char *word);

// Whether phrases use the word for anything but a definition, so that none may be called that.
bool spec_reserves(const char *word);

// A stamp is what one legend character, Tiled tile or Tiled object puts on a tile. It is written as
// a phrase, such as "guard north patrol, floor floor-snow"; docs/map-format.md has the vocabulary.
#pragma once
#include "level/phrase.h"
#include "level/spelling.h"
#include "level/usual.h"

// The parts of a tile that a stamp can state. The rest stay as they were, or are worked out.
enum {
    STATES_KIND = 1 << 0, // and the lock
    STATES_TEXTURE = 1 << 1,
    STATES_AXIS = 1 << 2,
    STATES_MARKER = 1 << 3,
    STATES_MATERIAL = 1 << 4,
    STATES_FLOOR = 1 << 5,
    STATES_CEILING = 1 << 6,
    STATES_AREA = 1 << 7,
};

enum { STAMP_MAX_THINGS = 4, LEVEL_MAX_AREA = 2000000 };

typedef struct {
    Tile tile;
    uint8_t states;
    bool has_start, has_light, has_placard;
    uint8_t start_direction;
    Light light;
    Placard placard;
    int thing_count;
    Thing things[STAMP_MAX_THINGS];
} Stamp;

extern const char *const axis_names[2];
extern const char *const lock_names[LOCK_SEALED + 1];
extern const char *const material_names[MATERIAL_COUNT];
extern const char *const tile_kind_names[TILE_KIND_COUNT];

// Reads to the phrase's end, adding the textures that it names to the level. On failure the phrase
// stands on the word at fault.
bool stamp_parse(Stamp *out, Phrase *phrase, Level *level, Error *error);

// Whether a clause can start with this word.
bool stamp_has_noun(const char *word);

// Whether it is another word for one, such as "ss" for "trooper".
bool stamp_has_synonym(const char *word);
void stamp_offer_nouns(Spelling *spelling);

// Whether the word has a meaning where a texture's name could stand.
bool stamp_has_keyword(const char *word);

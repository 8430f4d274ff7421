// A level put back into the phrases that would make it, for the text and Tiled writers. Whatever a
// reader would work out for itself is left unsaid.
#pragma once
#include "core/bytes.h"
#include "formats/phrases/phrase_table.h"
#include "formats/phrases/trigger_writer.h"

// What one grid of phrases tells.
enum {
    TELLS_STRUCTURE = 1 << 0, // with pushwalls and materials
    TELLS_MARKER = 1 << 1,    // the other markers
    TELLS_CONTENTS = 1 << 2,  // the start, and each thing that fits the grid
    TELLS_FLOOR = 1 << 3,
    TELLS_CEILING = 1 << 4,
    TELLS_AREA = 1 << 5,
    TELLS_HEIGHT = 1 << 6,
    TELLS_PARTS = 1 << 7,
    TELLS_HARM = 1 << 8, // and what is off
};

typedef struct {
    const Level *level;
    Tile defaults;   // the commonest pictures, for the map's keys
    unsigned needed; // TELLS_FLOOR and those after it, unless they can be left unsaid
    HolderIndex names;
    bool names_all_art; // even the pictures that would be assumed
} PhraseWriter;

// On failure there is nothing to free.
bool phrase_writer_prepare(PhraseWriter *out, const Level *level, Error *error);
void phrase_writer_free(PhraseWriter *writer);

// Only the first thing on a tile can, and only if it has no triggers.
bool thing_fits_grid(const PhraseWriter *writer, int thing);

// Each tile's number in the table, or -1 where there is nothing to tell. The caller frees it.
// NULL if memory ran out.
int *phrases_of_grid(const PhraseWriter *writer, unsigned tells, PhraseTable *table);

void phrase_of_thing(Buffer *out, const Content *content, const Thing *thing);

// One of the level's, with its names.
void phrase_of_named_thing(Buffer *out, const PhraseWriter *writer, int thing);
void phrase_of_light(Buffer *out, const Light *light);
void phrase_of_placard(Buffer *out, const Placard *placard);

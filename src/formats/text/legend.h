// What the characters of a text map's grids stand for.
#pragma once
#include "formats/phrases/spec_reader.h"

// The phrase that a character has with no legend; empty if there is none.
Name legend_builtin(const Content *content, uint32_t character);

typedef struct {
    uint32_t character;
    int line;   // where it was defined; 0 for a built-in one
    int layer;  // the only layer that it applies to; 0 for all
    int hidden; // the slot of the entry that this one hides meanwhile
    TileSpec spec;
} LegendEntry;

// Starts zeroed.
typedef struct {
    LegendEntry *entries;
    int count;
    int *slots; // by character: the entry's index plus 1, or 0
    uint32_t slot_count;
} Legend;

// NULL if the character means nothing yet. Valid until the next entry is added.
const LegendEntry *legend_find(const Legend *legend, uint32_t character);
bool legend_add(Legend *legend, LegendEntry entry, Error *error);

// Forgets a layer's own entries.
void legend_leave_layer(Legend *legend, int layer);
void legend_free(Legend *legend);

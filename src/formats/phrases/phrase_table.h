// Distinct phrases, numbered in the order they were first met: a legend or a tileset in the making.
#pragma once
#include "core/error.h"

// Starts zeroed.
typedef struct {
    char **phrases;
    int count;
    int *slots; // a hash table of numbers plus 1
    int slot_count;
} PhraseTable;

// The phrase's number, adding it if it is new; -1 if memory ran out.
int phrase_table_add(PhraseTable *table, const char *phrase);

// -1 if it is not there.
int phrase_table_find(const PhraseTable *table, const char *phrase);
void phrase_table_free(PhraseTable *table);

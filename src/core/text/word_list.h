// Distinct words or lines, numbered from 1 in the order they were added, and found in constant
// time.
#pragma once
#include "core/error.h"

// Starts zeroed.
typedef struct {
    char **words;
    int count;
    int *slots; // a hash table of their numbers
    int slot_count;
} WordList;

typedef enum {
    MATCH_EXACTLY,
    MATCH_AS_TYPED, // as word_is does; the first spelling is kept
} WordMatch;

// The word's number, adding it if it is new; 0 if memory ran out. A list keeps to one `match`.
int word_list_add(WordList *list, const char *word, WordMatch match);

// 0 if it is not there.
int word_list_find(const WordList *list, const char *word, WordMatch match);
void word_list_free(WordList *list);

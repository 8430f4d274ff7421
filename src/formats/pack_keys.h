// The lines of "key: value" in pack.txt: at its top, under an episode and under a page.
// For pack_file.c and pack_sections.c alone.
#pragma once
#include "core/text/spelling.h"
#include "formats/pack_file.h"

typedef enum { KEYS_OF_PACK, KEYS_OF_EPISODE, KEYS_OF_PAGE } KeyOwner;
typedef struct PackKey PackKey;

// By any of its names; NULL if there is none.
const PackKey *pack_key_find(KeyOwner owner, const char *typed);
Spelling pack_key_nearest(KeyOwner owner, const char *typed);

// A Pack, an Episode or a StoryPage that is being filled in. Starts zeroed, but for the first two.
typedef struct {
    KeyOwner owner;
    void *record;
    int given_on[16]; // the line of each key so far
} KeyedRecord;

// Reads a whole line, which may be a comment.
bool pack_keys_read(Pack *pack, KeyedRecord *record, Line *line, TextPlace *fault, Error *error);

bool pack_line_is_comment(const char *text);

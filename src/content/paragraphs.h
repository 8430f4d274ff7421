// Finds the paragraphs of definitions in a file that may hold other things, such as a map.
//
// A paragraph is a heading, such as "[enemy elite]", and the lines of "key: value" under it. It
// ends at another heading, at a key of the file's own, or at a line of any other shape. A list that
// ends in a comma goes on in the next line.
#pragma once
#include "content/keys.h"
#include "content/reader.h"
#include "core/bytes.h"

typedef struct {
    const Key *key; // &like_key, or one of the paragraph's type
    Line line;      // its text is the key as typed; its value may run over several lines
} Entry;

typedef struct {
    DefType type;
    char name[DEFINITION_NAME_SIZE]; // in lower case, with hyphens
    TextPlace place;
    Entry *entries; // each key once
    int entry_count;
} Paragraph;

typedef struct {
    Buffer text; // a copy, which the entries lie in
    Paragraph *list;
    int count;
    TextPlace boss_attacks; // of the line [use boss-attacks]; line 0 if there is none
} Paragraphs;

extern const Key like_key;

// Blanks their lines in `text`. They need freeing even after a failure.
bool paragraphs_take(Paragraphs *out, char *text, const ContentSource *source, TextPlace *fault,
                     Error *error);
void paragraphs_free(Paragraphs *paragraphs);

// It has no entries yet. Those added before may have moved.
bool paragraphs_add(Paragraphs *paragraphs, DefType type, const char *name, TextPlace place,
                    Error *error);

// By the key's own name; NULL if it was not given.
const Entry *paragraph_entry(const Paragraph *paragraph, const char *key);

// Of the key if it was given, or else of the heading.
TextPlace paragraph_place(const Paragraph *paragraph, const char *key);

// Where a character of the entry is.
TextPlace entry_place(const Entry *entry, const char *at);

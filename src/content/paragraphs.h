// Finds the paragraphs of definitions in a file that may hold other things, such as a map.
//
// A paragraph is a heading, such as "[enemy elite]", and the lines of "key: value" under it. It
// ends at another heading or at any line of another shape. A value that ends in a comma goes on in
// the next line.
#pragma once
#include "content/reader.h"
#include "core/bytes.h"

typedef struct {
    int line;
    char *start; // of the line, to count columns from
    char *key;   // NULL for a line that goes on from the one before
    char *value;
} Entry;

typedef struct {
    DefType type;
    char name[DEFINITION_NAME_SIZE]; // in lower case, with hyphens
    TextPlace place;
    int first_entry, entry_count;
} Paragraph;

// Starts zeroed.
typedef struct {
    Buffer text; // a copy, which the entries lie in
    Paragraph *list;
    int count;
    Entry *entries;
    int entry_count;
} Paragraphs;

// Blanks their lines in `text`. They need freeing even after a failure.
bool paragraphs_take(Paragraphs *out, char *text, const ContentSource *source, TextPlace *fault,
                     Error *error);
void paragraphs_free(Paragraphs *paragraphs);

// Where a character of the entry's line is.
TextPlace entry_place(const Entry *entry, const char *at);

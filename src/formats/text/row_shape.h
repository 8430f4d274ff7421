// What a line looks like, to tell a row of tiles from the words and ornaments that people type
// around a grid. Most letters are tiles, so "The Cellar" is a valid row; only its shape gives it
// away.
#pragma once
#include "formats/text/map_lines.h"

// What a map's legend makes of the characters.
typedef struct {
    bool defined[128], is_wall[128];
    bool has_symbols; // it defines some character beyond ASCII
} Alphabet;

Alphabet alphabet_of(const TextLines *lines);

// In characters.
int row_length(const char *text);

// Whether it holds only walls, so that nothing beyond it can be seen or reached.
bool row_is_closed(const Alphabet *alphabet, const char *text);

// "-----", "~~~~~" and the like.
bool row_is_rule(const Alphabet *alphabet, const char *text);

bool row_is_words(const Alphabet *alphabet, const char *text);

// The words that stand beyond the row's last wall, or NULL.
const char *row_remark(const Alphabet *alphabet, const char *text);

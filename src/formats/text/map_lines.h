// The lines of a text map, each told apart by its own shape. No grid holds '=', ':' or ';'.
#pragma once
#include "level/notes.h"

typedef enum {
    LINE_ROW,    // #>..g.D.X
    LINE_KEY,    // name: The Gatehouse
    LINE_LEGEND, // w = wall wood
    LINE_PLACE,  // 3,4..9,8 = sky
    LINE_RULE,   // ======
    LINE_TITLE,  // words with a rule under them; see stray_lines.h
} LineKind;

enum { TEXT_MAX_LAYERS = 64 };

typedef struct {
    Line *lines; // without blank ones, comments and headings
    int count;
    int layer_count; // the map's own grid included
} TextLines;

// Cuts up the text, which must outlive the lines. They need freeing even after a failure.
bool text_lines_split(TextLines *out, char *text, TextPlace *fault, Error *error);
void text_lines_free(TextLines *lines);

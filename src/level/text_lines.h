// The lines of a text map, each told apart by its own shape. No grid holds '=', ':' or ';'.
#pragma once
#include "level/level_notes.h"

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
    char *start; // of the line, to count columns from
    char *text;  // without the indent, a comment or trailing spaces; or what is left of the '='
    char *value; // what is right of it
    int number;
    int indent; // in columns, with a tab stop every 8
    uint8_t kind;
    uint8_t layer; // 0 outside any [layer]
    bool in_grid;  // under a [map] or [layer] heading
} Line;

typedef struct {
    Line *lines; // without blank ones, comments and headings
    int count;
    int layer_count; // the map's own grid included
} TextLines;

// For any file of typed lines. Cuts the next line that is not blank off *text, which is NULL at the
// end. `line` starts zeroed, and carries the count of lines from one call to the next.
bool line_next(Line *line, char **text);

// Ends its text at the first '=' or ':', after which its value starts, or at a ';' before them.
void line_divide(Line *line);

// Cuts up the text, which must outlive the lines. They need freeing even after a failure.
bool text_lines_split(TextLines *out, char *text, TextPlace *fault, Error *error);
void text_lines_free(TextLines *lines);

// Where a character of the line is.
TextPlace line_place(const Line *line, const char *at);

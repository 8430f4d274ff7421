// The lines of any file that people type, such as a map, definitions or the settings. They are cut
// up where they lie, and remember their place for messages.
#pragma once
#include "core/base.h"
#include "core/text/place.h"

typedef struct {
    char *start; // of the line, to count columns from
    char *text;  // without the indent, a comment or trailing spaces; or what is left of the '='
    char *value; // what is right of it
    int number;
    int indent; // in columns, with a tab stop every 8

    // For a text map's reader: see formats/text/map_lines.h.
    uint8_t kind;
    uint8_t layer; // 0 outside any [layer]
    bool in_grid;  // under a [map] or [layer] heading
} Line;

// Cuts the next line that is not blank off *text, which is NULL at the end. `line` starts zeroed,
// and carries the count of lines from one call to the next.
bool line_next(Line *line, char **text);

// Ends its text at the first '=' or ':', after which its value starts, or at a ';' before them.
void line_divide(Line *line);

// Where a character of the line is.
TextPlace line_place(const Line *line, const char *at);

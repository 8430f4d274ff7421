// Writes Tiled's elements as XML or as JSON, so that one writer serves both.
#pragma once
#include "core/bytes.h"

enum { MARKUP_MAX_DEPTH = 8 };

// Starts with only `out` and `as_json` set.
typedef struct {
    Buffer *out;
    bool as_json;
    int depth;
    struct {
        const char *element;
        const char *list; // the JSON array that its last child went into
        bool has_values, has_children;
    } open[MARKUP_MAX_DEPTH];
} Markup;

// In JSON the element is an object in its parent's array `list`. Values come before children.
void markup_open(Markup *markup, const char *element, const char *list);
void markup_close(Markup *markup);

void markup_text(Markup *markup, const char *key, const char *value);
void markup_int(Markup *markup, const char *key, int value);
void markup_switch(Markup *markup, const char *key, bool value);

// A layer's tile numbers, each one more than in `cells`.
void markup_cells(Markup *markup, const int *cells, int width, int height);

// Writes a tree in the shape of Tiled's JSON as either JSON or XML, so that one writer serves both.
#pragma once
#include <cJSON.h>

#include "core/bytes.h"

// A place in a tree that is being built. If memory runs out, `out` is marked as failed and later
// calls do nothing.
typedef struct {
    cJSON *node;
    Buffer *out;
} Element;

// `type` is "map" or "tileset".
Element markup_root(Buffer *out, const char *type);

// Appends the tree to its buffer, and frees it.
void markup_finish(Element root, bool as_json);

// Adds an element to the parent's array `list`.
Element markup_add(Element parent, const char *list);

// What neither syntax can hold becomes '?'.
void markup_text(Element element, const char *key, const char *value);
void markup_lines(Element element, const char *key, const char *value); // which keeps '\n'
void markup_number(Element element, const char *key, double value);
void markup_switch(Element element, const char *key, bool value);

// A layer's tile numbers, each one more than in `cells`.
void markup_cells(Element layer, const int *cells, int width, int height);

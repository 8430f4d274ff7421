// Any of Tiled's files, in XML or JSON, as one kind of tree: that of Tiled's JSON.
// XML's values stay strings and its elements note their "line"; cell data is always a string.
#pragma once
#include <cJSON.h>

#include "core/bytes.h"
#include "level/notes.h"

enum { TILED_MAX_NESTING = 64, TILED_MAX_VALUES = 2000000 };

// Whether the file starts as XML or JSON does, and not as a text map can.
bool tiled_document_looks_like(Bytes content);

// NULL on failure, with the place if it is known. The caller frees the tree with cJSON_Delete.
cJSON *tiled_document_parse(Bytes content, TextPlace *fault, Error *error);

// The same for text that is known to be UTF-8 XML.
cJSON *tiled_xml_parse(const char *text, TextPlace *fault, Error *error);

// The same for a file, which errors name. Its size is added to a total that has a limit.
cJSON *tiled_document_read(const char *path, size_t *bytes_read, Error *error);

// Refuses a file that is not of this type, such as "map" or "tileset".
bool tiled_document_check_type(const cJSON *root, const char *type, Error *error);

// All of these accept a NULL node, and give "" or `otherwise` for what is absent.
cJSON *node_child(const cJSON *node, const char *key);
const char *node_text(const cJSON *node, const char *key);
double node_number(const cJSON *node, const char *key, double otherwise);

// Whether the member is there, and not false.
bool node_has(const cJSON *node, const char *key);

// Limited to a million either way, so that sums and products of two are safe.
int node_int(const cJSON *node, const char *key, int otherwise);

// For tile numbers, whose top bits are flips.
uint32_t node_u32(const cJSON *node, const char *key);

// Its line, if it came from XML.
TextPlace node_place(const cJSON *node);

// Of an object or a tile, which different versions of Tiled keep under different keys.
const char *node_class(const cJSON *node);

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is the name being declared
#define NODE_FOR_EACH(item, node, key)                                                             \
    for (const cJSON *item = node_first(node, key); (item); (item) = (item)->next)
// NOLINTEND(bugprone-macro-parentheses)
const cJSON *node_first(const cJSON *node, const char *key);

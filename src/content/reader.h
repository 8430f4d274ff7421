// Reads definitions, in the language of docs/definitions.md, and lays them over other content.
//
//     [enemy elite]
//     like: trooper
//     health: x2
//
// Their order does not matter: `like` copies a kind as the whole text leaves it.
#pragma once
#include "content/content.h"
#include "core/text/lines.h"

// What the file around the definitions uses words for. The functions may be NULL.
typedef struct {
    bool (*is_other_key)(const char *key); // so it ends a paragraph
    bool (*is_reserved)(const char *name); // so nothing that maps place may be called that
    bool is_written;                       // by content_write, which spells out weapons' pickups
} ContentSource;

// Takes the definitions out of `text`, leaving blank lines, so that the rest can be read for what
// it is. Returns content for the caller to release: `under` itself, if there are none. On failure
// it is NULL, and `fault` is the place.
const Content *content_read(const Content *under, char *text, ContentSource source,
                            TextPlace *fault, Error *error);

// Of text that has nothing else in it, such as content_write gives. Errors name the line.
const Content *content_read_alone(const Content *under, const char *text, Error *error);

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
    bool is_stored;   // it is the base, or from content_write, so it says all that it means
    bool is_bestiary; // so it can take nothing from there
} ContentSource;

// Takes the definitions out of `text`, leaving blank lines, so that the rest can be read for what
// it is. Returns content for the caller to release: `under` itself, if there are none. On failure
// it is NULL, and `fault` is the place.
const Content *content_read(const Content *under, char *text, ContentSource source,
                            TextPlace *fault, Error *error);

// Of the base, or what content_write gave. Nothing is filled in or cleared, so that it keeps its
// meaning whatever a later release makes of typed text. Errors name the line.
const Content *content_read_stored(const Content *under, const char *text, Error *error);

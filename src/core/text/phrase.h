// The words after a key or a legend character, and the values that they spell: numbers, colours
// and the names of pictures. Text maps, Tiled's properties and definitions share them.
#pragma once
#include "core/bytes.h"
#include "core/error.h"
#include "core/text/name.h"

// Words are parted by spaces, '=' or ':'. A comma is a word of its own unless digits flank it, and
// ";", "//" or "# " starts a comment. Double quotes, straight or curly, make one word of anything;
// in them '\' escapes.
typedef struct {
    const char *start; // of the current word, which is where a fault is reported
    const char *next;
    char word[256]; // cut to fit, and then too long for any use
    bool quoted, unclosed;
    bool ended; // there is no current word
} Phrase;

// Stands on the first word.
Phrase phrase_of(const char *text);
void phrase_advance(Phrase *phrase);

// Whether the current word is this one, unquoted; if so, steps over it.
bool phrase_take(Phrase *phrase, const char *word);
bool phrase_take_any(Phrase *phrase, const char *const *words, int count);

// Steps over the longest of the names that the next words spell, so "gold key" is "gold-key".
// Returns its index, or -1.
int phrase_take_name(Phrase *phrase, const char *const *names, int count);

// The same, where `find` gives the number of a name, or -1.
int phrase_take_found(Phrase *phrase, int (*find)(const char *name, const void *context),
                      const void *context);

// Appends one quoted word, or else all up to a comment, and ends the phrase. In prose, only a ';'
// after a space starts a comment.
void phrase_rest(Phrase *phrase, bool is_prose, Buffer *out);

// At a comma or the end.
bool phrase_pauses(const Phrase *phrase);

// Each reads the current word and steps over it, or stays on it and says what `what` must be.
bool phrase_int(Phrase *phrase, const char *what, int low, int high, int *out, Error *error);
bool phrase_tiles(Phrase *phrase, const char *what, int low, int high, int *out, Error *error);
bool phrase_decimal(Phrase *phrase, const char *what, double *out, Error *error);
bool phrase_colour(Phrase *phrase, Colour *out, Error *error);
bool phrase_choice(Phrase *phrase, const char *const *words, int count, const char *what, int *out,
                   Error *error);

// The name of a picture or a tune. Unless it is quoted, an ending such as ".png" is dropped.
// A name that would lead out of the map's folder is refused.
bool phrase_asset(Phrase *phrase, Name *out, Error *error);

// A quoted word as one printable line, which every format can hold as it is.
bool phrase_sentence(Phrase *phrase, char *out, size_t size, Error *error);

bool colour_parse(const char *text, Colour *out);

// Reads the number that the text starts with. Returns its end, or NULL.
const char *decimal_parse(const char *text, double *out);

// Writes the text so that it is read back as one quoted word.
void phrase_write_quoted(Buffer *out, const char *text);

// Writes a name for phrase_asset, in quotes if it needs them or `is_keyword`.
void phrase_write_asset(Buffer *out, const char *name, bool is_keyword);

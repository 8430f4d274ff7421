// What a map says of itself as a whole: the `key: value` lines of a text map, and the custom
// properties of a Tiled one. One table reads and writes them all.
#pragma once
#include "formats/phrases/spec_reader.h"
#include "level/builder.h"

int map_key_count(void);
const char *map_key_name(int key);

// -1 if there is no such key.
int map_key_find(const char *name);
void map_key_offer_names(Spelling *spelling);

// Whether the value is free text, as a title or an author is.
bool map_key_is_text(int key);

// Whether it is only for people to read, and so is kept in the notes and not in the level.
bool map_key_is_about(int key);

// Reads to the phrase's end. On failure the phrase stands on the word at fault.
bool map_key_read(LevelBuilder *builder, int key, Phrase *value, Error *error);

// Writes the value, unless it is the one that a map gets by leaving the key out. `defaults` holds
// the pictures of tiles that state none.
void map_key_write(Buffer *out, const Level *level, const Tile *defaults, int key);

// Writes a value that notes_key_text gave, in quotes if it needs them.
void map_key_write_text(Buffer *out, int key, const char *text);

// Yes or no, in any of the usual words.
bool map_key_read_switch(bool *out, Phrase *value, Error *error);

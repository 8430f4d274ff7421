// What a reader learns besides the level: oddities that did not stop it, and where in a text map
// each tile was typed. Every function accepts NULL for notes that nobody wants.
#pragma once
#include "core/file.h"
#include "core/text/lines.h"
#include "level/level.h"

#define NO_TILE ((Point){-1, -1})

typedef struct {
    Point tile; // or NO_TILE
    TextPlace place;
    char text[400];
} Note;

// The value of a key that a Level has no place for: an author, say, or a link by a file's name.
typedef struct {
    int key; // as map_keys.h numbers them
    Buffer text;
    TextPlace place;
} KeyText;

enum { NOTES_MAX_WARNINGS = 1000 };

// Starts zeroed.
typedef struct {
    Path file;
    bool is_confined;          // set before reading: the map may name no file outside its folder
    bool pack_has_definitions; // set before writing: the map needs none of its own
    int level_number;          // 0 unless the file holds several
    Listing other_files;       // a Tiled map's tilesets and templates
    Note *warnings;
    int warning_count;
    Note fault;      // why a text map could not be read; empty for other failures
    TextPlace *rows; // of each row's first tile; NULL unless it is a text map
    int row_count;
    TextPlace *textures; // where each was first named, by TextureId
    int texture_count;
    TextPlace sky, music; // of those keys' values
    Point origin;         // what Tiled calls tile 0,0 of an infinite map
    KeyText *key_texts;
    int key_text_count;
} LevelNotes;

// A warning in the same words as an earlier one is dropped.
void notes_warn(LevelNotes *notes, Point tile, TextPlace place, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Of several starts, the last counts.
void notes_warn_of_ignored_start(LevelNotes *notes, Point ignored, Point later);

// Records the error as the fault, puts "FILE:LINE:COLUMN: " before it, and returns false.
bool notes_fail(LevelNotes *notes, const char *file, TextPlace place, Error *error);

// The key's entry, which is added if it is new. NULL without notes, or if memory ran out.
KeyText *notes_key(LevelNotes *notes, int key);

// NULL if the key was given no such value.
const char *notes_key_text(const LevelNotes *notes, int key);

TextPlace notes_place_of(const LevelNotes *notes, Point tile);
void notes_free(LevelNotes *notes);

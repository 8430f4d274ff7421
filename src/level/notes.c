#include "level/notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

void notes_warn(LevelNotes *notes, Point tile, TextPlace place, const char *format, ...)
{
    if (!notes || notes->warning_count == NOTES_MAX_WARNINGS)
        return;
    Note *warnings = array_grow(notes->warnings, notes->warning_count, sizeof *warnings);
    if (!warnings)
        return;
    notes->warnings = warnings;
    Note *note = &warnings[notes->warning_count++];
    *note = (Note){.tile = tile, .place = place};
    va_list values;
    va_start(values, format);
    vsnprintf(note->text, sizeof note->text, format, values);
    va_end(values);
    text_make_printable(note->text);
    for (const Note *earlier = warnings; earlier < note; earlier++)
        notes->warning_count -= strcmp(earlier->text, note->text) == 0;
}

void notes_warn_of_ignored_start(LevelNotes *notes, Point ignored, Point later)
{
    notes_warn(notes, ignored, notes_place_of(notes, ignored),
               "this start is ignored, as there is a later one at %d,%d; remove one of them",
               later.x, later.y);
}

bool notes_fail(LevelNotes *notes, const char *file, TextPlace place, Error *error)
{
    if (notes) {
        notes->fault = (Note){.tile = NO_TILE, .place = place};
        text_copy(notes->fault.text, sizeof notes->fault.text, error->text);
    }
    if (place.line == 0)
        return error_prefix(error, "%s: ", file);
    return error_prefix(error, "%s:%d:%d: ", file, place.line, place.column);
}

static KeyText *find_key(const LevelNotes *notes, int key)
{
    for (int i = 0; notes && i < notes->key_text_count; i++)
        if (notes->key_texts[i].key == key)
            return &notes->key_texts[i];
    return NULL;
}

KeyText *notes_key(LevelNotes *notes, int key)
{
    if (!notes || find_key(notes, key))
        return find_key(notes, key);
    KeyText *entries = array_grow(notes->key_texts, notes->key_text_count, sizeof *entries);
    if (!entries)
        return NULL;
    notes->key_texts = entries;
    entries[notes->key_text_count] = (KeyText){.key = key};
    return &entries[notes->key_text_count++];
}

const char *notes_key_text(const LevelNotes *notes, int key)
{
    const KeyText *entry = find_key(notes, key);
    return entry && entry->text.size > 0 ? (const char *)entry->text.data : NULL;
}

TextPlace notes_place_of(const LevelNotes *notes, Point tile)
{
    if (!notes || tile.y < 0 || tile.y >= notes->row_count)
        return (TextPlace){0};
    TextPlace row = notes->rows[tile.y];
    return (TextPlace){row.line, max_int(1, row.column + tile.x)};
}

void notes_free(LevelNotes *notes)
{
    if (!notes)
        return;
    free(notes->warnings);
    listing_free(&notes->other_files);
    for (int i = 0; i < notes->key_text_count; i++)
        buffer_free(&notes->key_texts[i].text);
    free(notes->key_texts);
    free(notes->rows);
    free(notes->textures);
    *notes = (LevelNotes){0};
}

#include "level/level_notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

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
    free(notes->rows);
    free(notes->textures);
    *notes = (LevelNotes){0};
}

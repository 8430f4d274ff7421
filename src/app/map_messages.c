#include "app/map_messages.h"

#include "core/text.h"

void print_map_place(FILE *stream, const LevelNotes *notes, Point tile, TextPlace place)
{
    Path file = notes->file;
    text_make_printable(file.text);
    if (place.line == 0) // what concerns a whole text map is put at its grid
        place = notes_place_of(notes, tile.x >= 0 ? tile : (Point){0, 0});
    fputs(file.text, stream);
    if (notes->level_number)
        fprintf(stream, ": level %d", notes->level_number);
    if (place.line)
        fprintf(stream, ":%d:%d", place.line, place.column);
    else if (tile.x >= 0)
        fprintf(stream, ": tile %d,%d", tile.x + notes->origin.x, tile.y + notes->origin.y);
    fputs(": ", stream);
}

void print_map_warnings(const LevelNotes *notes)
{
    for (int i = 0; i < notes->warning_count; i++) {
        const Note *note = &notes->warnings[i];
        print_map_place(stderr, notes, note->tile, note->place);
        fprintf(stderr, "warning: %s\n", note->text);
    }
}
